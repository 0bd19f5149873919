/** The typed-array types, and Buffer, under the numbers that they have on the wire. */
import { Buffer } from "node:buffer";

/** `Float16Array` where the program's `lib` declares it, and otherwise nothing. */
type Float16ArrayIfAny = typeof globalThis extends { Float16Array: { prototype: infer T } }
  ? T
  : never;

/** Any typed array. A Buffer is a Uint8Array. */
export type TypedArray =
  | Float16ArrayIfAny
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

/** The constructor of a typed array, such as `Float64Array`. */
export interface TypedArrayConstructor<T extends TypedArray = TypedArray> {
  readonly prototype: T;
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): TypedArray;
  new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): TypedArray;
}

const NativeFloat16Array = (globalThis as { Float16Array?: TypedArrayConstructor }).Float16Array;

/** Node has it from version 24. */
export const HAS_FLOAT16 = NativeFloat16Array !== undefined;

/**
 * Indexed by element type. Without Float16Array, a Uint16Array holds its bits, so that a rank can
 * still pass them on.
 */
export const ARRAY_CONSTRUCTORS: readonly TypedArrayConstructor[] = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  BigInt64Array,
  BigUint64Array,
  Uint8Array,
  // On the wire, 12 to 16 are values that are no arrays.
  ...new Array<TypedArrayConstructor>(5).fill(Uint8Array),
  NativeFloat16Array ?? Uint16Array,
];

export const ElementType = {
  Float64: 0,
  Float32: 1,
  Int32: 2,
  Uint32: 3,
  Int16: 4,
  Uint16: 5,
  Int8: 6,
  Uint8: 7,
  Uint8Clamped: 8,
  BigInt64: 9,
  BigUint64: 10,
  Buffer: 11,
  Float16: 17,
} as const;

/** log2 of the bytes in one element, indexed by element type. */
export const ELEMENT_SHIFTS = Uint8Array.from(ARRAY_CONSTRUCTORS, (type) =>
  Math.log2(type.BYTES_PER_ELEMENT),
);

const TYPE_BY_NAME = new Map(ARRAY_CONSTRUCTORS.slice(0, 11).map((type, i) => [type.name, i]));
TYPE_BY_NAME.set("Float16Array", ElementType.Float16);

/** The element type of a typed array or Buffer, and -1 for any other value. */
export function elementTypeOf(value: unknown): number {
  if (!ArrayBuffer.isView(value)) return -1;
  // The engine inlines this getter, which also knows subclasses and arrays of other realms.
  const name = (value as TypedArray)[Symbol.toStringTag];
  if (name === "Float64Array") return 0;
  if (name === "Uint8Array") return value instanceof Buffer ? 11 : 7;
  if (name === "Float32Array") return 1;
  if (name === "Int32Array") return 2;
  return TYPE_BY_NAME.get(name) ?? -1;
}

/** As `array.byteLength`, which Node 20 does not inline: it costs eight times what `length` does. */
export function byteLengthOf(array: TypedArray, type: number): number {
  return array.length * (1 << ELEMENT_SHIFTS[type]);
}

/** The same, for an array of any type, at half the cost of `byteLength`. */
export function bytesIn(array: TypedArray): number {
  return array.length * array.BYTES_PER_ELEMENT;
}

/** Whether arrays of the two types hold the same elements: a Buffer and a Uint8Array do. */
export function sameElements(a: number, b: number): boolean {
  return a === b || (a === 7 && b === 11) || (a === 11 && b === 7);
}

export function elementTypeName(type: number): string {
  if (type === ElementType.Float16) return "Float16Array";
  return type === ElementType.Buffer ? "Buffer" : ARRAY_CONSTRUCTORS[type].name;
}

/** Above this, zeroing an array that is about to be overwritten costs more than a second view. */
const UNZEROED_MIN_BYTES = 16 * 1024;
const UNZEROED_MAX_BYTES = 2 ** 30;

/** A private array with a buffer of its own, which the caller must overwrite whole. */
export function newArrayToFill(type: number, length: number): TypedArray {
  if (type === ElementType.Buffer) return Buffer.allocUnsafeSlow(length);
  const byteLength = length * (1 << ELEMENT_SHIFTS[type]);
  return byteLength < UNZEROED_MIN_BYTES || byteLength > UNZEROED_MAX_BYTES
    ? new ARRAY_CONSTRUCTORS[type](length)
    : new ARRAY_CONSTRUCTORS[type](Buffer.allocUnsafeSlow(byteLength).buffer, 0, length);
}

/** A view of `byteLength` bytes of `array`. Keep it to 1 GiB: longer byte views may throw. */
export function bytesOf(
  array: ArrayBufferView,
  byteOffset = 0,
  byteLength = array.byteLength - byteOffset,
): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset + byteOffset, byteLength);
}

/** Whether two views share a byte. */
export function overlaps(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return (
    a.buffer === b.buffer &&
    a.byteOffset < b.byteOffset + b.byteLength &&
    b.byteOffset < a.byteOffset + a.byteLength &&
    a.byteLength > 0 &&
    b.byteLength > 0
  );
}
