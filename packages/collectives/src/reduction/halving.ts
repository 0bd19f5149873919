/**
 * All-reduce by recursive halving, then doubling (Rabenseifner's algorithm), among the tree's
 * S = 2^k slots. Costs 2 S log2(S) messages a segment, with 2 (S - 1) n bytes in all, and two more
 * of n bytes for each pair of ranks that share a slot. It suits long arrays among many ranks.
 *
 * Neighbours halve first. That keeps the combining order, and where neighbours share a host, only
 * what is left after combining there crosses to another.
 *
 * It works in place: a part of the result comes only from a rank that has read that part of `own`.
 */

import type { TypedArray } from "@rankwise/core";
import { type Algorithm, copyArray, type Receipt } from "@rankwise/messaging/internal";
import type { ArrayReduction } from "./array-reduction.js";
import { firstRankOf, slotCount, slotOf } from "./order.js";

/** It yields once for each stage, on every rank alike: the receive that it then waits for, if any. */
type Stages = Generator<Receipt | undefined, void, void>;

/** Pairs fold, slots halve and double, and pairs unfold. */
function stageCount(size: number): number {
  return 2 + 2 * Math.log2(slotCount(size));
}

function halfOf(array: TypedArray, isFirst: boolean): TypedArray {
  const middle = Math.ceil(array.length / 2);
  return isFirst ? array.subarray(0, middle) : array.subarray(middle);
}

/** The second rank of a pair leaves the work to the first. */
function* handOver(reduction: ArrayReduction, own: TypedArray, result: TypedArray): Stages {
  const { rank, size } = reduction;
  reduction.sendOperand(rank - 1, own);
  for (let stage = 1; stage < stageCount(size); stage++) yield;
  yield reduction.receive(rank - 1, result);
}

/** `spares` serve one segment after another, of which none is longer than the first. */
function* halveAndDouble(
  reduction: ArrayReduction,
  own: TypedArray,
  result: TypedArray,
  spares: TypedArray[],
): Stages {
  const { rank, size, kernel } = reduction;
  const slot = slotOf(size, rank);
  let used = 0;
  function spare(length: number): TypedArray {
    spares[used] ??= reduction.borrow(length);
    return spares[used++].subarray(0, length);
  }

  let operand = own;
  const isPaired = firstRankOf(size, slot + 1) === rank + 2;
  if (isPaired) operand = spare(own.length);
  yield isPaired ? reduction.receive(rank + 1, operand) : undefined;
  if (isPaired) kernel(operand, 0, own, 0, operand, 0, own.length);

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
    const theirs = spare(ours.length);
    yield reduction.receive(peer, theirs);
    operand = 2 * bit === slotCount(size) ? kept : theirs;
    kernel(operand, 0, isLeft ? ours : theirs, 0, isLeft ? theirs : ours, 0, ours.length);
  }
  if (size === 1) copyArray(result, own);

  for (const step of wayBack) {
    reduction.sendOperand(step.peer, step.kept);
    yield reduction.receive(step.peer, step.given);
  }
  if (isPaired) reduction.sendOperand(rank + 1, result);
  yield;
}

/**
 * Up to `depth` segments are under way, each some stages behind the last, so that a link stays busy
 * while hosts combine. All ranks take them in the same turns, which pairs each send with its receive.
 */
export function* halving(
  reduction: ArrayReduction,
  segmentBytes: number,
  depth: number,
): Algorithm<unknown> {
  const { rank, size, own, count } = reduction;
  const result = reduction.result as TypedArray;
  const length = reduction.lengthOf(segmentBytes);
  const segmentCount = Math.max(1, Math.ceil(count / length));
  const stagger = Math.ceil(stageCount(size) / depth);
  const stagesOf = rank === firstRankOf(size, slotOf(size, rank)) ? halveAndDouble : handOver;
  const spares = Array.from({ length: depth }, (): TypedArray[] => []);
  const running: { stages: Stages; awaited: Receipt | undefined }[] = [];

  for (let turn = 0, next = 0; next < segmentCount || running.length > 0; turn++) {
    if (turn % stagger === 0 && next < segmentCount) {
      const [start, end] = [next * length, (next + 1) * length];
      const [from, to] = [own.subarray(start, end), result.subarray(start, end)];
      const stages = stagesOf(reduction, from, to, spares[next++ % depth]);
      running.push({ stages, awaited: undefined });
    }
    for (const segment of [...running]) {
      if (segment.awaited !== undefined) yield segment.awaited;
      const step = segment.stages.next();
      if (step.done) running.shift();
      else segment.awaited = step.value;
    }
  }
  yield;
  return result;
}
