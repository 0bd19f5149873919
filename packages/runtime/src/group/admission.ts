/**
 * Decides which waiting call goes next, and where. Calls go in the order they were made, except that
 * one which waits for a particular rank holds up no call for another. A call on all ranks is never
 * overtaken, or a stream of single calls would starve it.
 */
import { ALL_RANKS, ANY_RANK, type GroupCall } from "./group-call.js";
import { WaitingList } from "./waiting-list.js";

export class Admission {
  /** Waiting calls, and items of batches. */
  queued = 0;
  /** Waiting calls that are no batches. */
  queuedCalls = 0;
  /** For each rank, how many calls have a place on it. */
  private readonly loads: number[];
  /** By `target - ANY_RANK`. */
  private readonly lists: WaitingList<GroupCall>[];
  private lastSerial = 0;
  private lastRank = -1;

  constructor(
    private readonly size: number,
    private readonly concurrency: number,
  ) {
    this.loads = new Array(size).fill(0);
    this.lists = Array.from({ length: size - ANY_RANK }, () => new WaitingList());
  }

  add(call: GroupCall): void {
    call.serial = ++this.lastSerial;
    this.listOf(call.target).push(call);
    this.count(call, 1);
  }

  remove(call: GroupCall): void {
    this.listOf(call.target).remove(call);
    this.count(call, -1);
  }

  /** Any waiting call. */
  get someCall(): GroupCall | undefined {
    return this.lists.find((list) => list.first !== undefined)?.first;
  }

  /** Takes the next call that has room, and gives it its place. */
  admit(): GroupCall | undefined {
    if (this.queued === 0) return undefined;
    const { loads, size, concurrency } = this;
    let next = this.listOf(ALL_RANKS).first;
    let leastBusy = -1;
    let hasFullRank = false;
    // Ties go round the ranks, so that all of them warm up.
    for (let step = 1; step <= size; step++) {
      const rank = (this.lastRank + step) % size;
      if (loads[rank] >= concurrency) {
        hasFullRank = true;
        continue;
      }
      if (leastBusy < 0 || loads[rank] < loads[leastBusy]) leastBusy = rank;
      next = earlier(next, this.listOf(rank).first);
    }
    if (leastBusy >= 0) next = earlier(next, this.listOf(ANY_RANK).first);
    if (next === undefined || (next.target === ALL_RANKS && hasFullRank)) return undefined;
    if (next.target === ANY_RANK) this.lastRank = leastBusy;
    next.rank = next.target === ANY_RANK ? leastBusy : next.target;
    this.remove(next);
    this.load(next.rank, 1);
    return next;
  }

  /** An admitted call gives up its place. */
  release(call: GroupCall): void {
    this.load(call.rank, -1);
  }

  private load(rank: number, change: number): void {
    if (rank !== ALL_RANKS) this.loads[rank] += change;
    else for (let each = 0; each < this.size; each++) this.loads[each] += change;
  }

  private count(call: GroupCall, sign: number): void {
    this.queued += sign * call.args.length;
    if (!call.isBatch) this.queuedCalls += sign;
  }

  private listOf(target: number): WaitingList<GroupCall> {
    return this.lists[target - ANY_RANK];
  }
}

function earlier(a: GroupCall | undefined, b: GroupCall | undefined): GroupCall | undefined {
  return a === undefined || (b !== undefined && b.serial < a.serial) ? b : a;
}
