/**
 * Scan by recursive doubling. A prefix follows the one combining order, with the ranks past its end
 * pruned from the tree. So the last rank's scan has the bits of all-reduce, and an exclusive scan
 * has those of the inclusive one a rank lower. Costs the messages of `doubling`, less those that
 * would go leftwards at the top node.
 */
import type { Algorithm } from "@rankwise/messaging/internal";
import type { Plans } from "./plans.js";
import type { Reduction } from "./reduction.js";

function* prefixes<Operand>(
  reduction: Reduction<Operand>,
  { swaps }: Plans,
  exclusive: boolean,
): Algorithm<unknown> {
  let total = reduction.own;
  let prefix = exclusive ? undefined : total;
  for (let level = 0; level < swaps.length; level++) {
    const { from, to, isLeft } = swaps[level];
    const isTop = level === swaps.length - 1;
    if (!(isTop && isLeft)) for (const peer of to) reduction.sendOperand(peer, total);
    if (isTop && !isLeft) break;
    const receipt = reduction.receiveOperand(from, false);
    yield receipt;
    if (isLeft) {
      const left = reduction.operandIn(receipt);
      prefix = prefix === undefined ? left : reduction.combine(left, prefix, isTop);
    }
    if (!isTop) total = reduction.combineWith(total, receipt, isLeft, false);
  }
  return prefix === undefined ? undefined : reduction.resultOf(prefix);
}

export function inclusiveScan<Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
): Algorithm<unknown> {
  return prefixes(reduction, plans, false);
}

export function exclusiveScan<Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
): Algorithm<unknown> {
  return prefixes(reduction, plans, true);
}
