/** Results that are one flat array, and not a list with an entry for each rank. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { elementTypeName, elementTypeOf, show } from "@rankwise/core/internal";
import type { Rejectable } from "../results.js";
import type { Pieces } from "../types.js";

/** Makes a call's result from the ranks' values. */
export type Finish = (values: unknown[], call: Rejectable) => unknown;

function filledPart(into: TypedArray, length: number): TypedArray {
  return length === into.length ? into : into.subarray(0, length);
}

/** `views` lie end to end at the start of `flat`. */
export function flatResult(flat: TypedArray, views: readonly TypedArray[]): Pieces {
  const counts = views.map((view) => view.length);
  const length = counts.reduce((sum, count) => sum + count, 0);
  return { data: filledPart(flat, length), counts };
}

/** Floats may round, as any store does. An integer that would wrap or be cut is a slip. */
function misfit(into: TypedArray, values: readonly unknown[]): RankwiseError | undefined {
  if (into.length < values.length) {
    return new RankwiseError(
      "ERR_TRUNCATED",
      `there are ${values.length} ranks, and into has only ${into.length} elements: ` +
        "pass a longer array, or leave into out",
    );
  }
  const name = elementTypeName(elementTypeOf(into));
  const isFloat = name.startsWith("Float");
  const cells = into as { [index: number]: unknown };
  const first = cells[0];
  const odd = values.findIndex((value) => {
    if (typeof value !== typeof first) return true;
    if (isFloat) return false;
    cells[0] = value;
    return cells[0] !== value;
  });
  if (!isFloat) cells[0] = first;
  if (odd < 0) return undefined;
  return new RankwiseError(
    "ERR_MISMATCH",
    `the value of rank ${odd} is ${show(values[odd])}, which into, of type ${name}, cannot ` +
      "hold: use another type, or leave into out",
  );
}

/** Stores one number or bigint from each rank. A misfit leaves `into` as it was. */
export function storeElements(into: TypedArray): Finish {
  return (values, call) => {
    const error = misfit(into, values);
    if (error !== undefined) return call.rejectAtEnd(error);
    (into as Float64Array).set(values as number[]);
    return filledPart(into, values.length);
  };
}
