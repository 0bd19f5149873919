/**
 * Hands multicasts to members. A rank keeps a log for each sender, and a member has a cursor in
 * each, so one that is slow or has just arrived holds up no other.
 */
import type { CallbackRun } from "@rankwise/broadcast/internal";
import type { Payload } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import { type Callbacks, SectionRun } from "../callbacks.js";
import type { Member } from "../roster.js";
import { privateCopy } from "../values.js";
import type { Vertex } from "../vertex.js";
import { Stream } from "./stream.js";

class MulticastRun extends SectionRun {
  constructor(
    callbacks: Callbacks,
    private readonly streams: Streams,
    private readonly stream: Stream,
    private readonly member: Member,
  ) {
    super(callbacks);
  }

  get name(): string {
    return `onMulticast for member ${this.member.id}`;
  }

  protected override onStalled(): void {
    this.stream.stalled.set(this.member, this);
    this.streams.markChanged(this.stream);
  }

  protected resume(): void {
    const { stream, member } = this;
    stream.held.delete(member);
    stream.ready.push(member);
    this.streams.markDue(stream);
  }
}

export class Streams {
  readonly bySender = new Map<number, Stream>();
  /** Those with something for a member. */
  private readonly due = new Set<Stream>();
  /** Those that may have something to acknowledge. */
  private readonly changed = new Set<Stream>();

  /** Runs of `onArrive` that have stalled in a call. Each holds its member back in every stream. */
  private readonly stalledArrivals = new Map<Member, CallbackRun>();

  constructor(
    private readonly vertex: Vertex,
    private readonly callbacks: Callbacks,
  ) {}

  from(sender: number): Stream {
    let stream = this.bySender.get(sender);
    if (stream === undefined) {
      stream = new Stream(sender);
      stream.cursors.add(0, this.vertex.roster.size);
      for (const [member, run] of this.stalledArrivals) stream.stalled.set(member, run);
      this.bySender.set(sender, stream);
    }
    return stream;
  }

  append(sender: number, payload: Payload): void {
    const stream = this.from(sender);
    stream.store(stream.head++, payload);
    stream.hasGrown = true;
    this.markDue(stream);
  }

  onAcknowledge(child: number, sender: number, sequence: number): void {
    const stream = this.from(sender);
    stream.delivered.byChild.set(child, sequence);
    this.markChanged(stream);
  }

  onExcuse(child: number, sender: number, sequence: number): void {
    const stream = this.from(sender);
    stream.excused.byChild.set(child, sequence);
    this.markChanged(stream);
  }

  /** Starts an epoch. Its new members must have been counted. */
  restart(sender: number, sent: number, delivered: number): void {
    const stream = this.from(sender);
    stream.head = sent;
    stream.tail = Math.min(stream.cursors.lowest, sent);
    stream.delivered.restart(delivered);
    stream.excused.restart(delivered);
    this.markChanged(stream);
  }

  count(member: Member): void {
    for (const stream of this.bySender.values()) stream.cursors.add(stream.cursorOf(member));
  }

  discount(member: Member): void {
    for (const stream of this.bySender.values()) stream.cursors.remove(stream.cursorOf(member));
  }

  onArrivalStalled(member: Member, run: CallbackRun): void {
    this.stalledArrivals.set(member, run);
    for (const stream of this.bySender.values()) {
      stream.stalled.set(member, run);
      this.markChanged(stream);
    }
  }

  /** Lets a member that has arrived catch up. */
  release(member: Member): void {
    member.isArriving = false;
    this.stalledArrivals.delete(member);
    for (const stream of this.bySender.values()) {
      stream.ready.push(member);
      this.markDue(stream);
    }
  }

  advance(): void {
    if (this.vertex.options.onMulticast === undefined) this.deliver();
    for (const stream of this.changed) {
      stream.trim();
      if (this.vertex.phase === "paused") continue;
      this.acknowledge(stream);
      if (stream.stalled.size + stream.excused.byChild.size > 0) this.excuse(stream);
    }
    this.changed.clear();
  }

  deliver(): void {
    if (this.due.size === 0) return;
    const streams = [...this.due];
    this.due.clear();
    for (const stream of streams) {
      const members = stream.hasGrown ? this.vertex.roster.listed.values() : stream.ready;
      stream.hasGrown = false;
      stream.ready = [];
      // What a callback multicasts waits for the next turn, or an echo would never let this one end.
      const { head } = stream;
      for (const member of members) this.catchUp(stream, member, head);
      this.changed.add(stream);
    }
  }

  clear(): void {
    this.bySender.clear();
    this.due.clear();
    this.changed.clear();
  }

  markDue(stream: Stream): void {
    this.due.add(stream);
    this.vertex.scheduleCallbacks();
    this.markChanged(stream);
  }

  markChanged(stream: Stream): void {
    this.changed.add(stream);
    this.vertex.schedule();
  }

  private catchUp(stream: Stream, member: Member, head: number): void {
    const { callbacks } = this;
    const { options } = this.vertex;
    if (member.isArriving || stream.held.has(member)) return;
    for (let next = stream.cursorOf(member); next < head && !member.hasLeft; next++) {
      member.cursors[stream.sender] = next + 1;
      stream.cursors.advance(next);
      if (options.onMulticast === undefined) continue;
      const value = privateCopy(stream.at(next));
      // The callback may block, and the sender must still hear how far it has come.
      this.changed.add(stream);
      const run = new MulticastRun(callbacks, this, stream, member);
      if (callbacks.run(run, options.onMulticast, member.id, value)) continue;
      stream.held.add(member);
      return;
    }
  }

  private acknowledge(stream: Stream): void {
    const { delivered } = stream;
    let sequence = stream.tail;
    for (const child of this.vertex.tree.children) {
      sequence = Math.min(sequence, delivered.byChild.get(child) ?? 0);
    }
    if (sequence <= delivered.reported) return;
    delivered.reported = sequence;
    this.report(stream.sender, sequence, SectionKind.Acknowledge, SectionKind.Delivered);
  }

  /**
   * The sender's callbacks need not wait for a member that is stalled: see `SendQueue`. Another
   * rank's multicasts are held only within the buffer budget, since the wait may be no circle.
   */
  private excuse(stream: Stream): void {
    const { sender, delivered, excused } = stream;
    const { tree, rank, core } = this.vertex;
    const mayHoldMore = sender === rank || core.endpoint.budget.hasRoomFor(stream.logBytes);
    let sequence = mayHoldMore ? stream.unstalledTail() : stream.tail;
    for (const child of tree.children) {
      const marks = [delivered.byChild.get(child) ?? 0, excused.byChild.get(child) ?? 0];
      sequence = Math.min(sequence, Math.max(...marks));
    }
    if (sequence <= Math.max(delivered.reported, excused.reported)) return;
    excused.reported = sequence;
    this.report(sender, sequence, SectionKind.Excuse, SectionKind.Excused);
  }

  private report(sender: number, sequence: number, toParent: number, toSender: number): void {
    const { wire, tree } = this.vertex;
    if (tree.parent === null) wire.send(sender, toSender, { sender, sequence });
    else wire.send(tree.parent, toParent, { sender, sequence });
  }
}
