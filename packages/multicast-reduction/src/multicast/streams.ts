/**
 * Hands multicasts to members. A rank keeps a log for each sender, and a member has a cursor in
 * each, so one that is slow or has just arrived holds up no other.
 */
import type { Payload } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import type { Member } from "../roster.js";
import { Tally } from "../tally.js";
import { privateCopy } from "../values.js";
import type { Vertex } from "../vertex.js";

/** One sender's multicasts on one rank. */
export class Stream {
  /** Holds those from `tail` up to `head`. */
  readonly log = new Map<number, Payload>();
  tail = 0;
  head = 0;
  readonly cursors = new Tally();
  /** Members whose `onMulticast` has not finished. */
  readonly held = new Set<Member>();
  /** Members that may be able to go on, unless `hasGrown` says that all may. */
  ready: Member[] = [];
  hasGrown = false;
  /** How far this rank has said that its subtree is. */
  acknowledged = 0;
  readonly childMarks = new Map<number, number>();

  constructor(readonly sender: number) {}

  cursorOf(member: Member): number {
    return member.cursors[this.sender] ?? 0;
  }

  trim(): void {
    const needed = Math.min(this.cursors.lowest, this.head);
    for (; this.tail < needed; this.tail++) this.log.delete(this.tail);
  }
}

export class Streams {
  readonly bySender = new Map<number, Stream>();
  /** Those with something for a member. */
  private readonly due = new Set<Stream>();
  /** Those that may have something to acknowledge. */
  private readonly changed = new Set<Stream>();

  constructor(private readonly vertex: Vertex) {}

  from(sender: number): Stream {
    let stream = this.bySender.get(sender);
    if (stream === undefined) {
      stream = new Stream(sender);
      stream.cursors.add(0, this.vertex.roster.size);
      this.bySender.set(sender, stream);
    }
    return stream;
  }

  append(sender: number, payload: Payload): void {
    const stream = this.from(sender);
    stream.log.set(stream.head++, payload);
    stream.hasGrown = true;
    this.markDue(stream);
  }

  onAcknowledge(child: number, sender: number, sequence: number): void {
    const stream = this.from(sender);
    stream.childMarks.set(child, sequence);
    this.markChanged(stream);
  }

  /** Starts an epoch. Its new members must have been counted. */
  restart(sender: number, sent: number, delivered: number): void {
    const stream = this.from(sender);
    stream.head = sent;
    stream.tail = Math.min(stream.cursors.lowest, sent);
    stream.acknowledged = delivered;
    stream.childMarks.clear();
    this.markChanged(stream);
  }

  count(member: Member): void {
    for (const stream of this.bySender.values()) stream.cursors.add(stream.cursorOf(member));
  }

  discount(member: Member): void {
    for (const stream of this.bySender.values()) stream.cursors.remove(stream.cursorOf(member));
  }

  /** Lets a member that has arrived catch up. */
  release(member: Member): void {
    member.isArriving = false;
    for (const stream of this.bySender.values()) {
      stream.ready.push(member);
      this.markDue(stream);
    }
  }

  advance(): void {
    if (this.vertex.options.onMulticast === undefined) this.deliver();
    for (const stream of this.changed) {
      stream.trim();
      this.acknowledge(stream);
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

  private markDue(stream: Stream): void {
    this.due.add(stream);
    this.vertex.callbacks.schedule();
    this.markChanged(stream);
  }

  private markChanged(stream: Stream): void {
    this.changed.add(stream);
    this.vertex.schedule();
  }

  private catchUp(stream: Stream, member: Member, head: number): void {
    const { callbacks, options } = this.vertex;
    if (member.isArriving || stream.held.has(member)) return;
    for (let next = stream.cursorOf(member); next < head && !member.hasLeft; next++) {
      member.cursors[stream.sender] = next + 1;
      stream.cursors.advance(next);
      if (options.onMulticast === undefined) continue;
      const value = privateCopy(stream.log.get(next) as Payload);
      // The callback may block, and the sender must still hear how far it has come.
      this.changed.add(stream);
      const pending = callbacks.run(options.onMulticast, member.id, value);
      if (pending === undefined) continue;
      stream.held.add(member);
      callbacks.follow(pending, `onMulticast for member ${member.id}`, () => {
        stream.held.delete(member);
        stream.ready.push(member);
        this.markDue(stream);
      });
      return;
    }
  }

  private acknowledge(stream: Stream): void {
    const { wire, tree, epochs } = this.vertex;
    if (epochs.isPaused) return;
    let sequence = stream.tail;
    for (const child of tree.children) {
      sequence = Math.min(sequence, stream.childMarks.get(child) ?? 0);
    }
    if (sequence <= stream.acknowledged) return;
    stream.acknowledged = sequence;
    const { sender } = stream;
    if (tree.parent === null) wire.send(sender, SectionKind.Delivered, { sender, sequence });
    else wire.send(tree.parent, SectionKind.Acknowledge, { sender, sequence });
  }
}
