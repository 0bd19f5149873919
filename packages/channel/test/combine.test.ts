import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { shuffle } from "../src/index.js";

const COUNT = 6000;
/** It counts as 20 kB, so that all rows would take 120 MB. */
const TEXT = "x".repeat(10_000);

interface Row {
  key: number;
  count: number;
  texts: string[];
}

/** Gives the rows that arrive, and the most that had been read and had not yet arrived. */
async function combining(keyCount: number, merge: (a: Row, b: Row) => string[]) {
  const [result] = await simulate({ size: 1 }, async (context) => {
    let [held, mostHeld, arrived] = [0, 0, 0];
    const totals = new Array<number>(keyCount).fill(0);
    function* rows(): Generator<Row> {
      for (let i = 0; i < COUNT; i++) {
        mostHeld = Math.max(mostHeld, ++held);
        yield { key: i % keyCount, count: 1, texts: [TEXT] };
      }
    }
    const combine = (a: Row, b: Row) => ({ ...a, count: a.count + b.count, texts: merge(a, b) });
    for await (const batch of shuffle(context, rows(), { key: (row) => row.key, combine })) {
      for (const { key, count } of batch) {
        totals[key] += count;
        held -= count;
        arrived++;
      }
    }
    expect(totals).toEqual(totals.map(() => COUNT / keyCount));
    return { mostHeld, arrived };
  });
  return result;
}

it("rows that do not grow are merged to the end", async () => {
  expect((await combining(20, (a) => a.texts)).arrived).toBe(20);
});

it.each([
  ["many keys", COUNT / 2],
  ["rows that grow", 20],
])("with %s, rows leave before they fill memory", async (_, keyCount) => {
  const { mostHeld } = await combining(keyCount, (a, b) => a.texts.concat(b.texts));
  expect(mostHeld * 2 * TEXT.length).toBeLessThan(48 * 2 ** 20);
});

it("keeps no long string alive through a key that was cut from it", async () => {
  setFlagsFromString("--expose-gc");
  const gc = runInNewContext("gc");
  const heapBytes = () => {
    gc();
    return process.memoryUsage().heapUsed;
  };
  await simulate({ size: 1 }, async (context) => {
    let growth = -heapBytes();
    function* rows() {
      for (let i = 0; i < 200; i++) yield { id: `${i}`.padEnd(2 ** 20).slice(0, 20) };
      growth += heapBytes();
    }
    const options = { key: (row: { id: string }) => row.id, combine: <T>(a: T) => a };
    for await (const _ of shuffle(context, rows(), options));
    expect(Math.abs(growth)).toBeLessThan(50 * 2 ** 20);
  });
});
