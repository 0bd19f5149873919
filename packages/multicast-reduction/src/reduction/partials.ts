/**
 * A partial stands for some of a round's contributions. Under an operator it is their combined
 * value; under "statistics", their moments; otherwise a list of them.
 */

import type { TypedArray } from "@rankwise/core";
import { newArrayToFill } from "@rankwise/core/internal";
import { combineScalars, kernelFor, type Scalar } from "@rankwise/kernels/internal";
import { copyArray } from "@rankwise/messaging/internal";
import { Reducer } from "@rankwise/protocol/internal";
import type { Statistics } from "../types.js";
import { isElementWise, operatorOf, type Shape } from "./shape.js";

export type Merger = (left: unknown, right: unknown) => unknown;

interface Moments {
  count: number;
  mean: number;
  /** The sum of squared distances from the mean. */
  spread: number;
  min: number;
  max: number;
}

/** Under a function, the ids mean nothing. */
interface Listed {
  ids: number[];
  values: unknown[];
}

export function partialOf({ reducer }: Shape, member: number, value: unknown): unknown {
  if (reducer < Reducer.Function) return value;
  if (reducer !== Reducer.Statistics) return { ids: [member], values: [value] } satisfies Listed;
  const x = value as number;
  return { count: 1, mean: x, spread: 0, min: x, max: x } satisfies Moments;
}

/** It may change and return `left`. */
export function merge(shape: Shape, left: unknown, right: unknown): unknown {
  if (isElementWise(shape)) {
    const out = left as TypedArray;
    kernelFor(operatorOf(shape), shape.valueType)(
      out,
      0,
      out,
      0,
      right as TypedArray,
      0,
      out.length,
    );
    return out;
  }
  if (shape.reducer < Reducer.Function) {
    return combineScalars(operatorOf(shape), left as Scalar, right as Scalar);
  }
  if (shape.reducer === Reducer.Statistics) return mergeMoments(left as Moments, right as Moments);
  const { ids, values } = left as Listed;
  for (const id of (right as Listed).ids) ids.push(id);
  for (const value of (right as Listed).values) values.push(value);
  return left;
}

/** The pairwise update of Chan, Golub and LeVeque, which keeps its accuracy far from zero. */
function mergeMoments(a: Moments, b: Moments): Moments {
  const count = a.count + b.count;
  const gap = b.mean - a.mean;
  return {
    count,
    mean: Number.isFinite(gap) ? a.mean + (gap * b.count) / count : a.mean + b.mean,
    spread: a.spread + b.spread + (gap * gap * a.count * b.count) / count,
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
  };
}

/** Shrinks a partial of a function's round to one value. */
export function applyFunction(partial: unknown, merger: Merger): unknown {
  const { ids, values } = partial as Listed;
  return { ids: [ids[0]], values: [values.reduce((left, right) => merger(left, right))] };
}

export function needsFunction({ reducer }: Shape, partial: unknown): boolean {
  return reducer === Reducer.Function && (partial as Listed).values.length > 1;
}

/** The result, from a partial that stands for every member and needs no function. */
export function resultOf({ reducer, valueType }: Shape, partial: unknown): unknown {
  if (reducer < Reducer.Function) return partial;
  if (reducer === Reducer.Statistics) {
    const { count, mean, spread, min, max } = partial as Moments;
    return { count, mean, variance: spread / (count - 1), min, max } satisfies Statistics;
  }
  const { ids, values } = partial as Listed;
  if (reducer === Reducer.Function) return values[0];
  const order = ids.map((_, at) => at).sort((a, b) => ids[a] - ids[b]);
  const list = order.map((at) => values[at]);
  return reducer === Reducer.List ? list : concatenate(valueType, list as TypedArray[]);
}

export function concatenate(valueType: number, arrays: readonly TypedArray[]): TypedArray {
  const total = arrays.reduce((sum, { length }) => sum + length, 0);
  const whole = newArrayToFill(valueType, total);
  let at = 0;
  for (const array of arrays) {
    copyArray(whole.subarray(at), array);
    at += array.length;
  }
  return whole;
}
