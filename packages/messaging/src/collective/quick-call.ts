/**
 * An attempt at a short collective call within the user's own call, which saves its objects, its
 * promise and its polls. The attempt sends what the full algorithm would, in the same order, and
 * only looks at what has come. If it can finish, it takes those messages. If not, the full
 * algorithm starts afresh, and leaves out the sends that were made already.
 */
import type { TypedArray } from "@rankwise/core";
import { Lane } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import { NO_HEADER, newEnvelope } from "../wire/envelope.js";
import { type Incoming, Location } from "../wire/incoming.js";
import type { SeenMessage } from "../wire/look-ahead.js";
import type { CollectiveOrder } from "./collective-order.js";
import { EarlyMessage } from "./early-message.js";
import { isSameCall } from "./signature.js";

export class QuickCall {
  /** The attempt at the next call has sent to the first `sent` of `targets`. */
  sent = 0;
  readonly targets: number[] = [];
  private readonly envelope = newEnvelope();
  private readonly seen: SeenMessage[] = [];
  private seenCount = 0;
  private early: Incoming[] | undefined = undefined;

  constructor(
    private readonly context: ContextCore,
    private readonly order: CollectiveOrder,
  ) {
    this.envelope.lane = Lane.Collective;
  }

  /** False if something else is under way. The call's options must have no signal or timeout. */
  begin(fingerprint: number, root: number, count: number): boolean {
    const { envelope, order } = this;
    if (!this.context.isQuiet || !order.isIdle) return false;
    envelope.tag = order.next;
    envelope.fingerprint = fingerprint;
    envelope.root = root;
    envelope.count = count;
    this.seenCount = 0;
    this.early = order.early.size === 0 ? undefined : order.early.get(order.next);
    return this.early === undefined || this.early.every(this.isReadable);
  }

  /** After false, the attempt is over. */
  send(to: number, valueType: number, carrier: TypedArray): boolean {
    this.envelope.valueType = valueType;
    if (!this.context.trySend(to, this.envelope, NO_HEADER, carrier)) return false;
    this.targets[this.sent++] = to;
    return true;
  }

  /** This call's message from a rank, at most once for each. After undefined, the attempt is over. */
  look(from: number, expectedBytes: number): SeenMessage | undefined {
    const early = this.early === undefined ? undefined : this.earlyFrom(from);
    const message = early ?? this.nextFrom(from, expectedBytes);
    if (message !== undefined) this.seen[this.seenCount++] = message;
    return message;
  }

  /** The call is done, and has no more use for the messages that it looked at. */
  finish<T>(result: T): Promise<T> {
    for (let i = 0; i < this.seenCount; i++) this.seen[i].consume();
    const sequence = this.order.takeSequence(this.envelope);
    if (this.early !== undefined) this.forgetEarly(this.early, sequence);
    return this.context.engine.settled(result);
  }

  private nextFrom(from: number, expectedBytes: number): SeenMessage | undefined {
    const { envelope } = this;
    const message = this.context.nextFrom(from, Lane.Collective, expectedBytes);
    if (message === undefined || message.tag !== envelope.tag) return undefined;
    return isSameCall(message, envelope) ? message : undefined;
  }

  private readonly isReadable = (message: Incoming): boolean =>
    message.location === Location.Buffered &&
    message.header === NO_HEADER &&
    isSameCall(message, this.envelope);

  private earlyFrom(from: number): SeenMessage | undefined {
    const message = this.early?.find(({ source }) => source === from);
    return message && new EarlyMessage(message, this.context.inbox);
  }

  /** Any that the call had no use for now come after its end, which makes them a mismatch. */
  private forgetEarly(messages: Incoming[], sequence: number): void {
    this.order.early.delete(sequence);
    for (const message of messages) {
      if (message.location !== Location.Gone) this.order.onMessage(message);
    }
  }
}
