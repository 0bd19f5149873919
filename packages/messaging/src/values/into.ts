/** The rules of `into`. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import {
  byteLengthOf,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  sameElements,
  show,
} from "@rankwise/core/internal";
import { valueTypeName } from "./payload.js";

export function checkInto(into: unknown): TypedArray | undefined {
  if (into === undefined || elementTypeOf(into) >= 0) return into as TypedArray | undefined;
  throw invalidArgument(`into must be a typed array, not ${show(into)}`);
}

export function fillsExactly(into: TypedArray, valueType: number, byteLength: number): boolean {
  return elementTypeOf(into) === valueType && byteLengthOf(into, valueType) === byteLength;
}

/** The part of `into` that such a value fills. Throws `ERR_MISMATCH` or `ERR_TRUNCATED`. */
export function fitInto(into: TypedArray, valueType: number, byteLength: number): TypedArray {
  if (fillsExactly(into, valueType, byteLength)) return into;
  const type = elementTypeOf(into);
  if (!sameElements(type, valueType)) {
    throw new RankwiseError(
      "ERR_MISMATCH",
      `the value is of type ${valueTypeName(valueType)}, and into of type ` +
        `${elementTypeName(type)}: use one type, or leave into out`,
    );
  }
  const length = byteLength / into.BYTES_PER_ELEMENT;
  if (length > into.length) {
    throw new RankwiseError(
      "ERR_TRUNCATED",
      `the value has ${length} elements, and into only ${into.length}: ` +
        "pass a longer array, or leave into out",
    );
  }
  return length === into.length ? into : into.subarray(0, length);
}
