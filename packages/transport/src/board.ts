/**
 * A board lets the ranks of one host run a collective call with no frames. Each member has a lane
 * that it alone writes and all read. In a step, every member publishes a slot and then reads the
 * others'. No member can be two steps ahead of another, so two slots a lane are enough.
 *
 *   lane   exposure word, on a line of its own | slot of even steps | slot of odd steps
 *   slot   stamp (4 bytes) | whatever the layer above writes
 */
import type { TypedArray } from "@rankwise/core";
import type { ArrayLocation } from "@rankwise/protocol/internal";
import { loadAcquire, storeRelease } from "@rankwise/system/internal";
import type { Region } from "./region.js";

export const STAMP_BYTES = 4;
const SLOTS_OFFSET = 128;
/** A stamp has a bit that is always set, the step's low bits, and those of the call's number. */
const STAMP_SET = 1 << 29;
const STEP_SHIFT = 24;
const STEP_MASK = 31;
const CALL_MASK = (1 << STEP_SHIFT) - 1;

export function laneBytesFor(slotBytes: number): number {
  return SLOTS_OFFSET + 2 * slotBytes;
}

/** Lets peers read this rank's arrays where they lie. Peers go by their numbers in the job. */
export interface DirectReads {
  /** Fills in `location`, and returns what `conceal` takes. A detached array clears `words[guard]`. */
  expose(
    array: TypedArray,
    readers: readonly number[],
    location: ArrayLocation,
    guard: number,
  ): object;
  conceal(exposure: object): void;
  /** Keeps this rank's arrays quick to read while it runs `work`, which runs no code of the user's. */
  whileReading<T>(work: () => T): T;
  /** Copies bytes of a peer's array. It fails unless `words[guard]` is `expected` meanwhile. */
  read(peer: number, source: PeerRange, into: TypedArray, guard: number, expected: number): boolean;
}

/** `byteLength` bytes of a peer's array from `skipBytes` on, and where in the reader's array they go. */
export interface PeerRange {
  readonly location: ArrayLocation;
  readonly skipBytes: number;
  readonly byteLength: number;
  readonly intoByteOffset: number;
}

/** The memory that a transport has for boards. */
export interface BoardSpace {
  readonly region: Region;
  readonly words: Int32Array;
  readonly slotBytes: number;
  /** Lanes are numbered from 1 up to this. */
  readonly laneCount: number;
  readonly direct: DirectReads;
  /** Where a lane of a rank of the job lies, or -1 if this rank shares no memory with it. */
  laneAt(peer: number, lane: number): number;
  /** The word that is not 0 while a rank sleeps. */
  sleepingAt(peer: number): number;
  wake(peer: number): void;
}

export class Board {
  readonly region: Region;
  readonly slotBytes: number;
  /** How many steps have been completed. It is the same on all members. */
  step = 0;
  /** This rank has published a slot, and awaits the others'. */
  isWaiting = false;

  private readonly words: Int32Array;
  private readonly sleeping: Int32Array;
  private stamp = 0;
  /** The members below this have published their slots of the step. */
  private arrived = 0;
  private call = 0;
  private readonly exposures: object[] = [];

  constructor(
    private readonly space: BoardSpace,
    private readonly peers: readonly number[],
    /** Where each member's lane lies. */
    private readonly lanes: Int32Array,
    private readonly rank: number,
  ) {
    this.region = space.region;
    this.words = space.words;
    this.slotBytes = space.slotBytes;
    this.sleeping = Int32Array.from(peers, (peer) => space.sleepingAt(peer));
  }

  /** Where a member's slot of a step lies in `region`. */
  slotOf(member: number, step: number): number {
    return this.lanes[member] + SLOTS_OFFSET + (step & 1) * this.slotBytes;
  }

  /** Lets the others read this rank's slot, as a step of the call with this number. */
  publish(call: number): void {
    this.stamp = STAMP_SET | ((this.step & STEP_MASK) << STEP_SHIFT) | (call & CALL_MASK);
    this.isWaiting = true;
    this.arrived = 0;
    storeRelease(this.words, this.slotOf(this.rank, this.step) >> 2, this.stamp);
  }

  /** Whether every member has published the step that this rank waits in. */
  isComplete(): boolean {
    const { words, lanes, rank, stamp } = this;
    const offset = SLOTS_OFFSET + (this.step & 1) * this.slotBytes;
    for (let member = this.arrived; member < lanes.length; member++) {
      if (member === rank || loadAcquire(words, (lanes[member] + offset) >> 2) === stamp) continue;
      this.arrived = member;
      return false;
    }
    this.arrived = lanes.length;
    return true;
  }

  hasArrived(member: number): boolean {
    return loadAcquire(this.words, this.slotOf(member, this.step) >> 2) === this.stamp;
  }

  /** Ends a complete step. Its slots stay readable until this rank publishes again. */
  finishStep(): void {
    this.isWaiting = false;
    this.step++;
    this.wakeSleepers();
  }

  /** Gives up the step. One that is complete counts all the same, since others may have gone on. */
  withdraw(): void {
    if (!this.isWaiting) return;
    if (this.isComplete()) this.finishStep();
    else Atomics.store(this.words, this.slotOf(this.rank, this.step) >> 2, 0);
    this.isWaiting = false;
  }

  /** The stamp of a member's slot, if it has published this step for any call, and otherwise 0. */
  pendingStampOf(member: number): number {
    const stamp = Atomics.load(this.words, this.slotOf(member, this.step) >> 2);
    return ((stamp >> STEP_SHIFT) & STEP_MASK) === (this.step & STEP_MASK) ? stamp : 0;
  }

  wakeSleepers(): void {
    const { sleeping, words } = this;
    for (let member = 0; member < sleeping.length; member++) {
      if (member !== this.rank && loadAcquire(words, sleeping[member]) !== 0)
        this.space.wake(this.peers[member]);
    }
  }

  /** Lets the others read `array` during the call with this number, until `conceal`. */
  expose(call: number, array: TypedArray, location: ArrayLocation): void {
    const guard = this.lanes[this.rank] >> 2;
    this.exposures.push(this.space.direct.expose(array, this.peers, location, guard));
    this.call = STAMP_SET | (call & CALL_MASK);
    Atomics.store(this.words, guard, this.call);
  }

  /** Ends every exposure. A member that is late to read then fails, and touches nothing. */
  conceal(): void {
    if (this.exposures.length === 0) return;
    Atomics.store(this.words, this.lanes[this.rank] >> 2, 0);
    for (const exposure of this.exposures.splice(0)) this.space.direct.conceal(exposure);
  }

  /** Runs `work`, which reads peers' arrays and runs no code of the user's. */
  whileReading<T>(work: () => T): T {
    return this.space.direct.whileReading(work);
  }

  /** Fills `into` from an array that a member has exposed for a call. False if that failed. */
  read(member: number, call: number, source: PeerRange, into: TypedArray): boolean {
    const guard = this.lanes[member] >> 2;
    const expected = STAMP_SET | (call & CALL_MASK);
    return this.space.direct.read(this.peers[member], source, into, guard, expected);
  }
}

/** One rank's lanes, and the boards that it has open. */
export class Boards {
  /** By this rank's lane. */
  private readonly opened = new Map<number, Board>();
  private list: Board[] = [];
  private readonly taken = new Set<number>();

  constructor(
    private readonly space: BoardSpace,
    private readonly rank: number,
  ) {}

  /** Sets the lowest free lane aside, and returns its number, or 0 if none is free. */
  reserve(): number {
    for (let lane = 1; lane <= this.space.laneCount; lane++) {
      if (this.taken.has(lane)) continue;
      this.taken.add(lane);
      return lane;
    }
    return 0;
  }

  /** The board of these ranks of the job, unless one has no lane or shares no memory with this. */
  open(peers: readonly number[], lanes: readonly number[]): Board | undefined {
    const { space } = this;
    const offsets = Int32Array.from(peers, (peer, member) =>
      lanes[member] >= 1 && lanes[member] <= space.laneCount
        ? space.laneAt(peer, lanes[member])
        : -1,
    );
    if (offsets.includes(-1)) return undefined;
    const member = peers.indexOf(this.rank);
    const board = new Board(space, peers, offsets, member);
    this.opened.set(lanes[member], board);
    this.list = [...this.opened.values()];
    return board;
  }

  /** Frees a lane, whose slots no peer needs any more. */
  release(lane: number): void {
    const { words, slotBytes } = this.space;
    if (this.opened.delete(lane)) {
      this.list = [...this.opened.values()];
      const at = this.space.laneAt(this.rank, lane) + SLOTS_OFFSET;
      for (const slot of [at, at + slotBytes]) Atomics.store(words, slot >> 2, 0);
    }
    this.taken.delete(lane);
  }

  releaseAll(): void {
    for (const lane of this.taken) this.release(lane);
  }

  /** Whether a step that this rank waits in is complete. */
  get hasNews(): boolean {
    const { list } = this;
    for (let i = 0; i < list.length; i++)
      if (list[i].isWaiting && list[i].isComplete()) return true;
    return false;
  }
}
