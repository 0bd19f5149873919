import assert from "node:assert/strict";
import { inspect } from "node:util";
import { deserialize, serialize } from "node:v8";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readBatch } from "../src/shuffle/batch-reader.js";
import { BatchWriter } from "../src/shuffle/batch-writer.js";
import { hashKey, rankOfHash } from "../src/shuffle/hash.js";

const writer = new BatchWriter();

function batchOf(rows: unknown[]): Uint8Array {
  for (const row of rows) writer.add(row);
  return writer.take();
}

/** The picture shows key order, holes and shared references, which deep equality partly ignores. */
function expectAsV8Would(rows: unknown[]): void {
  const got = readBatch(batchOf(rows));
  const expected = rows.map((row) => deserialize(serialize(row)));
  const options = { depth: null, maxArrayLength: null, maxStringLength: null };
  assert.equal(inspect(got, options), inspect(expected, options));
}

it("carries awkward rows as v8.serialize does", () => {
  const cyclic: Record<string, unknown> = {};
  cyclic.self = cyclic;
  const holed = Object.assign([], { 0: 1, 2: 3 });
  expectAsV8Would([
    ...[0, -0, Number.NaN, 2 ** 27, -(2 ** 27), -(2 ** 27) - 1, 2n ** 63n, -(2n ** 63n)],
    ...["", "\ud800", "é", "ÿĀ", "a\udc00".repeat(30), "x".repeat(12), "x".repeat(300_000)],
    ...[{ a: 1, b: 2 }, { b: 1, a: 2 }, { 2: 0, z: 0, 1: 0 }, JSON.parse('{"__proto__":{"a":1}}')],
    ...[holed, Object.assign([], holed, { extra: 1 }), [undefined], /b/.exec("abc"), cyclic],
    ...[{ long: "a string that is rolled back", map: new Map([[1, 2]]) }, new Date(5), true, null],
    ...Array.from({ length: 100 }, (_, i) => ({ [`shape ${i}`]: i })),
  ]);
  const shared = { a: 1 };
  const [[first, second]] = readBatch(batchOf([[shared, shared]])) as unknown[][];
  expect(first).toBe(second);
});

it("carries any mix of rows as v8.serialize does", () => {
  const extras = { withBigInt: true, withDate: true, withMap: true, withSparseArray: true };
  const row = fc.anything({
    ...extras,
    withNullPrototype: true,
    stringUnit: "binary",
    maxDepth: 2,
  });
  fc.assert(fc.property(fc.array(row), expectAsV8Would), { seed: 1, numRuns: 200 });
});

it("rejects a batch that was cut short", () => {
  const batch = batchOf([{ user: "someone", amount: 0.5 }]);
  for (let length = 0; length < batch.length; length++) {
    expect(() => readBatch(batch.slice(0, length))).toThrow(/damaged/);
  }
});

it("spreads regular keys evenly", () => {
  const families = [
    (i: number) => i * 1024,
    (i: number) => i / 4,
    (i: number) => BigInt(i) << 32n,
    (i: number) => `user${i}`,
  ];
  for (const keyOf of families) {
    const counts = new Array(8).fill(0);
    for (let i = 0; i < 16_000; i++) counts[rankOfHash(hashKey(keyOf(i)), 8)]++;
    for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(200);
  }
});
