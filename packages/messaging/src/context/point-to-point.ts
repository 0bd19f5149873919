/** `send`, `recv`, `sendRecv` and `probe`: matching by source and tag, in the order of the calls. */
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  abortedError,
  checkInteger,
  checkWaitOptions,
  invalidArgument,
  overlaps,
} from "@rankwise/core/internal";
import { Lane, ValueType } from "@rankwise/protocol/internal";
import { MAX_MESSAGE_BYTES, MAX_PENDING_SENDS, MAX_TAG } from "../limits.js";
import { checkInto, fillsExactly, fitInto } from "../values/into.js";
import {
  bytesIn,
  carrierOf,
  copyCarrier,
  isArrayType,
  scratchFor,
  valueTypeOf,
} from "../values/payload.js";
import { NO_HEADER, newEnvelope } from "../wire/envelope.js";
import { type Incoming, Location } from "../wire/incoming.js";
import type { ContextCore } from "./context-core.js";
import { ANY, MatchQueue } from "./match-queue.js";
import { PendingCall } from "./pending-call.js";
import type { ProbeOptions, ReceiveOptions, SendOptions, SendReceiveOptions } from "./types.js";
import { MAX_REPORTS, type WaitReport } from "./wait.js";

const NO_OPTIONS: ReceiveOptions = {};
const nothing = (): unknown => ({ data: undefined, source: null, tag: null });

function checkTag(tag: unknown, fallback: number): number {
  if (tag === undefined) return fallback;
  return typeof tag === "number" && (tag & MAX_TAG) === tag ? tag & MAX_TAG : refuseTag(tag);
}

function refuseTag(tag: unknown): number {
  if (Number.isInteger(tag) && (tag as number) > MAX_TAG) {
    throw new RankwiseError("ERR_LIMIT", `tag must be at most ${MAX_TAG}, not ${tag}`);
  }
  return checkInteger("tag", tag, 0, MAX_TAG);
}

export class PointToPoint {
  readonly unread = new MatchQueue<Incoming>(false);
  private readonly receives = new MatchQueue<PendingCall>(true);
  private readonly probes = new MatchQueue<PendingCall>(true);
  private readonly sends = new Set<PendingCall>();
  private readonly envelope = newEnvelope();

  constructor(private readonly context: ContextCore) {
    this.envelope.lane = Lane.PointToPoint;
  }

  send(value: unknown, options: SendOptions): Promise<void> {
    const { context } = this;
    try {
      const cancellable = this.checkCall(options);
      const to = this.checkTarget(options);
      const tag = checkTag(options.tag, 0);
      const unsent = to === null ? undefined : this.trySend(value, to, tag);
      if (unsent === undefined) return context.engine.settled(undefined);
      const call = new PendingCall(context, "send", 1, ANY, tag, undefined);
      if (cancellable) this.watch(call, options);
      this.enqueue(call, to as number, unsent);
      return call.promise as Promise<void>;
    } catch (error) {
      return Promise.reject(context.inCall(error, "send"));
    }
  }

  recv(options: ReceiveOptions = NO_OPTIONS): Promise<unknown> {
    const { context } = this;
    try {
      const cancellable = this.checkCall(options);
      const from = this.checkSource(options.from);
      const tag = checkTag(options.tag, ANY);
      const into = checkInto(options.into);
      if (from === null) return context.engine.settled(nothing());
      const received = cancellable ? undefined : this.tryReceive(from, tag, into);
      if (received !== undefined) return received;
      const call = new PendingCall(context, "recv", 1, from, tag, into);
      if (cancellable) this.watch(call, options);
      this.post(call);
      return call.outcome();
    } catch (error) {
      return Promise.reject(context.inCall(error, "recv"));
    }
  }

  sendRecv(value: unknown, options: SendReceiveOptions): Promise<unknown> {
    const { context } = this;
    try {
      const cancellable = this.checkCall(options);
      const to = this.checkTarget(options);
      const from = this.checkSource(options.from);
      const tag = checkTag(options.tag, 0);
      const into = checkInto(options.into);
      const unsent = to === null ? undefined : this.trySend(value, to, tag);
      const halves = (unsent === undefined ? 0 : 1) + (from === null ? 0 : 1);
      if (halves === 0) return context.engine.settled(nothing());
      const mayTry = !cancellable && unsent === undefined && from !== null;
      const received = mayTry ? this.tryReceive(from, tag, into) : undefined;
      if (received !== undefined) return received;
      const inPlace = unsent !== undefined && into !== undefined && overlaps(unsent, into);
      const carrier = inPlace ? copyCarrier(this.envelope.valueType, unsent) : unsent;
      const call = new PendingCall(context, "sendRecv", halves, from ?? ANY, tag, into);
      if (cancellable) this.watch(call, options);
      if (carrier !== undefined) this.enqueue(call, to as number, carrier);
      if (from === null) call.result = nothing();
      else this.post(call);
      return call.outcome();
    } catch (error) {
      return Promise.reject(context.inCall(error, "sendRecv"));
    }
  }

  probe(options: ProbeOptions = {}): Promise<unknown> {
    const { context } = this;
    try {
      const cancellable = this.checkCall(options);
      const from = options.from === undefined ? ANY : context.checkRank("from", options.from);
      const tag = checkTag(options.tag, ANY);
      const message = this.unread.find(from, tag);
      if (message !== undefined) return context.engine.settled(probed(message));
      const call = new PendingCall(context, "probe", 1, from, tag, undefined);
      if (cancellable) this.watch(call, options);
      this.probes.push(call);
      return call.promise;
    } catch (error) {
      return Promise.reject(context.inCall(error, "probe"));
    }
  }

  onMessage(message: Incoming): void {
    const { inbox } = this.context;
    const call = this.receives.find(message.source, message.tag);
    if (call === undefined) {
      inbox.hold(message, true);
      this.unread.push(message);
      if (this.probes.length > 0) this.answerProbes(message);
    } else if (inbox.claim(message)) {
      this.receives.remove(call);
      this.deliver(message, call);
    }
  }

  onSendEnded(call: PendingCall): void {
    this.sends.delete(call);
    this.context.endpoint.pendingSends--;
  }

  fail(error: unknown): void {
    for (const call of [...this.receives.clear(), ...this.probes.clear()]) call.failHalf(error);
    for (const { outgoing } of this.sends) {
      if (outgoing !== undefined) this.context.outbox.to(outgoing.peer).abandon(outgoing);
    }
    for (const message of this.unread.clear()) this.context.inbox.discard(message);
  }

  reports(): WaitReport[] {
    const calls = new Set([...this.receives.toArray(), ...this.probes.toArray(), ...this.sends]);
    return [...calls].slice(0, MAX_REPORTS).map((call) => call.report());
  }

  /** Returns whether the call can be cancelled. */
  private checkCall(options: WaitOptions | undefined): boolean {
    this.context.checkOpen();
    if (typeof options === "object" && options !== null) {
      // Read here, the options have few shapes. `checkWaitOptions` sees those of every call.
      if (options.signal === undefined && options.timeout === undefined) return false;
    }
    if (!checkWaitOptions(options)) return false;
    if (options?.signal?.aborted) throw abortedError(options.signal);
    return true;
  }

  private checkTarget(options: SendOptions | undefined): number | null {
    const to = options === undefined ? undefined : options.to;
    if (to === undefined) throw invalidArgument("say where the value goes, as in { to: 1 }");
    return to === null ? null : this.context.checkRank("to", to);
  }

  private checkSource(from: unknown): number | null {
    if (from === undefined) return ANY;
    return from === null ? null : this.context.checkRank("from", from);
  }

  /** Returns the value's carrier if it could not leave at once. */
  private trySend(value: unknown, to: number, tag: number): TypedArray | undefined {
    const { context, envelope } = this;
    const valueType = valueTypeOf(value);
    const carrier = carrierOf(value, valueType);
    envelope.tag = tag;
    envelope.valueType = valueType;
    if (context.trySend(to, envelope, NO_HEADER, carrier)) return undefined;
    if (carrier.byteLength > MAX_MESSAGE_BYTES) {
      throw new RankwiseError(
        "ERR_LIMIT",
        `a message may have ${MAX_MESSAGE_BYTES} bytes: send it in parts`,
      );
    }
    if (context.endpoint.pendingSends < MAX_PENDING_SENDS) return carrier;
    throw new RankwiseError(
      "ERR_LIMIT",
      `${MAX_PENDING_SENDS} sends are pending already: await some before making more`,
    );
  }

  /** Takes a short message that is next from its source, or says nothing and leaves it. */
  private tryReceive(
    source: number,
    tag: number,
    into: TypedArray | undefined,
  ): Promise<unknown> | undefined {
    const { context } = this;
    if (source === ANY || this.unread.length > 0 || !context.isQuiet) return undefined;
    const message = context.nextFrom(source, Lane.PointToPoint, bytesIn(into));
    if (message === undefined || (tag !== ANY && message.tag !== tag)) return undefined;
    const { valueType } = message;
    if (valueType === ValueType.Serialized) return undefined;
    if (into !== undefined && !fillsExactly(into, valueType, message.byteLength)) return undefined;
    if (into !== undefined) message.readInto(into);
    const data = into ?? message.value();
    message.consume();
    // Where V8 sees the object being made, it need not search it for `then`.
    if (context.engine.mayGoOn()) return Promise.resolve({ data, source, tag: message.tag });
    return context.engine.settled({ data, source, tag: message.tag });
  }

  private enqueue(call: PendingCall, to: number, carrier: TypedArray): void {
    this.sends.add(call);
    this.context.endpoint.pendingSends++;
    call.outgoing = this.context.enqueue(to, this.envelope, NO_HEADER, carrier, call);
  }

  private post(call: PendingCall): void {
    const { unread } = this;
    while (unread.length > 0) {
      const message = unread.find(call.source, call.tag);
      if (message === undefined) break;
      unread.remove(message);
      if (this.context.inbox.claim(message)) {
        this.deliver(message, call);
        return;
      }
    }
    this.receives.push(call);
  }

  private deliver(message: Incoming, call: PendingCall): void {
    const { inbox } = this.context;
    const { valueType } = message;
    let into = call.into;
    if (into !== undefined) {
      try {
        into = fitInto(into, valueType, message.byteLength);
      } catch (error) {
        inbox.discard(message);
        call.failHalf(error);
        return;
      }
    } else if (message.location === Location.InFrame) {
      into = scratchFor(valueType);
    }
    inbox.take(message, into, call);
  }

  private answerProbes(message: Incoming): void {
    for (;;) {
      const call = this.probes.find(message.source, message.tag);
      if (call === undefined) return;
      this.probes.remove(call);
      call.result = probed(message);
      call.endHalf();
    }
  }

  private watch(call: PendingCall, options: WaitOptions): void {
    const receives = call.name !== "send" && (options as ReceiveOptions).from !== null;
    call.stopWatching = this.context.endpoint.watch(options, (error) => {
      if (receives) {
        // Once a message is taken the call must succeed, or that message would be lost.
        if (!(call.name === "probe" ? this.probes : this.receives).remove(call)) return;
        call.failHalf(error);
      }
      const { outgoing } = call;
      call.cancellation = error;
      if (outgoing !== undefined) this.context.outbox.to(outgoing.peer).withdraw(outgoing);
    });
  }
}

function probed({ source, tag, valueType, byteLength }: Incoming): unknown {
  return { source, tag, byteLength: isArrayType(valueType) ? byteLength : undefined };
}
