/**
 * All-reduce by recursive halving, then doubling (Rabenseifner's algorithm), among the tree's
 * S = 2^k slots. Neighbours halve first, which keeps the combining order. Costs 2 S log2(S) messages
 * with 2 (S - 1) n bytes in all, and two more of n bytes for each pair of ranks that share a slot.
 * It suits long arrays among many ranks.
 */

import type { TypedArray } from "@rankwise/core";
import type { Algorithm } from "@rankwise/messaging/internal";
import type { ArrayReduction } from "./array-reduction.js";
import { firstRankOf, slotCount, slotOf } from "./order.js";

export function* halving(reduction: ArrayReduction): Algorithm<unknown> {
  const { rank, size, kernel } = reduction;
  const result = reduction.result as TypedArray;
  const slot = slotOf(size, rank);
  const first = firstRankOf(size, slot);
  if (rank !== first) {
    reduction.sendOperand(first, reduction.own);
    yield reduction.receive(first, result);
    return result;
  }

  let operand = reduction.own;
  const isPaired = firstRankOf(size, slot + 1) === rank + 2;
  if (isPaired) {
    const receipt = reduction.receiveOperand(rank + 1, false);
    yield receipt;
    kernel(receipt.array, 0, operand, 0, receipt.array, 0, operand.length);
    operand = receipt.array;
  }

  // `operand` covers the same elements as `kept`, a part of the result.
  let kept = result;
  const wayBack: { peer: number; kept: TypedArray; given: TypedArray }[] = [];
  for (let bit = 1; bit < slotCount(size); bit *= 2) {
    const peer = firstRankOf(size, slot ^ bit);
    const isLeft = rank < peer;
    const given = halfOf(kept, !isLeft);
    kept = halfOf(kept, isLeft);
    wayBack.unshift({ peer, kept, given });
    reduction.sendOperand(peer, halfOf(operand, !isLeft));
    const ours = halfOf(operand, isLeft);
    const theirs = reduction.borrow(ours.length);
    yield reduction.receive(peer, theirs);
    operand = 2 * bit === slotCount(size) ? kept : theirs;
    kernel(operand, 0, isLeft ? ours : theirs, 0, isLeft ? theirs : ours, 0, ours.length);
  }
  if (size === 1) return reduction.resultOf(operand);

  for (const step of wayBack) {
    reduction.sendOperand(step.peer, step.kept);
    yield reduction.receive(step.peer, step.given);
  }
  if (isPaired) reduction.sendOperand(rank + 1, result);
  return result;
}

function halfOf(array: TypedArray, isFirst: boolean): TypedArray {
  const middle = Math.ceil(array.length / 2);
  return isFirst ? array.subarray(0, middle) : array.subarray(middle);
}
