/** Inputs rich in edge cases, and the expected bits, worked out with none of the package's code. */
import { ARRAY_CONSTRUCTORS } from "@rankwise/core/internal";

export const TYPES: any[] = ARRAY_CONSTRUCTORS.slice(0, 11);

export const EXACT: Record<string, (a: bigint, b: bigint) => bigint> = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: (a, b) => (b - a < 0n ? b : a),
  max: (a, b) => (b - a > 0n ? b : a),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

const FLOAT: Record<string, (a: number, b: number) => number> = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: Math.min,
  max: Math.max,
};

export const isFloat = (Type: any) => Type.name.startsWith("Float");
export const operatorsOf = (Type: any): any[] => Object.keys(isFloat(Type) ? FLOAT : EXACT);

/** Bytes and not elements, since copying or comparing elements hides what kind a NaN is. */
export const bytes = (array: any, start = 0, count = array.length - start) =>
  Buffer.from(
    array.buffer,
    array.byteOffset + start * array.BYTES_PER_ELEMENT,
    count * array.BYTES_PER_ELEMENT,
  );

/** Zeros, infinities, extremes, and quiet and signalling NaNs of both signs. */
const SPECIAL_BITS: Record<string, bigint[]> = {
  Float64Array: [0n, 1n, 0x3ffn << 52n, 0x7ffn << 52n, (0x7ffn << 52n) - 1n].concat(
    [1n, 0x8000000000123n, 0x7ffffffffffffn].map((payload) => (0x7ffn << 52n) | payload),
  ),
  Float32Array: [0n, 1n, 0x3f800000n, 0x7f800000n, 0x7f7fffffn, 0x7f800001n, 0x7fc00123n],
};

/** Seeded random bit patterns, of which a share are special. */
export function sample(Type: any, length: number, seed: number, specialShare = 0.5): any {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const size = Type.BYTES_PER_ELEMENT;
  const top = 1n << BigInt(size * 8 - 1);
  const specials = SPECIAL_BITS[Type.name] ?? [0n, 1n, 2n, 15n, 17n, top - 1n];
  const array = new Type(length);
  const raw = bytes(array);
  const word = Buffer.alloc(8);
  for (let i = 0; i < raw.length; i++) raw[i] = random() * 256;
  for (let i = 0; i < length; i++) {
    if (random() < specialShare) {
      const special = specials[Math.floor(random() * specials.length)];
      word.writeBigUInt64LE(random() < 0.5 ? special : special | top);
      word.copy(raw, i * size, 0, size);
    } else if (isFloat(Type)) {
      array[i] = (random() - 0.5) * 10 ** (random() * 6);
    }
  }
  return array;
}

export function expected(op: string, left: any, right: any): any {
  const Type = left.constructor;
  const result = new Type(left.length);
  const bits = Type.BYTES_PER_ELEMENT * 8;
  for (let i = 0; i < left.length; i++) {
    if (isFloat(Type)) {
      result[i] = FLOAT[op](left[i], right[i]);
      if (Number.isNaN(result[i])) {
        bytes(result, i, 1).write(bits === 64 ? "000000000000f87f" : "0000c07f", "hex");
      }
      continue;
    }
    const exact = EXACT[op](BigInt(left[i]), BigInt(right[i]));
    if (Type === Uint8ClampedArray) result[i] = Math.min(255, Number(exact));
    else result[i] = bits === 64 ? exact : Number(BigInt.asUintN(bits, exact));
  }
  return result;
}
