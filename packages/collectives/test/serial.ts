/** What the calls should give, computed on one thread with none of the package's code. */
import { Buffer } from "node:buffer";

export const TYPES = [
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
] as any[];

/** A well-mixed 32-bit number for each list of integers. */
export function hash(...keys: number[]): number {
  let state = 0x9e3779b9;
  for (const key of keys) {
    state = Math.imul(state ^ key, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
    state ^= state >>> 13;
  }
  return state >>> 0;
}

/** Of many magnitudes, so that another order of sums gives other bits. */
export const floatFrom = (bits: number): number => (bits / 2 ** 31 - 1) * 1.7 ** (bits % 13);

/** Some byte arrays are Buffers. */
export function arrayOf(Type: any, length: number, seed: number): any {
  const array = Type === Uint8Array && seed % 2 ? Buffer.alloc(length) : new Type(length);
  const isFloat = Type.name.startsWith("Float");
  const isBig = Type.name.startsWith("Big");
  for (let i = 0; i < length; i++) {
    const bits = hash(seed, i);
    if (isBig) array[i] = BigInt(bits) * 0x100000003n;
    else array[i] = isFloat ? floatFrom(bits) : (bits | 0) >> (bits % 29);
  }
  return array;
}

/** The README's tree over `size` ranks, without the leaves past the end of `values`. */
export function walkTree<T>(values: T[], merge: (a: T, b: T) => T, size = values.length): T {
  const join = (a?: T, b?: T) => (b === undefined ? a : merge(a as T, b));
  const pairs = size - 2 ** Math.floor(Math.log2(size));
  let level: (T | undefined)[] = [];
  for (let rank = 0; rank < size; rank++) {
    level.push(rank < 2 * pairs ? join(values[rank], values[++rank]) : values[rank]);
  }
  while (level.length > 1) {
    const below = level;
    level = Array.from({ length: below.length / 2 }, (_, i) =>
      join(below[2 * i], below[2 * i + 1]),
    );
  }
  return level[0] as T;
}

export const SCALAR_OPS: Record<string, (a: any, b: any) => any> = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: (a, b) => (typeof a === "number" ? Math.min(a, b) : [a, b][Number(b < a)]),
  max: (a, b) => (typeof a === "number" ? Math.max(a, b) : [a, b][Number(b > a)]),
  and: (a, b) => (typeof a === "boolean" ? a && b : a & b),
  or: (a, b) => (typeof a === "boolean" ? a || b : a | b),
  xor: (a, b) => (typeof a === "boolean" ? a !== b : a ^ b),
};

export function elementWise(op: string, Type: any): (a: any, b: any) => any {
  const apply = op === "product" && /^(Int|Uint)32/.test(Type.name) ? Math.imul : SCALAR_OPS[op];
  return (a, b) => Type.from(a, (x: any, i: number) => apply(x, b[i]));
}

export function evenCounts(length: number, size: number): number[] {
  const counts = new Array(size).fill(0);
  for (let i = 0; i < length; i++) counts[i % size]++;
  return counts;
}
