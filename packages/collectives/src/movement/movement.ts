/** A call that moves values, for algorithms that are written as steps. */
import { type Algorithm, type ContextCore, Steps } from "@rankwise/messaging/internal";
import { fitOrReject } from "../results.js";
import { selectionFor } from "../selection.js";
import type { Outgoing } from "./outgoing.js";

export class Movement extends Steps<unknown> {
  /** Read at the call, since all its steps must agree on which values are long. */
  readonly parcelBytes = selectionFor(this.context).parcelBytes;

  constructor(
    core: ContextCore,
    call: number,
    root: number,
    readonly parts: Outgoing,
  ) {
    super(core, call, root, 0);
  }

  /** Receives the call's one result. */
  *receiveResult(source: number): Algorithm<unknown> {
    const receipt = this.receive(source, ({ valueType, byteLength }) =>
      fitOrReject(this, this.parts.into, valueType, byteLength),
    );
    yield receipt;
    return receipt.value();
  }

  protected override onSettled(): void {
    this.parts.release();
  }
}
