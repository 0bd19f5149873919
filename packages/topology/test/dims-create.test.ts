import { expect, test } from "vitest";
import { dimsCreate } from "../src/index.js";
import { expectInvalid } from "./support.js";

const zeros = (count: number): number[] => new Array(count).fill(0);

function* factorings(product: number, count: number, least = 1): Generator<number[]> {
  if (count === 1) yield [product];
  for (let factor = least; count > 1 && factor * factor <= product; factor++) {
    if (product % factor !== 0) continue;
    for (const rest of factorings(product / factor, count - 1, factor)) yield [factor, ...rest];
  }
}

function bruteForce(product: number, count: number): number[] {
  const spread = (list: number[]) => list[count - 1] - list[0];
  const order = (a: number[], b: number[]) =>
    spread(a) - spread(b) || (b.map((factor, at) => factor - a[at]).find(Boolean) ?? 0);
  return [...factorings(product, count)].sort(order)[0].reverse();
}

test.each([
  [72, [0, 0], [9, 8]],
  [432, [0, 0, 0], [9, 8, 6]],
  [5040, [0, 0, 0], [21, 16, 15]],
  [6, [0, 3, 0], [2, 3, 1]],
  [6, [2, 3], [2, 3]],
  [1, [], []],
  [2 ** 31, [0, 0], [65536, 32768]],
  [2 ** 31 - 1, [0, 0, 0], [2 ** 31 - 1, 1, 1]],
])("%i ranks over %j are %j", (ranks, dims, expected) => {
  expect(dimsCreate(ranks, Object.freeze(dims))).toEqual(expected);
});

test("agrees with brute force", () => {
  const small = Array.from({ length: 2000 }, (_, index) => index + 1);
  for (const ranks of [...small, 55440, 720720, 2 ** 10 * 97, 2 ** 6 * 3 ** 6]) {
    const counts = [1, 2, 3, 4, 5, 6, 9];
    expect(counts.map((count) => dimsCreate(ranks, zeros(count)))).toEqual(
      counts.map((count) => bruteForce(ranks, count)),
    );
  }
});

test("answers for highly composite numbers in any number of dimensions", () => {
  for (const ranks of [735134400, 1396755360, 2095133040, 2090188800, 2 ** 31, 1741824000]) {
    expect(dimsCreate(ranks, zeros(3))).toEqual(bruteForce(ranks, 3));
    for (const count of [...zeros(34).map((_, index) => index + 1), 10000]) {
      const dims = dimsCreate(ranks, zeros(count));
      expect(dims).toHaveLength(count);
      expect(dims.reduce((a, b) => a * b)).toBe(ranks);
      expect(dims).toEqual(dims.toSorted((a, b) => b - a));
    }
  }
});

test("says why no grid exists", () => {
  expectInvalid(() => dimsCreate(7, [0, 3, 0]), "does not divide the number of ranks, 7");
  expectInvalid(() => dimsCreate(12, [2, 3]), "multiply to 6");
  expectInvalid(() => dimsCreate(2, []), "multiply to 1");
  expectInvalid(() => dimsCreate(0, [0]), "ranks must be");
  expectInvalid(() => dimsCreate(4, [0, -1]), "dims[1]");
  expectInvalid(() => dimsCreate(4, new Array(2)), "dims[0]");
  expectInvalid(() => dimsCreate(4, 2 as any), "must be an array");
});
