import { ArenaAllocator } from "@rankwise/allocator";
import { ElementType, elementTypeOf } from "@rankwise/core/internal";
import { describe, expect, test } from "vitest";
import { kernelFor } from "../src/internal.js";
import { combineWithSimd } from "../src/routes.js";
import { checkKernel, make } from "./matrix.js";
import { bytes, expected, operatorsOf, sample, TYPES } from "./reference.js";

const sum = kernelFor("sum", ElementType.Float64);

describe.each(TYPES.map((Type) => [Type.name, Type]))("%s", (_, Type) => {
  test.each(operatorsOf(Type))("%s gives the same bits on every route", (op) => {
    checkKernel(op, Type);
  });
});

test.each([
  ["AAA", 67, 64],
  ["AAP", 63, 0],
  ["AAP", 513, 512],
  ["PAP", 95, 0],
  ["AOS", 1025, 1024],
  ["PPP", 127, 0],
  ["PPP", 1025, 1024],
  ["PPP", 2 ** 20, 0],
])("placed %s, of %i doubles SIMD takes %i", (placement, count, taken) => {
  const [out, left, right] = [...placement].map((place) => make(place, Float64Array, count));
  // Often enough that the arrays' places come to be remembered.
  for (let i = 0; i < 100; i++) {
    expect(combineWithSimd(0, 8, out, 0, left, 0, right, 0, count)).toBe(taken);
  }
});

test.each([Float64Array, Float32Array])("a lone NaN is found anywhere, in hot code too", (Type) => {
  for (const place of "AP") {
    const [out, left, right] = [0, 1, 2].map(() => make(place, Type, 71));
    const clean = sample(Type, 71, 4, 0);
    right.set(sample(Type, 71, 5, 0));
    for (const op of operatorsOf(Type)) {
      const kernel = kernelFor(op, elementTypeOf(out));
      for (let at = 0; at < 71; at++) {
        left.set(clean);
        bytes(left, at, 1).fill(0xff);
        for (let i = 0; i < 300; i++) kernel(out, 0, left, 0, right, 0, 71);
        expect(bytes(out).equals(bytes(expected(op, left, right))), `${op} at ${at}`).toBe(true);
      }
    }
  }
});

test.each(["AAA", "AAP", "PPP"])("a range of many calls and blocks, placed %s", (placement) => {
  const count = 100_003;
  const [out, left, right] = [...placement].map((place) => make(place, Float64Array, count));
  for (let i = 0; i < count; i++) [left[i], right[i]] = [i, 2 * i];
  sum(out, 0, left, 0, right, 0, count);
  expect(out.findIndex((value: number, i: number) => value !== 3 * i)).toBe(-1);
});

// Only a few pages of these arrays are ever touched.
test.each([
  [
    "an arena array across 2 GiB",
    () => new ArenaAllocator().alloc(Float64Array, 2 ** 28 + 9000),
    28,
  ],
  ["an ordinary array across 4 GiB", () => new Float64Array(2 ** 29 + 9000), 29],
])("%s", (_, allocate, log2Index) => {
  const huge = allocate();
  const edge = 2 ** log2Index - huge.byteOffset / 8;
  const ramp = Float64Array.from({ length: 6001 }, (_, i) => i);
  for (const start of [edge - 3000, edge + 1]) {
    huge.set(ramp, start);
    sum(huge, start, huge, start, huge, start, 6001);
    sum(huge, start, huge, start, ramp, 0, 6001);
    expect(huge.slice(start, start + 6001)).toEqual(ramp.map((i) => 3 * i));
  }
});

test("a range outside its array throws before SIMD or a raw copy can reach it", () => {
  for (const place of "AP") {
    const array = make(place, Float64Array, 4096);
    expect(() => sum(array, 8, array, 0, array, 0, 4096)).toThrow(RangeError);
    expect(() => sum(array, 0, array, -8, array, 0, 4096)).toThrow(RangeError);
  }
  const [whole, detached] = [new Float64Array(4096), new Float64Array(4096)];
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  expect(() => sum(whole, 0, whole, 0, detached, 0, 4096)).toThrow(/detached/);
});

test("kernelFor gives Buffers the Uint8Array kernel, and refuses what has none", () => {
  expect(kernelFor("xor", ElementType.Buffer)).toBe(kernelFor("xor", ElementType.Uint8));
  expect(() => kernelFor("and", ElementType.Float32)).toThrow(/a Float32Array holds floats/);
  expect(() => kernelFor("sum", -1)).toThrow(/needs a typed array/);
});
