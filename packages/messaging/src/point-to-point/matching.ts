/** The posted and unexpected queues of a communicator: matching by source and tag, in call order. */
import type { ContextBase } from "../context/context-base.js";
import { MAX_REPORTS, type WaitReport } from "../context/reports.js";
import { fillsExactly, fitInto } from "../values/into.js";
import { scratchFor } from "../values/payload.js";
import { type Incoming, Location } from "../wire/incoming.js";
import { ANY, MatchQueue, SCAN_LIMIT } from "../wire/match-queue.js";
import type { CallQueues, MessageCall } from "./message-call.js";

export class Matching implements CallQueues {
  /** The unexpected queue. */
  readonly unread = new MatchQueue<Incoming>(false);
  surplus = 0;
  private readonly posted = new MatchQueue<MessageCall>(true);
  private readonly probes = new MatchQueue<MessageCall>(true);
  private readonly sends = new Set<MessageCall>();

  constructor(protected readonly context: ContextBase) {}

  onMessage(message: Incoming): void {
    const call = this.posted.find(message.source, message.tag);
    if (call === undefined) {
      this.onUnexpected(message);
    } else if (this.context.inbox.claim(message)) {
      this.unpost(call);
      this.deliver(message, call);
    }
  }

  unpost(call: MessageCall): boolean {
    call.expected.into = undefined;
    return (call.name === "probe" ? this.probes : this.posted).remove(call);
  }

  repost(call: MessageCall): void {
    const calls = [call, ...this.posted.clear()].sort((a, b) => (a.serial - b.serial) << 2);
    for (const each of calls) each.expected.into = undefined;
    for (const each of calls) this.post(each);
  }

  onSendEnded(call: MessageCall): void {
    this.sends.delete(call);
    this.context.endpoint.pendingSends--;
  }

  fail(error: unknown): void {
    for (const call of [...this.posted.toArray(), ...this.probes.toArray()]) {
      this.unpost(call);
      call.failHalf(error);
    }
    for (const { outgoing } of this.sends) {
      if (outgoing !== undefined) this.context.outbox.to(outgoing.peer).abandon(outgoing);
    }
    for (const message of this.unread.clear()) this.context.inbox.discard(message);
  }

  reports(): WaitReport[] {
    const calls = new Set([...this.posted.toArray(), ...this.probes.toArray(), ...this.sends]);
    return [...calls].slice(0, MAX_REPORTS).map((call) => call.report());
  }

  protected post(call: MessageCall): void {
    const { posted } = this;
    const { source, tag } = call;
    if (this.unread.length > 0 && this.takeUnexpected(call)) return;
    // Whether an earlier receive could take its message is cheap to learn in a short queue.
    const isFirst =
      posted.length === 0 ||
      (posted.length <= SCAN_LIMIT && posted.find(source, tag) === undefined);
    if (isFirst && source !== ANY) call.expected.set(this.context.peers[source], call.into, tag);
    posted.push(call);
  }

  protected postProbe(call: MessageCall): void {
    const message = this.unread.find(call.source, call.tag);
    if (message === undefined) this.probes.push(call);
    else call.onProbed(message);
  }

  protected onSendQueued(call: MessageCall): void {
    this.sends.add(call);
    this.context.endpoint.pendingSends++;
  }

  private takeUnexpected(call: MessageCall): boolean {
    for (;;) {
      const message = this.unread.find(call.source, call.tag);
      if (message === undefined) return false;
      this.unread.remove(message);
      if (!this.context.inbox.claim(message)) continue;
      this.deliver(message, call);
      return true;
    }
  }

  private onUnexpected(message: Incoming): void {
    this.context.inbox.hold(message, true);
    this.unread.push(message);
    while (this.probes.length > 0) {
      const call = this.probes.find(message.source, message.tag);
      if (call === undefined) return;
      this.probes.remove(call);
      call.onProbed(message);
    }
  }

  private deliver(message: Incoming, call: MessageCall): void {
    const { inbox, endpoint } = this.context;
    const { valueType, byteLength } = message;
    let { into } = call;
    this.surplus = (this.surplus - 1) | 0;
    if (into === undefined) {
      if (message.location === Location.InFrame) into = scratchFor(valueType);
    } else if (!fillsExactly(into, valueType, byteLength)) {
      try {
        into = fitInto(into, valueType, byteLength);
      } catch (error) {
        inbox.discard(message);
        call.failHalf(error);
        return;
      }
    }
    if (endpoint.tracer !== undefined) endpoint.tracer.current = call.slice;
    inbox.take(message, into, call);
  }
}
