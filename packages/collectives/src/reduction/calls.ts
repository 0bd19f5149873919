/** Reduce, all-reduce and scan: each checks its arguments, and starts the chosen algorithm. */

import type { TypedArray } from "@rankwise/core";
import {
  byteLengthOf,
  checkBoolean,
  checkOptions,
  elementTypeOf,
  OPTIONS,
} from "@rankwise/core/internal";
import { checkScalar, type Operator } from "@rankwise/kernels/internal";
import {
  type Algorithm,
  type ContextCore,
  checkInto,
  type Form,
  NO_ROOT,
  type Operation,
  Reused,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { NO_OPTIONS, rootOf } from "../arguments.js";
import { selectionFor } from "../selection.js";
import type { IntoOptions, Merge, RootOptions, ScanOptions } from "../types.js";
import { ArrayReduction } from "./array-reduction.js";
import { boardPieces } from "./board-pieces.js";
import { BoardAllReduce } from "./board-whole.js";
import { direct } from "./direct.js";
import { doubling } from "./doubling.js";
import { halving } from "./halving.js";
import { pairwise } from "./pairwise.js";
import { evenBounds } from "./pieces.js";
import { plansFor } from "./plans.js";
import type { Reduction, WholeAlgorithm } from "./reduction.js";
import { exclusiveScan, inclusiveScan } from "./scan.js";
import { treeAllReduce, treeReduce } from "./tree.js";
import { FunctionReduction, ScalarReduction } from "./value-reductions.js";

/** Halving borrows as much as it works on, and that should fit in the pool of scratch arrays. */
const MAX_HALVED_BYTES = 16 * 2 ** 20;

const boardAllReduces = new Reused((core) => new BoardAllReduce(core));

function newReduction(
  core: ContextCore,
  call: number,
  root: number,
  value: unknown,
  op: unknown,
  getsResult: boolean,
  options: IntoOptions,
): Reduction<unknown> {
  const into = getsResult ? checkInto(options.into) : undefined;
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

/** `whole`, unless the reduction is element-wise and `name` is an algorithm that cuts it up. */
function algorithmFor(
  reduction: Reduction<unknown>,
  name: string,
  whole: WholeAlgorithm,
): Algorithm<unknown> {
  const { context: core, size } = reduction;
  const plans = plansFor(core);
  if (!(reduction instanceof ArrayReduction)) return whole(reduction, plans);
  const { segmentBytes, halvingDepth } = selectionFor(core);
  if (name === "pairwise")
    return pairwise(reduction, evenBounds(reduction.count, size), segmentBytes, true);
  if (name !== "halving") return reduction.inSegments(whole, plans, segmentBytes);
  const depth = halvingDepth(plans.placement);
  return halving(reduction, Math.min(size * segmentBytes, MAX_HALVED_BYTES) / depth, depth);
}

function allReduceBy(reduction: Reduction<unknown>, name: string): Algorithm<unknown> {
  const { context: core, size } = reduction;
  if (name !== "board") {
    return algorithmFor(
      reduction,
      name,
      name === "tree" ? treeAllReduce : name === "direct" ? direct : doubling,
    );
  }
  const selection = selectionFor(core);
  return boardPieces(reduction as ArrayReduction, selection.blockBytes, () =>
    allReduceBy(
      reduction,
      selection.allReduce(size, bytesToCut(reduction), plansFor(core).placement, false),
    ),
  );
}

export function startAllReduce(
  core: ContextCore,
  value: unknown,
  op: unknown,
  options: IntoOptions = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.allReduce, options);
    const { board, size } = core;
    const isNamed = typeof op !== "function";
    const type = isNamed ? elementTypeOf(value) : -1;
    const bytes = type < 0 ? 0 : byteLengthOf(value as TypedArray, type);
    // A bigint, like the operand of a function, has no length that all ranks know.
    const mayUseBoard = board !== undefined && isNamed && typeof value !== "bigint";
    const selection = selectionFor(core);
    const name = selection.allReduce(size, bytes, plansFor(core).placement, mayUseBoard);
    if (
      name === "board" &&
      bytes <= selection.wholeBytes(size) &&
      bytes <= (board?.payloadBytes ?? 0)
    ) {
      const algorithm = boardAllReduces.for(core);
      const into = checkInto(options.into);
      if (type >= 0) {
        algorithm.loadArray(value as TypedArray, type, op as Operator, into);
      } else {
        checkScalar(op as Operator, value);
        algorithm.loadScalar(value as number | boolean, op as Operator, into);
      }
      return algorithm.call.start(options.signal, options.timeout, form);
    }
    const reduction = newReduction(core, Call.AllReduce, NO_ROOT, value, op, true, options);
    return reduction.start(allReduceBy(reduction, name), options, form);
  } catch (error) {
    return core.collectives.refused(Call.AllReduce, error);
  }
}

export function startReduce(
  core: ContextCore,
  value: unknown,
  op: unknown,
  options: RootOptions = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.reduce, options);
    const root = rootOf(core, options.root);
    const reduction = newReduction(core, Call.Reduce, root, value, op, core.rank === root, options);
    const { placement } = plansFor(core);
    const name = selectionFor(core).reduce(core.size, bytesToCut(reduction), placement);
    return reduction.start(algorithmFor(reduction, name, treeReduce), options, form);
  } catch (error) {
    return core.collectives.refused(Call.Reduce, error);
  }
}

export function startScan(
  core: ContextCore,
  value: unknown,
  op: unknown,
  options: ScanOptions = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.scan, options);
    const exclusive = checkBoolean("exclusive", options.exclusive ?? false);
    const call = exclusive ? Call.ExclusiveScan : Call.Scan;
    const getsResult = !exclusive || core.rank > 0;
    const reduction = newReduction(core, call, NO_ROOT, value, op, getsResult, options);
    const whole = exclusive ? exclusiveScan : inclusiveScan;
    return reduction.start(algorithmFor(reduction, "doubling", whole), options, form);
  } catch (error) {
    return core.collectives.refused(Call.Scan, error);
  }
}
