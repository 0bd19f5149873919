import fc from "fast-check";
import { expect, test } from "vitest";
import { RankwiseError } from "../src/index.js";
import {
  abortedError,
  checkInteger,
  checkWaitOptions,
  inCall,
  listNumbers,
  listRanks,
  show,
} from "../src/internal.js";

test("a list of numbers reads back as the same set", () => {
  const expand = (run: string) => {
    const [first, last = first] = run.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  };
  fc.assert(
    fc.property(fc.array(fc.nat(15), { minLength: 1, maxLength: 30, size: "max" }), (numbers) => {
      const sorted = [...new Set(numbers)].sort((a, b) => a - b);
      expect(listNumbers(numbers).split(", ").flatMap(expand)).toEqual(sorted);
    }),
    { seed: 1 },
  );
});

test("lists join runs and cut a long tail", () => {
  expect(listRanks([3, 3])).toBe("rank 3");
  expect(listRanks([5, 0, 2, 3, 4, 9, 10])).toBe("ranks 0, 2-5, 9, 10");
  expect(listNumbers(Array.from({ length: 100 }, (_, i) => 2 * i))).toMatch(/, 22 and 88 more$/);
});

test("show gives one short line", () => {
  const values = [
    "x\n".repeat(500),
    new Float64Array(1000),
    { a: { b: 1 } },
    new Error("bad"),
    Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`key${i}`, i])),
  ];
  for (const value of values) expect(show(value)).toMatch(/^.{1,200}$/);
});

test("checkInteger takes both ends of its range, and names what it refuses", () => {
  expect([-0, 3].map((value) => checkInteger("tag", value, 0, 3))).toEqual([0, 3]);
  for (const value of [-1, 4, 0.5, Number.NaN, "1", 1n, undefined]) {
    expect(() => checkInteger("tag", value, 0, 3)).toThrow(
      `tag must be an integer from 0 to 3, not ${show(value)}`,
    );
  }
});

test("inCall adds the rank and the call once, and only to our errors", () => {
  const error = inCall(new RankwiseError("ERR_LIMIT", "full", { cause: 1 }), 2, "send");
  expect(error).toMatchObject({ code: "ERR_LIMIT", message: "Rank 2, send: full", cause: 1 });
  expect(inCall(error, 2, "broadcast")).toBe(error);
  const foreign = new Error("theirs");
  expect(inCall(foreign, 2, "send")).toBe(foreign);
});

test("wait options are checked, and say whether they can cancel", () => {
  const signal = AbortSignal.abort("why");
  const options = [undefined, {}, { timeout: Infinity }, { timeout: 0 }, { signal }];
  expect(options.map(checkWaitOptions)).toEqual([false, false, false, true, true]);
  for (const bad of [null, 5, { signal: null }, { timeout: -1 }, { timeout: Number.NaN }]) {
    expect(() => checkWaitOptions(bad as any)).toThrow(RankwiseError);
  }
  expect(abortedError(signal)).toMatchObject({ code: "ERR_ABORTED", cause: "why" });
});
