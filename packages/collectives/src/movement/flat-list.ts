/** Lays a list of arrays out in one flat `into`, in rank order. */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import {
  byteLengthOf,
  elementTypeName,
  elementTypeOf,
  newArrayToFill,
  sameElements,
} from "@rankwise/core/internal";
import { valueTypeName } from "@rankwise/messaging/internal";
import type { Rejectable } from "../results.js";

export interface Shape {
  readonly valueType: number;
  readonly byteLength: number;
}

/** Where a list is to go. */
interface Destination {
  into: TypedArray | undefined;
  readonly isIntoPending: boolean;
}

/** Making views costs as much as a short message, so a loop gets the same ones again. */
const lastViews = new WeakMap<TypedArray, TypedArray[]>();

function misfit(into: TypedArray, shapes: readonly Shape[]): RankwiseError | undefined {
  const type = elementTypeOf(into);
  let byteLength = 0;
  for (let rank = 0; rank < shapes.length; rank++) {
    const { valueType } = shapes[rank];
    byteLength += shapes[rank].byteLength;
    if (sameElements(type, valueType)) continue;
    return new RankwiseError(
      "ERR_MISMATCH",
      `the value of rank ${rank} is of type ${valueTypeName(valueType)}, and into of type ` +
        `${elementTypeName(type)}: use one type, or leave into out`,
    );
  }
  const length = byteLength / into.BYTES_PER_ELEMENT;
  if (length <= into.length) return undefined;
  return new RankwiseError(
    "ERR_TRUNCATED",
    `the values have ${length} elements in all, and into only ${into.length}: ` +
      "pass a longer array, or leave into out",
  );
}

function haveShapes(views: TypedArray[], shapes: readonly Shape[], type: number): boolean {
  if (views.length !== shapes.length) return false;
  for (let rank = 0; rank < views.length; rank++) {
    const { valueType, byteLength } = shapes[rank];
    if (!sameElements(type, valueType) || byteLengthOf(views[rank], type) !== byteLength)
      return false;
  }
  return true;
}

/** A view for each value, in a list that is not the caller's to change. Undefined if they do not fit. */
function viewsIfFitting(
  into: TypedArray,
  shapes: readonly Shape[],
): readonly TypedArray[] | undefined {
  const last = lastViews.get(into);
  if (last !== undefined && haveShapes(last, shapes, elementTypeOf(into))) return last;
  return misfit(into, shapes) === undefined ? newViews(into, shapes) : undefined;
}

/** As `viewsIfFitting`, and a misfit rejects the call. */
export function layOut(
  call: Rejectable,
  destination: Destination,
  shapes: readonly Shape[],
): readonly TypedArray[] | undefined {
  if (destination.isIntoPending)
    destination.into = arrayFor(destination.into as TypedArray, shapes);
  const into = destination.into as TypedArray;
  const views = viewsIfFitting(into, shapes);
  if (views === undefined) call.rejectAtEnd(misfit(into, shapes));
  return views;
}

/** An array like `sample` that holds all the values. Throws if one is of another type. */
function arrayFor(sample: TypedArray, shapes: readonly Shape[]): TypedArray {
  const type = elementTypeOf(sample);
  const odd = shapes.findIndex(({ valueType }) => !sameElements(type, valueType));
  if (odd >= 0) {
    throw new RankwiseError(
      "ERR_MISMATCH",
      `rank ${odd} passed ${valueTypeName(shapes[odd].valueType)}, and this rank ` +
        `${elementTypeName(type)}: with counts, every rank must pass the same type of array`,
    );
  }
  const byteLength = shapes.reduce((sum, shape) => sum + shape.byteLength, 0);
  return newArrayToFill(type, byteLength / sample.BYTES_PER_ELEMENT);
}

function newViews(into: TypedArray, shapes: readonly Shape[]): TypedArray[] {
  let end = 0;
  const views = shapes.map(({ byteLength }) => {
    const start = end;
    end += byteLength / into.BYTES_PER_ELEMENT;
    return into.subarray(start, end);
  });
  lastViews.set(into, views);
  return views;
}
