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

/** The arrays that each rank exposes for one call. */
class Exposed {
  /** No read has failed. */
  isSound = true;
  private readonly arrays: ExposedArray[][] = [];

  constructor(
    private readonly reduction: ArrayReduction,
    private readonly turns: BoardTurns,
  ) {}

  *exchange(own: TypedArray[]): Algorithm<void> {
    const { turns, reduction } = this;
    const location = new ExposedArray();
    for (let i = 0; i < own.length; i++) {
      location.write(turns, turns.payloadAt + i * LOCATION_BYTES, reduction.call.sequence, own[i]);
    }
    turns.publish(SlotFlag.Long, 0);
    yield ON_BOARD;
    for (let from = 0; from < reduction.size; from++) {
      const at = turns.payloadOf(from);
      this.arrays.push(own.map((_, i) => new ExposedArray().find(turns, at + i * LOCATION_BYTES)));
    }
  }

  /** Fills `into` from element `start` of a rank's array. */
  read(from: number, array: number, start: number, into: TypedArray): TypedArray {
    const { sequence } = this.reduction.call;
    const skipBytes = start * into.BYTES_PER_ELEMENT;
    this.isSound &&= this.arrays[from][array].read(this.turns, from, sequence, skipBytes, into);
    return into;
  }

  /** Does `work`, and then a step. Says whether every rank's reads have succeeded. */
  *step(work: () => void): Algorithm<boolean> {
    const { turns } = this;
    turns.board.whileReading(work);
    turns.publish(this.isSound ? SlotFlag.None : SlotFlag.Failed, 0);
    yield ON_BOARD;
    return (turns.flags & SlotFlag.Failed) === 0;
  }
}

/** Finds out whether the system lets the ranks read each other's memory. All learn it together, once. */
function* tryReading(reduction: ArrayReduction, turns: BoardTurns): Algorithm<void> {
  const exposed = new Exposed(reduction, turns);
  yield* exposed.exchange([new Uint8Array(8)]);
  turns.canReadPeers = yield* exposed.step(() => {
    for (let from = 0; from < reduction.size; from++) {
      if (from !== reduction.rank) exposed.read(from, 0, 0, new Uint8Array(8));
    }
  });
  turns.board.conceal();
  // No rank may go on until all have the answer: a failure could keep it from some of them.
  turns.publish(SlotFlag.None, 0);
  yield ON_BOARD;
}

const OWN = 0;
const RESULT = 1;

/** Walks the tree on the elements from `start` up to `end`. */
function combineBlock(
  reduction: ArrayReduction,
  exposed: Exposed,
  start: number,
  end: number,
): void {
  const { rank, size, kernel, scratch } = reduction;
  const ours = reduction.own.subarray(start, end);
  const out = (reduction.result as TypedArray).subarray(start, end);
  // An operand is read into memory that SIMD reaches, which the result's may be.
  const places =
    reduction.inPlace || homeOf(reduction.result as TypedArray).workspace === null ? [] : [out];
  const placeAt = (depth: number): TypedArray =>
    (places[depth] ??=
      spareBlock(depth, reduction.type, out.length) ?? reduction.borrow(out.length));
  function combineNode(first: number, last: number, depth: number): TypedArray {
    if (last - first === 1)
      return first === rank ? ours : exposed.read(first, OWN, start, placeAt(depth));
    const middle = middleOf(size, first, last);
    const left = combineNode(first, middle, depth);
    const right = combineNode(middle, last, left === ours ? depth : depth + 1);
    const target = last - first === size ? out : placeAt(depth);
    kernel(target, 0, left, 0, right, 0, out.length);
    return target;
  }
  combineNode(0, size, 0);
  reduction.giveBackTo(scratch);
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
  const exposed = new Exposed(reduction, turns);
  yield* exposed.exchange([own, result]);
  const isCombined = yield* exposed.step(() => {
    reduction.checkArrays();
    for (let start = bounds[rank]; start < bounds[rank + 1]; start += blockLength) {
      combineBlock(reduction, exposed, start, Math.min(start + blockLength, bounds[rank + 1]));
    }
  });
  const isCopied = yield* exposed.step(() => {
    reduction.checkArrays();
    for (let step = 1; step < size; step++) {
      const from = (rank + step) % size;
      exposed.read(from, RESULT, bounds[from], result.subarray(bounds[from], bounds[from + 1]));
    }
  });
  reduction.checkArrays();
  if (!isCombined || !isCopied) {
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
