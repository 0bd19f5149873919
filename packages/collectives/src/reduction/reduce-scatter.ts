/** Reduce-scatter: checks its arguments, and starts the chosen algorithm. */

import type { TypedArray } from "@rankwise/core";
import {
  checkOptions,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  OPTIONS,
  sameElements,
  show,
} from "@rankwise/core/internal";
import type { Operator } from "@rankwise/kernels/internal";
import {
  type Algorithm,
  type ContextCore,
  checkInto,
  type Form,
  fingerprintOf,
  NO_ROOT,
  type Operation,
  type Payload,
} from "@rankwise/messaging/internal";
import { Call, Reducer } from "@rankwise/protocol/internal";
import { NO_OPTIONS } from "../arguments.js";
import { selectionFor } from "../selection.js";
import type { Merge, ReduceScatterOptions } from "../types.js";
import { ArrayReduction } from "./array-reduction.js";
import { pairwise } from "./pairwise.js";
import { afterComparing, boundsFrom, evenBounds, firstDifference } from "./pieces.js";
import { plansFor } from "./plans.js";
import { agreedType, type Reduction } from "./reduction.js";
import { treeScatter } from "./tree-scatter.js";
import { FunctionReduction } from "./value-reductions.js";

/** A flag of the fingerprint: the pieces are not the even shares, so the ranks compare them. */
const UNEVEN = 1 << 24;

const cutArray = (array: TypedArray, start: number, end: number): TypedArray =>
  array.subarray(start, end);

const cutPayload = ({ valueType, array }: Payload, start: number, end: number): Payload => ({
  valueType,
  array: array.subarray(start, end),
});

function keepingShape(merge: Merge<unknown>, type: number, length: number): Merge<unknown> {
  return (left, right) => {
    const merged = merge(left, right);
    if (sameElements(elementTypeOf(merged), type) && (merged as TypedArray).length === length) {
      return merged;
    }
    const shape = `${elementTypeName(type)} of ${length} elements`;
    throw invalidArgument(`op must return a ${shape}, as it was given, not ${show(merged)}`);
  };
}

export function startReduceScatter(
  core: ContextCore,
  array: TypedArray,
  op: unknown,
  options: ReduceScatterOptions<TypedArray | undefined> = NO_OPTIONS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.reduceScatter, options);
    const { rank, size } = core;
    const type = elementTypeOf(array);
    if (type < 0) throw invalidArgument(`the value must be a typed array, not ${show(array)}`);
    const { length } = array;
    const into = checkInto(options.into);
    const even = evenBounds(length, size);
    const bounds = options.counts === undefined ? even : boundsFrom(options.counts, length, size);
    const isEven = bounds === even || firstDifference(bounds, even) < 0;
    const call = Call.ReduceScatter | (isEven ? 0 : UNEVEN);
    const plans = plansFor(core);
    const start = (reduction: Reduction<unknown>, steps: Algorithm<unknown>): Operation =>
      reduction.start(isEven ? steps : afterComparing(reduction, bounds, steps), options, form);

    if (typeof op === "function") {
      const merge = keepingShape(op as Merge<unknown>, type, length);
      const kind = fingerprintOf(call, Reducer.Function, agreedType(type));
      const reduction = new FunctionReduction(core, kind, NO_ROOT, length, array, merge, into);
      return start(reduction, treeScatter(reduction, plans, bounds, cutPayload));
    }
    const reduction = new ArrayReduction(core, call, NO_ROOT, array, type, op as Operator);
    reduction.expectResult(into, bounds[rank + 1] - bounds[rank]);
    const selection = selectionFor(core);
    return start(
      reduction,
      selection.reduceScatter(size, reduction.byteLength, plans.placement) === "pairwise"
        ? pairwise(reduction, bounds, selection.segmentBytes, false)
        : treeScatter(reduction, plans, bounds, cutArray),
    );
  } catch (error) {
    return core.collectives.refused(Call.ReduceScatter, error);
  }
}
