/**
 * Reductions that compute each node of the tree once, on a rank chosen so that the fewest values
 * cross between hosts. A subtree that lies within a host never leaves it.
 *
 * The climb costs P - 1 messages of n bytes in ceil(log2 P) hops. Reduce adds one message if the
 * root is not the top, as may happen on several hosts. All-reduce adds P - 1, which enter each other host once.
 */
import { type Algorithm, NO_ROOT } from "@rankwise/messaging/internal";
import type { Climb, Plans } from "./plans.js";
import type { Reduction } from "./reduction.js";

/** Returns the whole tree's value at the top, where `isResult` says whether it is the result. */
export function* climb<Operand>(
  reduction: Reduction<Operand>,
  { siblings, to }: Climb,
  isResult: boolean,
): Algorithm<Operand> {
  let operand = reduction.own;
  for (let level = 0; level < siblings.length; level++) {
    const { from, isLeft } = siblings[level];
    const receipt = reduction.receiveOperand(from, false);
    yield receipt;
    const isLast = isResult && to === undefined && level === siblings.length - 1;
    operand = reduction.combineWith(operand, receipt, isLeft, isLast);
  }
  if (to !== undefined) reduction.sendOperand(to, operand);
  return operand;
}

function* receiveResult<Operand>(reduction: Reduction<Operand>, from: number): Algorithm<Operand> {
  const receipt = reduction.receiveOperand(from, true);
  yield receipt;
  return reduction.operandIn(receipt);
}

export function* treeReduce<Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
): Algorithm<unknown> {
  const { rank, root } = reduction;
  const plan = plans.climbTo(root);
  const operand = yield* climb(reduction, plan, rank === root);
  if (rank !== root) {
    if (rank === plan.top) reduction.sendOperand(root, operand);
    return undefined;
  }
  return reduction.resultOf(
    rank === plan.top ? operand : yield* receiveResult(reduction, plan.top),
  );
}

export function* treeAllReduce<Operand>(
  reduction: Reduction<Operand>,
  plans: Plans,
): Algorithm<unknown> {
  const { parent, children } = plans.descent;
  let operand = yield* climb(reduction, plans.climbTo(NO_ROOT), true);
  if (parent !== null) operand = yield* receiveResult(reduction, parent);
  for (const child of children) reduction.sendOperand(child, operand);
  return reduction.resultOf(operand);
}
