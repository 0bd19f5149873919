/** Checks of values and options. libmpi trusts addresses and counts, so nothing else reaches it. */
import { Buffer } from "node:buffer";
import { RankwiseError, type TypedArray } from "@rankwise/core";
import {
  checkInteger,
  checkOptions,
  ElementType,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  type OptionRules,
  sameElements,
  show,
} from "@rankwise/core/internal";

/** The options of every call, before they are checked. */
export interface Options {
  to?: unknown;
  from?: unknown;
  tag?: unknown;
  recvTag?: unknown;
  root?: unknown;
  into?: unknown;
  type?: unknown;
  counts?: unknown;
  exclusive?: unknown;
  color?: unknown;
  key?: unknown;
  dims?: unknown;
  periods?: unknown;
  reorder?: unknown;
  timeout?: number;
  signal?: AbortSignal;
}

export const NO_OPTIONS: Options = Object.freeze({});

/** For a call that MPI cannot call off, once it has begun. */
export function checkUncancellable(rules: OptionRules, options: Options): void {
  checkOptions(rules, options);
  refuseCancelling(options);
}

export function refuseCancelling(options: Options | undefined): void {
  if (options?.timeout === undefined && options?.signal === undefined) return;
  throw invalidArgument("MPI cannot cancel this call: only recv and probe take timeout and signal");
}

/** The element type of an array that MPI can carry. */
export function typeOf(name: string, array: unknown): number {
  const type = elementTypeOf(array);
  if (type >= 0 && type !== ElementType.Float16) return type;
  throw notCarried(name, array, type);
}

function notCarried(name: string, value: unknown, type: number): Error {
  if (type === ElementType.Float16) {
    return invalidArgument(`MPI has no datatype for a Float16Array: use a Float32Array as ${name}`);
  }
  const kinds = name === "into" ? "a typed array" : "a typed array or a number";
  const hints: Record<string, string> = {
    string: "Buffer.from(text)",
    bigint: "BigInt64Array.of(value)",
    boolean: "Int32Array.of(Number(value))",
  };
  const hint = Array.isArray(value) ? "Float64Array.from(list)" : hints[typeof value];
  const advice = hint && name !== "into" ? `: write ${hint}` : "";
  return invalidArgument(`${name} must be ${kinds}, not ${show(value)}${advice}`);
}

/** A number travels as one double. */
export function arrayOf(value: unknown, name = "the value"): TypedArray {
  if (typeof value === "number") return doubleOf(value);
  typeOf(name, value);
  return value as TypedArray;
}

/** An array with a buffer of its own is dear to make, so numbers are cut from a larger one. */
const POOL_LENGTH = 512;
let pool = new ArrayBuffer(0);
let poolUsed = POOL_LENGTH;

export function doubleOf(value: number): Float64Array {
  if (poolUsed === POOL_LENGTH) {
    pool = new ArrayBuffer(POOL_LENGTH * 8);
    poolUsed = 0;
  }
  const array = new Float64Array(pool, 8 * poolUsed++, 1);
  array[0] = value;
  return array;
}

/** The element type that a receive's `into` or `type` names. */
export function receivedType(into: unknown, type: unknown): number {
  if (type === undefined) {
    if (into !== undefined) return typeOf("into", into);
    throw invalidArgument(
      "an MPI message does not say what it holds: pass an array as into, or a type such as Float64Array",
    );
  }
  const named = typeNamed(type);
  if (into !== undefined) checkSameType("type", named, "into", typeOf("into", into));
  return named;
}

const knownTypes = new Map<unknown, number>([[Buffer, ElementType.Buffer]]);

function typeNamed(type: unknown): number {
  const known = knownTypes.get(type);
  if (known !== undefined) return known;
  if (typeof type !== "function" || !("BYTES_PER_ELEMENT" in type)) {
    throw invalidArgument(`type must be a class such as Float64Array, not ${show(type)}`);
  }
  const found = typeOf("type", Reflect.construct(type, [0]));
  knownTypes.set(type, found);
  return found;
}

export function checkSameType(name: string, type: number, other: string, otherType: number): void {
  if (sameElements(type, otherType)) return;
  throw new RankwiseError(
    "ERR_MISMATCH",
    `${name} is a ${elementTypeName(type)}, but ${other} is a ${elementTypeName(otherType)}`,
  );
}

export function filledPart(into: TypedArray, length: number): TypedArray {
  return into.length === length ? into : into.subarray(0, length);
}

/** Where a collective's result of a known type and length goes. */
export function resultArray(into: unknown, type: number, length: number): TypedArray {
  if (into === undefined) return newArrayToFill(type, length);
  checkSameType("into", typeOf("into", into), "the value", type);
  const room = (into as TypedArray).length;
  if (room >= length) return filledPart(into as TypedArray, length);
  throw new RankwiseError(
    "ERR_TRUNCATED",
    `the result has ${length} elements, but into has room for ${room}`,
  );
}

/** For a rank that cannot tell from its own value what will come. */
export function requiredInto(into: unknown): TypedArray {
  if (into === undefined) {
    throw invalidArgument(
      "MPI does not say what the root sends: pass an array of that type and length as into",
    );
  }
  typeOf("into", into);
  return into as TypedArray;
}

export function checkCounts(counts: unknown, size: number): number[] {
  if (!Array.isArray(counts) && elementTypeOf(counts) < 0) {
    throw invalidArgument(`counts must be a list of lengths, not ${show(counts)}`);
  }
  const list = Array.from(counts as ArrayLike<unknown>);
  if (list.length !== size) {
    throw invalidArgument(`counts needs one entry for each of ${size} ranks, not ${list.length}`);
  }
  return list.map((count, rank) =>
    checkInteger(`counts[${rank}]`, count, 0, Number.MAX_SAFE_INTEGER),
  );
}

export const sumOf = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

/** `slice` would not do, since a Buffer's is a view. */
export function copyOf(array: TypedArray): TypedArray {
  const copy = newArrayToFill(elementTypeOf(array), array.length);
  copy.set(array as never);
  return copy;
}
