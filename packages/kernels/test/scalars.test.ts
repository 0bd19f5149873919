import fc from "fast-check";
import { expect, test } from "vitest";
import { checkScalar, combineScalars, isOperator, OPERATORS } from "../src/internal.js";
import { EXACT } from "./reference.js";

const BITWISE = ["and", "or", "xor"] as const;

test("the operators keep their wire order", () => {
  expect(OPERATORS.join()).toBe("sum,product,min,max,and,or,xor");
  expect(OPERATORS.every(isOperator)).toBe(true);
  expect(["list", "toString", 0, undefined].some(isOperator)).toBe(false);
});

test("bitwise operators are right on all safe integers", () => {
  const integer = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.constant(-0));
  fc.assert(
    fc.property(fc.constantFrom(...BITWISE), integer, integer, (op, a, b) => {
      checkScalar(op, a);
      expect(combineScalars(op, a, b)).toBe(Number(EXACT[op](BigInt(a), BigInt(b))));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["sum", 0.1, 0.2, 0.30000000000000004],
  ["product", -3, 0, -0],
  ["min", 0, -0, -0],
  ["max", -0, 0, 0],
  ["min", 1, Number.NaN, Number.NaN],
  ["max", Number.NaN, 1, Number.NaN],
  ["sum", 2n ** 64n, 2n ** 64n, 2n ** 65n],
  ["product", 2n ** 64n, -(2n ** 64n), -(2n ** 128n)],
  ["min", 3n, -4n, -4n],
  ["max", 3n, -4n, 3n],
  ["and", 12n, 10n, 8n],
  ["or", 12n, 10n, 14n],
  ["xor", 12n, 10n, 6n],
] as const)("%s of %s and %s is %s", (op, left, right, result) => {
  expect(combineScalars(op, left, right)).toBe(result);
});

test("booleans follow the truth tables", () => {
  const table = (op: any) =>
    [false, true].flatMap((a) => [false, true].map((b) => combineScalars(op, a, b)));
  expect(BITWISE.map(table)).toEqual([
    [false, false, false, true],
    [false, true, true, true],
    [false, true, true, false],
  ]);
});

test.each([
  ["and", 1.5, /1\.5 is not an integer/],
  ["or", Number.NaN, /NaN is not an integer/],
  ["xor", 2 ** 53, /past the safe integers: use bigints/],
  ["sum", true, /does not apply to a boolean/],
  ["max", "7", /needs a number, a bigint or a typed array, not '7'/],
  ["and", [1], /not \[ 1 \]/],
  ["mean", 1, /op must be one of "sum", .* not 'mean'/],
])("%s refuses %s", (op: any, value, message) => {
  expect(() => checkScalar(op, value)).toThrow(
    expect.objectContaining({
      code: "ERR_INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    }),
  );
});

test("scalars of different types do not combine", () => {
  expect(() => combineScalars("sum", 1, 1n)).toThrow(/cannot combine 1 with 1n/);
});
