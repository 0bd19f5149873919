/** The elements of a window, as values and as bits. */
import type { TypedArray } from "@rankwise/core";
import {
  ARRAY_CONSTRUCTORS,
  ElementType,
  elementTypeName,
  invalidArgument,
  show,
} from "@rankwise/core/internal";

export type Element = number | bigint;

const BITS = { 1: Int8Array, 2: Int16Array, 4: Int32Array, 8: BigInt64Array };

/** The same memory as integers of the same width, which `Atomics` takes. */
export function bitsOf(array: TypedArray): Int32Array {
  const Bits = BITS[array.BYTES_PER_ELEMENT as keyof typeof BITS] as Int32ArrayConstructor;
  return new Bits(array.buffer, array.byteOffset, array.length);
}

function holdsFloats(type: number): boolean {
  return type <= ElementType.Float32 || type === ElementType.Float16;
}

export function hasAtomics(type: number): boolean {
  return !holdsFloats(type) && type !== ElementType.Uint8Clamped;
}

export function checkElement(name: string, value: unknown, type: number): Element {
  const isBig = type === ElementType.BigInt64 || type === ElementType.BigUint64;
  const fits = isBig
    ? typeof value === "bigint"
    : typeof value === "number" && (Number.isInteger(value) || holdsFloats(type));
  if (fits) return value as Element;
  const kind = isBig ? "a bigint, such as 1n" : holdsFloats(type) ? "a number" : "an integer";
  throw invalidArgument(
    `${name} must be ${kind} for a window of ${elementTypeName(type)}, not ${show(value)}`,
  );
}

/** As `checkElement`, but it also refuses an integer that storing it in `cell` would change. */
export function checkStorable(name: string, value: unknown, type: number, cell: TypedArray): void {
  cell[0] = checkElement(name, value, type);
  if (cell[0] === value || holdsFloats(type)) return;
  throw invalidArgument(
    `${name} is ${show(value)}, which a window of ${elementTypeName(type)} cannot hold`,
  );
}

/** Where an update works out its result. A window's parts share one. */
export class Scratch {
  /** Few enough to stay in the nearest cache, and to be seldom out of date when they are swapped in. */
  static readonly LENGTH = 512;
  readonly old: TypedArray;
  readonly next: TypedArray;
  readonly oldBits: Int32Array;
  readonly nextBits: Int32Array;

  constructor(type: number) {
    this.old = new ARRAY_CONSTRUCTORS[type](Scratch.LENGTH);
    this.next = new ARRAY_CONSTRUCTORS[type](Scratch.LENGTH);
    this.oldBits = bitsOf(this.old);
    this.nextBits = bitsOf(this.next);
  }
}
