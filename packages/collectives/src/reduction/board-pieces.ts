/**
 * All-reduce of a long array on a board, in three steps. The ranks publish where their arrays lie.
 * Each walks the whole tree on its own piece of all the inputs, block by block while those are in
 * cache. Then each copies the others' pieces of the result. A rank reads 2 n (P - 1) / P bytes.
 *
 * It works in place: a piece of the result is written only once every rank has read that of `own`.
 */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { homeOf, spareBlock } from "@rankwise/kernels/internal";
import { type Algorithm, type BoardTurns, ON_BOARD } from "@rankwise/messaging/internal";
import { SlotFlag } from "@rankwise/protocol/internal";
import { ExposedArray, LOCATION_BYTES } from "../exposed-array.js";
import type { ArrayReduction } from "./array-reduction.js";
import { middleOf } from "./order.js";
import { evenBounds } from "./pieces.js";

const OWN = 0;
const RESULT = 1;

/**
 * The input and result that each rank exposes for one call. Ranges go by index, since making views
 * and finding their addresses took a fifth of a 64 KiB call.
 */
class Exposed {
  /** No read has failed. */
  private isSound = true;
  private readonly arrays: ExposedArray[] = [];

  constructor(
    private readonly turns: BoardTurns,
    private readonly sequence: number,
    private readonly size: number,
  ) {}

  /** Begins a step, after which `find` knows where every rank's arrays are. */
  announce(own: TypedArray, result: TypedArray): void {
    const { turns, sequence } = this;
    const location = new ExposedArray();
    location.write(turns, turns.payloadAt + OWN * LOCATION_BYTES, sequence, own);
    location.write(turns, turns.payloadAt + RESULT * LOCATION_BYTES, sequence, result);
    turns.publish(SlotFlag.Long, 0);
  }

  find(): void {
    const { turns } = this;
    for (let i = 0; i < 2 * this.size; i++) {
      const at = turns.payloadOf(i >> 1) + (i & 1) * LOCATION_BYTES;
      this.arrays.push(new ExposedArray().find(turns, at));
    }
  }

  /** Copies `count` elements from `start` of a rank's array to `intoStart`. */
  read(
    from: number,
    array: number,
    start: number,
    count: number,
    into: TypedArray,
    intoStart: number,
  ): void {
    const bytes = into.BYTES_PER_ELEMENT;
    const range = this.arrays[2 * from + array].select(
      start * bytes,
      count * bytes,
      intoStart * bytes,
    );
    this.isSound &&= range.read(this.turns, from, this.sequence, into);
  }

  /** Does `work`, and begins a step, after which `haveAllRead` is known. */
  step(work: () => void): void {
    this.turns.board.whileReading(work);
    this.turns.publish(this.isSound ? SlotFlag.None : SlotFlag.Failed, 0);
  }

  get haveAllRead(): boolean {
    return (this.turns.flags & SlotFlag.Failed) === 0;
  }
}

/** Finds out whether the system lets the ranks read each other's memory. All learn it together, once. */
function* tryReading({ rank, size, call }: ArrayReduction, turns: BoardTurns): Algorithm<void> {
  const exposed = new Exposed(turns, call.sequence, size);
  exposed.announce(new Uint8Array(8), new Uint8Array(8));
  yield ON_BOARD;
  exposed.find();
  exposed.step(() => {
    for (let from = 0; from < size; from++) {
      if (from !== rank) exposed.read(from, OWN, 0, 8, new Uint8Array(8), 0);
    }
  });
  yield ON_BOARD;
  turns.canReadPeers = exposed.haveAllRead;
  turns.board.conceal();
  // No rank may go on until all have the answer: a failure could keep it from some of them.
  turns.publish(SlotFlag.None, 0);
  yield ON_BOARD;
}

/** Walks the tree on `count` elements from `start`. */
class Block {
  /** Where the operand of each depth goes: memory that SIMD reaches, which the result's may be. */
  private readonly places: TypedArray[];

  constructor(
    private readonly reduction: ArrayReduction,
    private readonly exposed: Exposed,
    private readonly result: TypedArray,
    private readonly start: number,
    private readonly count: number,
  ) {
    this.places = reduction.inPlace || homeOf(result).workspace === null ? [] : [result];
  }

  /** Gives the array that holds the value of the ranks from `first` up to `last`. */
  combine(first: number, last: number, depth: number): TypedArray {
    const { rank, size, own, kernel } = this.reduction;
    if (last - first === 1) return first === rank ? own : this.fetch(first, this.placeAt(depth));
    const middle = middleOf(size, first, last);
    const left = this.combine(first, middle, depth);
    const right = this.combine(middle, last, left === own ? depth : depth + 1);
    const out = last - first === size ? this.result : this.placeAt(depth);
    kernel(
      out,
      this.startIn(out),
      left,
      this.startIn(left),
      right,
      this.startIn(right),
      this.count,
    );
    return out;
  }

  private fetch(from: number, into: TypedArray): TypedArray {
    this.exposed.read(from, OWN, this.start, this.count, into, this.startIn(into));
    return into;
  }

  private startIn(array: TypedArray): number {
    return array === this.result || array === this.reduction.own ? this.start : 0;
  }

  private placeAt(depth: number): TypedArray {
    const { reduction, count } = this;
    this.places[depth] ??= spareBlock(depth, reduction.type, count) ?? reduction.borrow(count);
    return this.places[depth];
  }
}

/** Where ranks cannot read each other's memory, the call goes `overMessages`. */
export function* boardPieces(
  reduction: ArrayReduction,
  blockBytes: number,
  overMessages: () => Algorithm<unknown>,
): Algorithm<unknown> {
  const { rank, size, own, count, call } = reduction;
  const result = reduction.result as TypedArray;
  const turns = reduction.context.board as BoardTurns;
  call.enterBoard();
  yield ON_BOARD;
  if (turns.canReadPeers === undefined) yield* tryReading(reduction, turns);
  reduction.checkArrays();
  if (!turns.canReadPeers) {
    call.leaveBoard();
    return yield* overMessages();
  }

  const bounds = evenBounds(count, size);
  const blockLength = reduction.lengthOf(blockBytes);
  const exposed = new Exposed(turns, call.sequence, size);
  exposed.announce(own, result);
  yield ON_BOARD;
  exposed.find();
  exposed.step(() => {
    const { scratch } = reduction;
    reduction.checkArrays();
    for (let start = bounds[rank]; start < bounds[rank + 1]; start += blockLength) {
      const length = Math.min(blockLength, bounds[rank + 1] - start);
      new Block(reduction, exposed, result, start, length).combine(0, size, 0);
      reduction.giveBackTo(scratch);
    }
  });
  yield ON_BOARD;
  const isCombined = exposed.haveAllRead;
  exposed.step(() => {
    reduction.checkArrays();
    for (let step = 1; step < size; step++) {
      const from = (rank + step) % size;
      const start = bounds[from];
      exposed.read(from, RESULT, start, bounds[from + 1] - start, result, start);
    }
  });
  yield ON_BOARD;
  reduction.checkArrays();
  if (!isCombined || !exposed.haveAllRead) {
    // Reads also fail when a rank has died. This step then never ends, and the loss fails the call.
    turns.publish(SlotFlag.None, 0);
    yield ON_BOARD;
    const reason = "a rank's array could not be read: was it detached before the call had settled?";
    throw new RankwiseError("ERR_ABORTED", reason);
  }
  const pieceBytes = (bounds[rank + 1] - bounds[rank]) * own.BYTES_PER_ELEMENT;
  const movedBytes = reduction.byteLength + (size - 2) * pieceBytes;
  turns.countBytes(movedBytes, movedBytes);
  return result;
}
