/**
 * All-reduce by recursive doubling: at each node of the tree, the ranks of its two children swap
 * values, and all of them combine. Costs ceil(log2 P) hops. A rank receives one message of n bytes
 * for each node above it, P log2(P) in all when P is a power of two, so it suits short values.
 */
import type { Algorithm } from "@rankwise/messaging/internal";
import type { Plans } from "./plans.js";
import type { Reduction } from "./reduction.js";

export function* doubling<Operand>(
  reduction: Reduction<Operand>,
  { swaps }: Plans,
): Algorithm<unknown> {
  let operand = reduction.own;
  for (let level = 0; level < swaps.length; level++) {
    const { from, to, isLeft } = swaps[level];
    for (let i = 0; i < to.length; i++) reduction.sendOperand(to[i], operand);
    const receipt = reduction.receiveOperand(from, false);
    if (!receipt.done) yield receipt;
    operand = reduction.combineWith(operand, receipt, isLeft, level === swaps.length - 1);
  }
  return reduction.resultOf(operand);
}
