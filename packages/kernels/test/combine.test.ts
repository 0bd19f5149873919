import { describe, expect, test } from "vitest";
import { combine } from "../src/index.js";
import { bytes, expected, operatorsOf, sample, TYPES } from "./reference.js";

describe.each(TYPES.map((Type) => [Type.name, Type]))("%s", (_, Type) => {
  test.each(operatorsOf(Type))("%s gives a new array of that type", (op) => {
    for (const length of [0, 1, 99, 4099]) {
      const [left, right] = [sample(Type, length, 1), sample(Type, length, 2)];
      const result = combine(op, left, right);
      expect(result).toBeInstanceOf(Type);
      expect(bytes(result).equals(bytes(expected(op, left, right)))).toBe(true);
    }
  });
});

test("scalars combine", () => {
  expect(combine("or", 2 ** 40, 1)).toBe(2 ** 40 + 1);
  expect(combine("sum", 1n, 2n)).toBe(3n);
  expect(combine("xor", true, true)).toBe(false);
});

test("a Buffer stays a Buffer, and mixes with a Uint8Array", () => {
  const result = combine<Uint8Array>("sum", Buffer.from([200, 1]), Uint8Array.of(100, 2));
  expect(result).toStrictEqual(Buffer.from([44, 3]));
});

test("the result is into when that is full, and otherwise a view of its start", () => {
  const pair = Int16Array.of(1, 2);
  const into = Int16Array.of(9, 9, 9);
  const result = combine("sum", pair, pair, into);
  expect([...result]).toEqual([2, 4]);
  expect([...into]).toEqual([2, 4, 9]);
  expect(result.buffer).toBe(into.buffer);
  expect(combine("sum", pair, pair, pair)).toBe(pair);
});

test.each([5, 5000])("into may overlap inputs of %i elements anyhow", (length) => {
  for (const shared of [false, true]) {
    const buffer = new (shared ? SharedArrayBuffer : ArrayBuffer)((length + 2) * 4);
    const alias = shared ? structuredClone(buffer) : buffer;
    const whole = new Int32Array(buffer);
    whole.set(sample(Int32Array, length + 2, 3));
    const [left, right] = [whole.subarray(0, length), whole.subarray(2)];
    const sums = expected("sum", left, right);
    expect(combine("sum", left, right, new Int32Array(alias, 4, length))).toEqual(sums);
  }
});

const floats = new Float64Array(2);

test.each([
  [["xor", floats, floats], /"xor" is bitwise, and a Float64Array holds floats/],
  [["toString", floats, floats], /op must be one of/],
  [["sum", floats, new Float32Array(2)], /right must have the type of left, Float64Array/],
  [["sum", floats, new Float64Array(3)], /right must have 2 elements, as left has, not 3/],
  [["sum", floats, floats, [0, 0]], /into must have the type of left/],
  [["sum", floats, floats, new Float64Array(1)], /into must have room for 2 elements, not 1/],
  [["sum", [1], [2]], /needs a number, a bigint or a typed array/],
  [["sum", 1, floats], /right must be a number, as left is/],
  [["and", 1, 0.5], /0\.5 is not an integer/],
  [["sum", 1, 2, floats], /into is for typed arrays/],
])("bad arguments are refused: %#", (args, message) => {
  expect(() => (combine as any)(...args)).toThrow(
    expect.objectContaining({
      code: "ERR_INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    }),
  );
});
