/**
 * All-reduce in one hop: each rank sends its value to every other, and walks the whole tree itself.
 * Costs P (P - 1) messages of n bytes, so it suits tiny values among a few ranks, above all when
 * they share cores and each dependent hop waits for the scheduler.
 */
import type { Algorithm, Receipt } from "@rankwise/messaging/internal";
import { middleOf } from "./order.js";
import type { Reduction } from "./reduction.js";

function walk<Operand>(
  reduction: Reduction<Operand>,
  receipts: Receipt[],
  start: number,
  end: number,
): Operand {
  const { rank, size } = reduction;
  if (end - start === 1)
    return start === rank ? reduction.own : reduction.operandIn(receipts[start]);
  const middle = middleOf(size, start, end);
  const left = walk(reduction, receipts, start, middle);
  return reduction.combine(left, walk(reduction, receipts, middle, end), end - start === size);
}

export function* direct<Operand>(reduction: Reduction<Operand>): Algorithm<unknown> {
  const { rank, size, own } = reduction;
  const receipts = new Array<Receipt>(size);
  for (let step = 1; step < size; step++) reduction.sendOperand((rank + step) % size, own);
  for (let from = 0; from < size; from++) {
    if (from !== rank) receipts[from] = reduction.receiveOperand(from, false);
  }
  yield;
  return reduction.resultOf(walk(reduction, receipts, 0, size));
}
