import {
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  sameElements,
  show,
  type TypedArray,
} from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import { kernelFor } from "./kernel-for.js";
import type { Operator } from "./operators.js";
import { checkScalar, combineScalars } from "./scalars.js";

/** Combines two numbers. The bitwise operators take any safe integers, not only 32-bit ones. */
export function combine(op: Operator, left: number, right: number): number;
/** Combines two bigints, exactly. */
export function combine(op: Operator, left: bigint, right: bigint): bigint;
/** Combines two booleans. */
export function combine(op: "and" | "or" | "xor", left: boolean, right: boolean): boolean;
/**
 * Combines two typed arrays of one type and length, element by element, into the start of `into`,
 * which may overlap them. Returns the filled part: `into` itself when it is full.
 */
export function combine<T extends TypedArray>(
  op: Operator,
  left: TypedArray,
  right: TypedArray,
  into: T,
): T;
/** Combines two typed arrays of one type and length, element by element, into a new array. */
export function combine<T extends TypedArray>(op: Operator, left: T, right: T, into?: T): T;
export function combine(op: Operator, left: unknown, right: unknown, into?: unknown): unknown {
  const type = elementTypeOf(left);
  if (type >= 0) return combineArrays(op, type, left as TypedArray, right, into);
  checkScalar(op, left);
  if (typeof right !== typeof left) {
    throw invalidArgument(`right must be a ${typeof left}, as left is, not ${show(right)}`);
  }
  checkScalar(op, right);
  if (into !== undefined) {
    throw invalidArgument(`into is for typed arrays: leave it out to combine ${typeof left}s`);
  }
  return combineScalars(op, left, right);
}

function combineArrays(
  op: Operator,
  type: number,
  left: TypedArray,
  right: unknown,
  into: unknown,
): TypedArray {
  const kernel = kernelFor(op, type);
  const { length } = left;
  checkElements("right", right, type);
  if (right.length !== length) {
    throw invalidArgument(`right must have ${length} elements, as left has, not ${right.length}`);
  }
  if (into === undefined) {
    const result = newArrayToFill(type, length);
    kernel(result, 0, left, 0, right, 0, length);
    return result;
  }
  checkElements("into", into, type);
  if (into.length < length) {
    throw invalidArgument(`into must have room for ${length} elements, not ${into.length}`);
  }
  const out = into.length === length ? into : into.subarray(0, length);
  kernel(out, 0, safeFrom(out, left), 0, safeFrom(out, right), 0, length);
  return out;
}

function checkElements(name: string, value: unknown, type: number): asserts value is TypedArray {
  if (sameElements(elementTypeOf(value), type)) return;
  throw invalidArgument(
    `${name} must have the type of left, ${elementTypeName(type)}, not ${show(value)}`,
  );
}

/** `input`, or a copy of it if writing `out` could change elements before they are read. */
function safeFrom(out: TypedArray, input: TypedArray): TypedArray {
  const distance = Math.abs(out.byteOffset - input.byteOffset);
  if (distance === 0 || distance >= out.byteLength) return input;
  // Two SharedArrayBuffer objects may stand for one memory, and nothing tells when they do.
  const shared = [out, input].every(({ buffer }) => buffer instanceof SharedArrayBuffer);
  if (!shared && out.buffer !== input.buffer) return input;
  const copy = newArrayToFill(elementTypeOf(input), input.length);
  copyBytes(copy, 0, input, 0, input.byteLength);
  return copy;
}
