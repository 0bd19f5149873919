/** A send, receive, sendRecv or probe that is under way. It is done when all its halves have ended. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { reword } from "@rankwise/core/internal";
import { Lane, ValueType } from "@rankwise/protocol/internal";
import type { ContextBase } from "../context/context-base.js";
import type { WaitReport } from "../context/reports.js";
import { ANY_PEER } from "../device.js";
import { Operation } from "../operation/operation.js";
import { decodeValue, isArrayType } from "../values/payload.js";
import { Expectation } from "../wire/expectation.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import { ANY, type Matchable } from "../wire/match-queue.js";
import type { Outgoing, SendListener } from "../wire/outgoing.js";

export type CallName = "send" | "recv" | "sendRecv" | "probe";

/** In place of a rank: `null`, or no such half. */
export const NOBODY = -2;
/** A receiver that is inside Rankwise answers a cancellation well within this. */
const ANSWER_MS = 100;

/** The queues that a call stands in. */
export interface CallQueues {
  /** Messages sent less those matched, modulo 2^32. Its sum over the ranks shows an unread one. */
  surplus: number;
  /** Takes a receive or probe out of its queue, and says whether it was still unmatched. */
  unpost(call: MessageCall): boolean;
  /** The message that a receive had matched is cancelled. */
  repost(call: MessageCall): void;
  onSendEnded(call: MessageCall): void;
}

export class MessageCall
  extends Operation<never>
  implements Matchable<MessageCall>, Sink, SendListener
{
  name: CallName = "recv";
  /** Its place among the communicator's calls. */
  serial = 0;
  /** From `open` until `take`. */
  isInUse = false;
  source = NOBODY;
  tag = ANY;
  into: TypedArray | undefined = undefined;
  /** Where its message goes. `outgoing` is that message, while it has not left. */
  target = NOBODY;
  outgoing: Outgoing | undefined = undefined;
  /** Why it is being cancelled. It counts only if that succeeds. */
  cancellation: RankwiseError | undefined = undefined;

  readonly expected: Expectation;

  previous: MessageCall | undefined = undefined;
  next: MessageCall | undefined = undefined;
  order = -1;

  /** The rank of the job whose frames end it. */
  private peer = ANY_PEER;
  private openHalves = 0;
  private data: unknown = undefined;
  private matchedSource = NOBODY;
  private matchedTag = 0;

  constructor(
    context: ContextBase,
    private readonly queues: CallQueues,
  ) {
    super(context);
    this.expected = new Expectation(
      this,
      context.idAt(context.rank),
      context.epoch,
      Lane.PointToPoint,
    );
  }

  open(name: CallName, source: number, tag: number, into: TypedArray | undefined): void {
    this.isInUse = true;
    this.isDone = false;
    this.name = name;
    this.source = source;
    this.tag = tag;
    this.into = into;
    this.target = this.matchedSource = NOBODY;
    this.peer = source < 0 ? ANY_PEER : this.context.peers[source];
    this.openHalves = 1;
  }

  /** Its message could not leave at once. */
  addSend(outgoing: Outgoing): void {
    this.outgoing = outgoing;
    this.openHalves++;
    if (this.peer !== outgoing.peer) this.peer = this.source === NOBODY ? outgoing.peer : ANY_PEER;
  }

  test(): boolean {
    if (!this.isDone) this.context.endpoint.advanceFrom(this.peer, this, this.expected);
    return this.isDone;
  }

  cancel(error: RankwiseError): number | undefined {
    const isAgain = this.cancellation !== undefined;
    const { outgoing } = this;
    this.cancellation = error;
    if (this.source !== NOBODY && !isAgain) {
      if (this.queues.unpost(this)) this.failHalf(error);
      // Once a message is matched the call must succeed, or that message would be lost.
      else if (this.failure === undefined) return undefined;
    }
    if (outgoing === undefined) return undefined;
    const outbox = this.context.outbox.to(outgoing.peer);
    if (isAgain) outbox.revoke(outgoing);
    else outbox.withdraw(outgoing);
    return isAgain ? undefined : ANSWER_MS;
  }

  take(): never {
    const { data, matchedSource: source, matchedTag: tag, name } = this;
    this.isInUse = false;
    this.data = this.into = this.cancellation = undefined;
    if (this.failure !== undefined) throw this.takeError();
    if (name === "send") return undefined as never;
    if (name === "probe") return probed(source, tag, data as number | undefined) as never;
    return (source === NOBODY ? { data, source: null, tag: null } : { data, source, tag }) as never;
  }

  onTaken({ valueType, source, tag }: Incoming, carrier: TypedArray): void {
    this.matchedSource = source;
    this.matchedTag = tag;
    if (valueType <= ValueType.Buffer) this.data = carrier;
    else this.decode(valueType, carrier);
    this.endHalf();
  }

  onInPlace(tag: number): void {
    this.queues.unpost(this);
    this.queues.surplus = (this.queues.surplus - 1) | 0;
    this.matchedSource = this.source;
    this.matchedTag = tag;
    this.data = this.into;
    this.endHalf();
  }

  onProbed({ source, tag, valueType, byteLength }: Incoming): void {
    this.matchedSource = source;
    this.matchedTag = tag;
    this.data = isArrayType(valueType) ? byteLength : undefined;
    this.endHalf();
  }

  onLost(error?: unknown): void {
    this.failMatched(error ?? this.whyLost());
  }

  onRevoked(): void {
    const error = this.context.failure?.error ?? this.cancellation;
    if (error === undefined) this.queues.repost(this);
    else this.failMatched(error);
  }

  onSendEnded(_: Outgoing, delivered: boolean, error?: unknown): void {
    this.outgoing = undefined;
    this.queues.onSendEnded(this);
    if (delivered) {
      this.endHalf();
      return;
    }
    this.target = NOBODY;
    this.failHalf(error ?? this.cancellation ?? this.whyLost());
  }

  failHalf(error: unknown): void {
    this.failure ??= { error };
    this.endHalf();
  }

  endHalf(): void {
    if (--this.openHalves === 0) this.finish();
  }

  report(): WaitReport {
    const isMatching = this.order >= 0;
    const ranks = !isMatching ? [this.target] : this.source === ANY ? undefined : [this.source];
    const to = this.outgoing === undefined ? NOBODY : this.target;
    const report = this.context.report(
      describe(this.name, to, this.source, this.tag),
      this.site,
      ranks,
    );
    return { ...report, pointToPoint: this.name === "send" ? "send" : "receive" };
  }

  /** A cancellation that the matched message was holding off now reaches the send half. */
  private failMatched(error: unknown): void {
    const { outgoing, cancellation } = this;
    this.failHalf(error);
    if (outgoing !== undefined && cancellation !== undefined) {
      this.context.outbox.to(outgoing.peer).withdraw(outgoing);
    }
  }

  private decode(valueType: number, carrier: TypedArray): void {
    try {
      this.data = decodeValue(valueType, carrier, this.matchedSource);
    } catch (error) {
      this.failure ??= { error };
    }
  }

  /** A message that has left cannot be called back, so the error must say that it has. */
  private takeError(): unknown {
    const { context, name, target } = this;
    let error = this.failure?.error;
    this.failure = undefined;
    const hasSent = name === "sendRecv" && target !== NOBODY && error !== context.failure?.error;
    if (hasSent && error instanceof RankwiseError) {
      const message = `${error.message}; its own message had left already, and reaches rank ${target}`;
      error = reword(error, message);
    }
    return context.inCall(error, describe(name, NOBODY, this.source, this.tag));
  }

  private whyLost(): unknown {
    const { failure } = this.context;
    if (failure !== undefined) return failure.error;
    return new RankwiseError("ERR_ABORTED", "the sender detached its array before it had all left");
  }
}

export function probed(source: number, tag: number, byteLength: number | undefined): unknown {
  return source === NOBODY ? { source: null, tag: null, byteLength } : { source, tag, byteLength };
}

/** As in `recv({ from: 1, tag: 0 })`. Negative numbers are left out. */
export function describe(name: CallName, to: number, from: number, tag: number): string {
  const shown = Object.entries({ to, from, tag }).filter(([, value]) => value >= 0);
  const options = shown.map(([key, value]) => `${key}: ${value}`).join(", ");
  return `${name}(${options && `{ ${options} }`})`;
}
