/**
 * Long reductions by pairwise exchange: each rank gets its piece of every other rank's array, and
 * walks the whole tree on it. That is reduce-scatter: P (P - 1) messages a segment, (P - 1) n bytes
 * in all, one hop. Reduce then sends the pieces to the root, and all-reduce to every rank, which
 * doubles the cost. Pieces go a segment at a time, so each is combined and sent on while in cache.
 *
 * It works in place: a part of the result comes only from a rank that has read that part of `own`.
 */

import type { TypedArray } from "@rankwise/core";
import { type Algorithm, copyArray, NO_ROOT } from "@rankwise/messaging/internal";
import type { ArrayReduction } from "./array-reduction.js";
import { nodesEndingAt } from "./order.js";
import type { Bounds } from "./pieces.js";

/** The same stretch of every rank's piece. */
class Segment {
  offset = 0;

  constructor(
    private readonly bounds: Bounds,
    readonly length: number,
  ) {}

  of(array: TypedArray, rank: number): TypedArray {
    const start = this.bounds[rank] + this.offset;
    return array.subarray(start, Math.min(start + this.length, this.bounds[rank + 1]));
  }
}

function sendInputs(reduction: ArrayReduction, segment: Segment): void {
  const { rank, size, own } = reduction;
  for (let step = 1; step < size; step++) {
    const to = (rank + step) % size;
    reduction.sendOperand(to, segment.of(own, to));
  }
}

/** Walks the tree from the left, with a stack of operands that has one scratch array a level. */
function* combineInto(
  reduction: ArrayReduction,
  out: TypedArray,
  ours: TypedArray,
): Algorithm<void> {
  const { rank, size, kernel } = reduction;
  const { length } = out;
  const stack: TypedArray[] = [];
  const scratch: TypedArray[] = [];
  const scratchAt = (depth: number): TypedArray => (scratch[depth] ??= reduction.borrow(length));
  // Once all others have been heard from, no mismatch can follow, and `into` may be written.
  const lastPeer = rank === size - 1 ? size - 2 : size - 1;
  for (let from = 0; from < size; from++) {
    if (from === rank) {
      stack.push(ours);
    } else {
      const target = from === lastPeer && !reduction.inPlace ? out : scratchAt(stack.length);
      stack.push(target);
      yield reduction.receive(from, target);
    }
    for (let nodes = nodesEndingAt(size, from); nodes > 0; nodes--) {
      const right = stack.pop() as TypedArray;
      const depth = stack.length - 1;
      const target = from === size - 1 && depth === 0 ? out : scratchAt(depth);
      kernel(target, 0, stack[depth], 0, right, 0, length);
      stack[depth] = target;
    }
  }
  if (size === 1) copyArray(out, ours);
}

/** With `gathers`, the pieces then go to the reduction's root, or to all ranks if it has none. */
export function* pairwise(
  reduction: ArrayReduction,
  bounds: Bounds,
  segmentBytes: number,
  gathers: boolean,
): Algorithm<unknown> {
  const { rank, size, root, own, result, scratch } = reduction;
  const segment = new Segment(bounds, reduction.lengthOf(segmentBytes));
  let longest = 0;
  for (let r = 0; r < size; r++) longest = Math.max(longest, bounds[r + 1] - bounds[r]);

  sendInputs(reduction, segment);
  for (let offset = 0; offset === 0 || offset < longest; offset += segment.length) {
    segment.offset = offset;
    const ours = segment.of(own, rank);
    let out: TypedArray;
    if (result === undefined) out = reduction.borrow(ours.length);
    else out = gathers ? segment.of(result, rank) : result.subarray(offset, offset + ours.length);
    yield* combineInto(reduction, out, ours);

    for (let step = 1; gathers && step < size; step++) {
      const to = (rank + step) % size;
      if (root === NO_ROOT || to === root) reduction.sendOperand(to, out);
    }
    // Where `out` is scratch, the root must take it before it is used again.
    if (result === undefined) yield 0;
    reduction.giveBackTo(scratch);

    segment.offset = offset + segment.length;
    if (segment.offset < longest) sendInputs(reduction, segment);
    segment.offset = offset;
    for (let step = 1; gathers && result !== undefined && step < size; step++) {
      const from = (rank - step + size) % size;
      reduction.receive(from, segment.of(result, from));
    }
  }
  yield;
  return result;
}
