/** A call that moves values, for algorithms that are written as steps. */
import { type Algorithm, type ContextCore, Steps } from "@rankwise/messaging/internal";
import { fitOrReject } from "../results.js";
import { selectionFor } from "../selection.js";
import { Parts } from "./parts.js";

export class Movement extends Steps<unknown> {
  /** Read at the call, since all its steps must agree on which values are long. */
  readonly parcelBytes = selectionFor(this.context).parcelBytes;

  readonly parts = new Parts();

  constructor(
    core: ContextCore,
    call: number,
    root: number,
    algorithm: (call: Movement) => Algorithm<unknown>,
  ) {
    super(core, call, root, 0);
    this.algorithm = algorithm(this);
  }

  override onStart(): void {
    this.parts.keepClear();
    super.onStart();
  }

  /** Receives the call's one result. */
  *receiveResult(source: number): Algorithm<unknown> {
    const receipt = this.receive(source, ({ valueType, byteLength }) =>
      fitOrReject(this, this.parts.into, valueType, byteLength),
    );
    yield receipt;
    return receipt.value();
  }

  override onDone(): void {
    this.parts.release();
  }

  override checkArrays(): void {
    this.parts.checkIntact();
  }
}
