import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bytesOf,
  ELEMENT_SHIFTS,
  ElementType,
  elementTypeName,
  elementTypeOf,
  newArrayToFill,
  overlaps,
  sameElements,
} from "../src/internal.js";

const TYPES_HERE = Object.entries(ElementType).filter(
  ([key]) => key !== "Float16" || "Float16Array" in globalThis,
);

test.each(TYPES_HERE)("%s arrays are made and recognised", (key, type) => {
  const name = key === "Buffer" ? key : `${key}Array`;
  const Type = (globalThis as any)[name];
  expect(elementTypeName(type)).toBe(name);
  expect(2 ** ELEMENT_SHIFTS[type]).toBe(Type.from([]).BYTES_PER_ELEMENT);
  for (const length of [0, 3, 20_000]) {
    const array = newArrayToFill(type, length);
    expect(array).toBeInstanceOf(Type);
    expect([elementTypeOf(array), array.length]).toEqual([type, length]);
    expect(array.buffer.byteLength).toBe(array.byteLength);
  }
});

test("subclasses and other realms' arrays keep their type", () => {
  expect(elementTypeOf(new (class extends Int16Array {})(1))).toBe(ElementType.Int16);
  expect(elementTypeOf(runInNewContext("new Float64Array(1)"))).toBe(ElementType.Float64);
});

test("nothing else is a typed array", () => {
  const buffer = new ArrayBuffer(8);
  const others = [
    null,
    undefined,
    1,
    [1],
    buffer,
    new DataView(buffer),
    { constructor: Float64Array },
  ];
  expect(others.filter((value) => elementTypeOf(value) >= 0)).toEqual([]);
});

test("only Buffer and Uint8Array are different types with the same elements", () => {
  const types = Object.values(ElementType);
  const alike = types.map((a) => types.filter((b) => sameElements(a, b)));
  const bytes: number[] = [ElementType.Uint8, ElementType.Buffer];
  expect(alike).toEqual(types.map((type) => (bytes.includes(type) ? bytes : [type])));
});

test("bytesOf counts from the start of the view", () => {
  const view = new Uint16Array(Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7).buffer, 2, 2);
  expect([bytesOf(view), bytesOf(view, 1), bytesOf(view, 1, 2)].map((b) => b.join(""))).toEqual([
    "2345",
    "345",
    "34",
  ]);
});

test("views overlap exactly when a write to one shows in the other", () => {
  const range = fc.tuple(fc.nat(6), fc.nat(6));
  fc.assert(
    fc.property(range, range, fc.boolean(), (first, second, oneBuffer) => {
      const a = new Uint8Array(new ArrayBuffer(12), ...first).fill(1);
      const b = new Uint8Array(oneBuffer ? a.buffer : new ArrayBuffer(12), ...second);
      expect(overlaps(a, b)).toBe(b.includes(1));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
