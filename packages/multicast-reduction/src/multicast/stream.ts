/** One sender's multicasts on one rank: a log, and how far each member and child has come in it. */
import type { CallbackRun } from "@rankwise/broadcast/internal";
import { MESSAGE_OVERHEAD_BYTES, type Payload } from "@rankwise/messaging/internal";
import type { Member } from "../roster.js";
import { Tally } from "../tally.js";

/** How far a subtree has come, as it is passed up the tree. */
export class SubtreeMark {
  /** What this rank has said. */
  reported = 0;
  readonly byChild = new Map<number, number>();

  restart(reported: number): void {
    this.reported = reported;
    this.byChild.clear();
  }
}

export class Stream {
  /** The log holds those from `tail` up to `head`. */
  tail = 0;
  head = 0;
  logBytes = 0;
  readonly cursors = new Tally();
  /** Members whose `onMulticast` has not finished. */
  readonly held = new Set<Member>();
  /** Runs of `onMulticast` that may be stalled in a call. */
  readonly stalled = new Map<Member, CallbackRun>();
  /** Members that may be able to go on, unless `hasGrown` says that all may. */
  ready: Member[] = [];
  hasGrown = false;
  readonly delivered = new SubtreeMark();
  /** As `delivered`, but overlooking stalled members. */
  readonly excused = new SubtreeMark();
  private readonly log = new Map<number, Payload>();

  constructor(readonly sender: number) {}

  cursorOf(member: Member): number {
    return member.cursors[this.sender] ?? 0;
  }

  at(sequence: number): Payload {
    return this.log.get(sequence) as Payload;
  }

  store(sequence: number, payload: Payload): void {
    if (this.log.has(sequence)) return;
    this.log.set(sequence, payload);
    this.logBytes += costOf(payload);
  }

  trim(): void {
    const needed = Math.min(this.cursors.lowest, this.head);
    for (; this.tail < needed; this.tail++) {
      const payload = this.log.get(this.tail);
      if (payload !== undefined) this.logBytes -= costOf(payload);
      this.log.delete(this.tail);
    }
  }

  /** Where the slowest member is that is not stalled. */
  unstalledTail(): number {
    const overlooked: number[] = [];
    for (const [member, run] of this.stalled) {
      if (run.isOver || !run.isStalled || member.hasLeft) this.stalled.delete(member);
      else overlooked.push(this.cursorOf(member));
    }
    return Math.min(this.cursors.lowestWithout(overlooked), this.head);
  }
}

function costOf({ array }: Payload): number {
  return array.byteLength + MESSAGE_OVERHEAD_BYTES;
}
