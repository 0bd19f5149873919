/** What all the contributions to a round must agree on. */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { invalidArgument, sameElements, show } from "@rankwise/core/internal";
import { checkScalar, kernelFor, OPERATORS, type Operator } from "@rankwise/kernels/internal";
import { isArrayType, valueTypeName, valueTypeOf } from "@rankwise/messaging/internal";
import { Reducer, ValueType } from "@rankwise/protocol/internal";

export interface Shape {
  readonly reducer: number;
  readonly valueType: number;
  /** 0 unless the round is element-wise. */
  readonly length: number;
}

const ANY_TYPE = -1;

/** Indexed by Reducer. */
const NAMES = [undefined, ...OPERATORS, undefined, "list", "concat", "statistics"];

export function operatorOf({ reducer }: Shape): Operator {
  return NAMES[reducer] as Operator;
}

export function isElementWise({ reducer, valueType }: Shape): boolean {
  return reducer < Reducer.Function && isArrayType(valueType);
}

/** Throws unless `op` is a reducer that applies to `value`. */
export function shapeOf(value: unknown, op: unknown): Shape {
  if (typeof op === "function")
    return { reducer: Reducer.Function, valueType: ANY_TYPE, length: 0 };
  const reducer = typeof op === "string" ? NAMES.indexOf(op) : -1;
  if (reducer < 0) {
    const names = NAMES.filter(Boolean).map((name) => `"${name}"`);
    throw invalidArgument(`op must be ${names.join(", ")} or a function, not ${show(op)}`);
  }
  if (reducer === Reducer.List) return { reducer, valueType: ANY_TYPE, length: 0 };
  const valueType = typeof value === "bigint" ? ValueType.Bigint : valueTypeOf(value);
  if (reducer === Reducer.Concat) {
    if (!isArrayType(valueType)) {
      throw invalidArgument(`"concat" needs a typed array, not ${show(value)}: use "list"`);
    }
  } else if (reducer === Reducer.Statistics) {
    if (valueType !== ValueType.Number) {
      throw invalidArgument(`"statistics" needs a number, not ${show(value)}`);
    }
  } else if (isArrayType(valueType)) {
    kernelFor(op as Operator, valueType);
    return { reducer, valueType, length: (value as TypedArray).length };
  } else {
    checkScalar(op as Operator, value);
  }
  return { reducer, valueType, length: 0 };
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.reducer === b.reducer && a.length === b.length && sameElements(a.valueType, b.valueType);
}

function describe(shape: Shape): string {
  const op = shape.reducer === Reducer.Function ? "a function" : `"${NAMES[shape.reducer]}"`;
  if (shape.valueType === ANY_TYPE) return op;
  return `${op} of ${valueTypeName(shape.valueType)}${isElementWise(shape) ? `[${shape.length}]` : ""}`;
}

/** A contribution's shape, and a rank that it came from. */
export interface Sample extends Shape {
  readonly contributor: number;
}

export function mismatch(round: number, a: Sample, b: Sample): RankwiseError {
  return new RankwiseError(
    "ERR_MISMATCH",
    `round ${round} got ${describe(a)} from rank ${a.contributor}, but ${describe(b)} from rank ` +
      `${b.contributor}: give every member's contribution to a round the same op, type and length`,
  );
}
