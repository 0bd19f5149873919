/**
 * The kernels for Float16Array, which SIMD lacks. A double holds the sum or product of two such
 * elements exactly, so the store is the only rounding.
 */
import { canonicalizeNaNs } from "./nan.js";

/** Stands for Float16Array, which the oldest supported `lib` does not declare. */
type Floats = Float32Array;

function plainLoop(combine: (left: number, right: number) => number) {
  return (
    out: Floats,
    o: number,
    left: Floats,
    l: number,
    right: Floats,
    r: number,
    count: number,
  ): void => {
    for (let i = 0; i < count; i++) out[o + i] = combine(left[l + i], right[r + i]);
    canonicalizeNaNs(out, o, o + count);
  };
}

export const FLOAT16_KERNELS = new Map<string, unknown>([
  ["sum", plainLoop((left, right) => left + right)],
  ["product", plainLoop((left, right) => left * right)],
  ["min", plainLoop(Math.min)],
  ["max", plainLoop(Math.max)],
]);
