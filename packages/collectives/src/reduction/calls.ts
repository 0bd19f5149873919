/** Reduce, all-reduce and scan: each checks its arguments, and starts the chosen algorithm. */

import type { TypedArray } from "@rankwise/core";
import {
  byteLengthOf,
  checkBoolean,
  checkWaitOptions,
  elementTypeOf,
} from "@rankwise/core/internal";
import { checkScalar, type Operator } from "@rankwise/kernels/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, checkInto, coreOf, NO_ROOT } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { refuse, rootOf } from "../arguments.js";
import { selectionFor } from "../selection.js";
import type { IntoOptions, Merge, RootOptions, ScanOptions } from "../types.js";
import { ArrayReduction } from "./array-reduction.js";
import { direct } from "./direct.js";
import { doubling } from "./doubling.js";
import { halving } from "./halving.js";
import { pairwise } from "./pairwise.js";
import { evenBounds } from "./pieces.js";
import { plansFor } from "./plans.js";
import { quickAllReduce } from "./quick.js";
import type { Reduction, WholeAlgorithm } from "./reduction.js";
import { exclusiveScan, inclusiveScan } from "./scan.js";
import { treeAllReduce, treeReduce } from "./tree.js";
import { FunctionReduction, ScalarReduction } from "./value-reductions.js";

/** Halving borrows as much as it works on, and that should fit in the pool of scratch arrays. */
const MAX_HALVED_BYTES = 16 * 2 ** 20;

function newReduction(
  core: ContextCore,
  call: number,
  root: number,
  value: unknown,
  op: unknown,
  getsResult: boolean,
  options: IntoOptions | undefined,
): Reduction<unknown> {
  const into = getsResult ? checkInto(options?.into) : undefined;
  if (typeof op === "function") {
    return new FunctionReduction(core, call, root, 0, value, op as Merge<unknown>, into);
  }
  const type = elementTypeOf(value);
  if (type < 0) {
    checkScalar(op as Operator, value);
    return new ScalarReduction(core, call, root, value, op as Operator, into);
  }
  const reduction = new ArrayReduction(core, call, root, value as TypedArray, type, op as Operator);
  if (getsResult) reduction.expectResult(into, reduction.count);
  return reduction;
}

function bytesToCut(reduction: Reduction<unknown>): number {
  return reduction instanceof ArrayReduction ? reduction.byteLength : 0;
}

/** Runs `whole`, unless the reduction is element-wise and `name` is an algorithm that cuts it up. */
function start(
  reduction: Reduction<unknown>,
  name: string,
  whole: WholeAlgorithm,
  options: IntoOptions | undefined,
): Promise<unknown> {
  const { context: core, size } = reduction;
  const plans = plansFor(core);
  if (!(reduction instanceof ArrayReduction)) {
    return reduction.follow(whole(reduction, plans), options);
  }
  const { segmentBytes } = selectionFor(core);
  if (name === "pairwise") {
    const bounds = evenBounds(reduction.count, size);
    return reduction.follow(pairwise(reduction, bounds, segmentBytes, true), options);
  }
  const algorithm =
    name === "halving"
      ? reduction.inSegments(halving, plans, Math.min(size * segmentBytes, MAX_HALVED_BYTES))
      : reduction.inSegments(whole, plans, segmentBytes);
  return reduction.follow(algorithm, options);
}

function tryQuickly(
  core: ContextCore,
  value: unknown,
  type: number,
  bytes: number,
  op: Operator,
  into: TypedArray | undefined,
): Promise<unknown> | undefined {
  if (core.size === 1 || bytes > selectionFor(core).segmentBytes) return undefined;
  const quick = quickAllReduce.of(core);
  if (type >= 0) return quick.ofArray(value as TypedArray, type, op, into);
  return into === undefined ? quick.ofScalar(value, op) : undefined;
}

export function allReduce(
  context: Context,
  value: unknown,
  op: unknown,
  options?: IntoOptions,
): Promise<unknown> {
  try {
    const core = coreOf(context);
    const type = typeof op === "function" ? -1 : elementTypeOf(value);
    const bytes = type < 0 ? 0 : byteLengthOf(value as TypedArray, type);
    const name = selectionFor(core).allReduce(core.size, bytes, plansFor(core).placement);
    if (name === "direct" && typeof op === "string" && !checkWaitOptions(options)) {
      const done = tryQuickly(core, value, type, bytes, op as Operator, checkInto(options?.into));
      if (done !== undefined) return done;
    }
    const reduction = newReduction(core, Call.AllReduce, NO_ROOT, value, op, true, options);
    const whole = name === "tree" ? treeAllReduce : name === "direct" ? direct : doubling;
    return start(reduction, name, whole, options);
  } catch (error) {
    return refuse(context, Call.AllReduce, error);
  }
}

export function reduce(
  context: Context,
  value: unknown,
  op: unknown,
  options?: RootOptions,
): Promise<unknown> {
  try {
    const core = coreOf(context);
    const root = rootOf(core, options);
    const reduction = newReduction(core, Call.Reduce, root, value, op, core.rank === root, options);
    const { placement } = plansFor(core);
    const name = selectionFor(core).reduce(core.size, bytesToCut(reduction), placement);
    return start(reduction, name, treeReduce, options);
  } catch (error) {
    return refuse(context, Call.Reduce, error);
  }
}

export function scan(
  context: Context,
  value: unknown,
  op: unknown,
  options?: ScanOptions,
): Promise<unknown> {
  try {
    const core = coreOf(context);
    const exclusive = checkBoolean("exclusive", options?.exclusive ?? false);
    const call = exclusive ? Call.ExclusiveScan : Call.Scan;
    const getsResult = !exclusive || core.rank > 0;
    const reduction = newReduction(core, call, NO_ROOT, value, op, getsResult, options);
    return start(reduction, "doubling", exclusive ? exclusiveScan : inclusiveScan, options);
  } catch (error) {
    return refuse(context, Call.Scan, error);
  }
}
