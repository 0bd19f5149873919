/**
 * Reduce-scatter that climbs the tree with whole arrays, and then sends each rank its piece: 2 (P - 1)
 * messages in ceil(log2 P) + 1 hops. It suits short arrays among many ranks, several hosts, and functions.
 */
import { type Algorithm, NO_ROOT } from "@rankwise/messaging/internal";
import type { Bounds } from "./pieces.js";
import type { Plans } from "./plans.js";
import type { Reduction } from "./reduction.js";
import { climb } from "./tree.js";

/** `cut` gives a stretch of an operand's elements. */
export function* treeScatter<Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
  bounds: Bounds,
  cut: (whole: Operand, start: number, end: number) => Operand,
): Algorithm<unknown> {
  const { rank, size } = reduction;
  const plan = plans.climbTo(NO_ROOT);
  const whole = yield* climb(reduction, plan, false);
  if (rank !== plan.top) {
    const receipt = reduction.receiveOperand(plan.top, true);
    yield receipt;
    return reduction.resultOf(reduction.operandIn(receipt));
  }
  for (let to = 0; to < size; to++) {
    if (to !== rank) reduction.sendOperand(to, cut(whole, bounds[to], bounds[to + 1]));
  }
  return reduction.resultOf(cut(whole, bounds[rank], bounds[rank + 1]));
}
