/** Subclasses that record each call. A rank that is not traced never makes one, and pays nothing. */
import type { CollectiveCall } from "../collective/collective-call.js";
import { CollectiveOrder } from "../collective/collective-order.js";
import { describeCall } from "../collective/signature.js";
import type { ContextCore } from "../context/context-core.js";
import { PointToPoint } from "../context/point-to-point.js";
import type {
  ProbeOptions,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
} from "../context/types.js";
import type { Slice, Tracer } from "./tracer.js";

const SHOWN_OPTIONS = ["to", "from", "tag"] as const;

function describeOptions(options: Partial<SendReceiveOptions> | undefined): string {
  const shown = SHOWN_OPTIONS.filter((name) => typeof options?.[name] === "number");
  return shown.length === 0
    ? ""
    : `{ ${shown.map((name) => `${name}: ${options?.[name]}`).join(", ")} }`;
}

export class TracedPointToPoint extends PointToPoint {
  private readonly communicator: string;

  constructor(
    context: ContextCore,
    private readonly tracer: Tracer,
  ) {
    super(context);
    this.communicator = context.name;
  }

  override send(value: unknown, options: SendOptions): Promise<void> {
    return this.record("send", options, () => super.send(value, options));
  }

  override recv(options?: ReceiveOptions): Promise<unknown> {
    return this.record("recv", options, () => super.recv(options));
  }

  override sendRecv(value: unknown, options: SendReceiveOptions): Promise<unknown> {
    return this.record("sendRecv", options, () => super.sendRecv(value, options));
  }

  override probe(options?: ProbeOptions): Promise<unknown> {
    return this.record("probe", options, () => super.probe(options));
  }

  private record<T>(
    name: string,
    options: Partial<SendReceiveOptions> | undefined,
    call: () => Promise<T>,
  ): Promise<T> {
    const { tracer } = this;
    const slice = tracer.recorder.begin(`${name}(${describeOptions(options)})`, this.communicator);
    tracer.current = slice;
    const promise = call();
    tracer.current = undefined;
    tracer.owners.set(promise, slice);
    // The caller gets the derived promise, so that a rejection that it ignores is still reported.
    return promise.finally(() => tracer.recorder.end(slice));
  }
}

export class TracedCollectiveOrder extends CollectiveOrder {
  private readonly slices = new Map<number, Slice>();

  constructor(
    context: ContextCore,
    private readonly tracer: Tracer,
  ) {
    super(context);
    tracer.collectivesSending.set(this.envelope, this.slices);
  }

  override begin(call: CollectiveCall<unknown>): void {
    const { context } = call;
    this.tracer.collectivesTaking.set(context.idAt(context.rank), this.slices);
    this.slices.set(this.next, this.tracer.recorder.begin(describeCall(call), context.name));
    super.begin(call);
  }

  override end(call: CollectiveCall<unknown>): void {
    const { context, sequence } = call;
    super.end(call);
    this.tracer.recorder.end(this.slices.get(sequence) as Slice);
    this.slices.delete(sequence);
    if (this.slices.size === 0) this.tracer.collectivesTaking.delete(context.idAt(context.rank));
  }
}
