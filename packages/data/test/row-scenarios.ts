/** Seeded cases of sort, map and the shuffle's options, each against a serial computation. */
import assert from "node:assert/strict";
import { type Key, shuffle } from "@rankwise/channel";
import { allGather, barrier } from "@rankwise/collectives";
import type { Context } from "@rankwise/messaging";
import { map, sort } from "../src/index.js";

const SEEDS = Number(process.env.RANKWISE_TEST_ROW_SEEDS ?? 3);

/** Integers below `limit`. Every rank draws the same, and so knows the input of all. */
export function diceOf(seed: number): (limit: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

export async function forSeeds(check: (roll: (limit: number) => number) => Promise<void>) {
  for (let seed = 0; seed < SEEDS; seed++) {
    await check(diceOf(seed)).catch((cause) => {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    });
  }
}

function inputsOf<T>(size: number, roll: (limit: number) => number, make: (rank: number) => T) {
  const longest = [3, 40, 2000][roll(3)];
  return Array.from({ length: size }, (_, rank) =>
    Array.from({ length: roll(4) === 0 ? 0 : roll(longest) }, () => make(rank)),
  );
}

/** Checks this rank's part against the whole, and that the parts are about even. */
async function expectPart(context: Context, part: ArrayLike<unknown>, whole: any) {
  const lengths = (await allGather(context, part.length)) as number[];
  const sum = (list: number[]) => list.reduce((a, b) => a + b, 0);
  const start = sum(lengths.slice(0, context.rank));
  assert.equal(sum(lengths), whole.length);
  assert.deepEqual(part, whole.slice(start, start + part.length));
  const even = whole.length / context.size;
  assert.ok(Math.abs(part.length - even) <= 1 + 0.07 * even, `parts of ${lengths}`);
}

async function* slowly<T>(rows: T[]): AsyncGenerator<T> {
  yield* rows;
}

async function sortsTypedArrays(context: Context) {
  const odd = [Number.NaN, -0, 0, Infinity, -Infinity, 5e-324];
  await forSeeds(async (roll) => {
    for (const Type of [Float64Array, Float32Array, Int32Array, Uint8Array, BigInt64Array] as any) {
      const spread = [1, 3, 1e6][roll(3)];
      const inputs = inputsOf(context.size, roll, () => {
        const number = roll(spread) - (spread >> 1);
        if (Type === BigInt64Array) return BigInt(number) + 2n ** 60n;
        return roll(2) === 0 ? odd[roll(odd.length)] : number;
      });
      const own = Type.from(inputs[context.rank]) as Float64Array;
      await expectPart(context, await sort(context, own), Type.from(inputs.flat()).sort());
      assert.deepEqual(own, Type.from(inputs[context.rank]));
      if (Type !== Int32Array) continue;
      const byDigit = Type.from(inputs.flat()).sort((a: number, b: number) => (a & 7) - (b & 7));
      await expectPart(context, await sort(context, own, { key: (x) => x & 7 }), byDigit);
    }
  });
}

/** In order. Those of one entry are equal. */
const LADDER: Key[][] = [
  [null],
  [false],
  [true],
  [-Infinity],
  [0, -0, 0n],
  [2, 2n],
  [10],
  [2n ** 70n],
  [Number.NaN],
  [new Date(-1)],
  [new Date(7), new Date(7)],
  [""],
  ["10"],
  ["2"],
  ["Z"],
  ["a"],
  ["é".repeat(20)],
  [[]],
  [[null, "z"]],
  [[1], [1n]],
  [[1, [2]]],
  [["a"]],
];

async function sortsRowsStably(context: Context) {
  await forSeeds(async (roll) => {
    for (const isMostlyEqual of [false, true]) {
      let id = 0;
      const inputs = inputsOf(context.size, roll, () => {
        const rung = isMostlyEqual && roll(50) > 0 ? 4 : roll(LADDER.length);
        return { id: id++, rung, key: LADDER[rung][roll(LADDER[rung].length)] };
      });
      const expected = inputs.flat().sort((a, b) => a.rung - b.rung);
      const own = inputs[context.rank];
      const part = await sort(context, roll(2) ? own : slowly(own), { key: (row) => row.key });
      await expectPart(context, part, expected);
      assert.ok(!own.includes(part[0]));
      const keys = (rows: typeof own) => rows.map((row) => row.key);
      await expectPart(context, await sort(context, keys(own)), keys(expected));
    }
  });
}

async function sortsLongRunsThatAreInOrderAlready(context: Context) {
  const { rank, size } = context;
  const rowsOf = (r: number) =>
    Array.from({ length: 300 }, (_, i) => `${9 - r}${1000 + i}`.padEnd(r === 0 ? 9000 : 5));
  const whole = Array.from({ length: size }, (_, r) => rowsOf(r)).flat();
  const pending = [sort(context, rowsOf(rank)), barrier(context)] as const;
  await expectPart(context, (await Promise.all(pending))[0], whole.sort());
}

async function mapsInOrder(context: Context) {
  await forSeeds(async (roll) => {
    for (const count of [0, 1, roll(20), 3000]) {
      const root = roll(context.size);
      const padding = count < 20 && roll(2) ? 300_000 : 0;
      const items = Array.from({ length: count }, () => ({
        x: roll(99),
        text: "x".repeat(padding),
      }));
      const serial = ({ x, text }: (typeof items)[0], index: number) => [x * index, text];
      const done: number[] = [];
      const given = roll(2) ? items : slowly(items);
      const results = await map(
        context,
        context.rank === root ? given : undefined,
        (item, index) => {
          done.push(index);
          return index % 3 ? serial(item, index) : Promise.resolve(serial(item, index));
        },
        { root },
      );
      assert.deepEqual(results, context.rank === root ? items.map(serial) : undefined);
      const all = ((await allGather(context, done)) as number[][]).flat();
      assert.deepEqual(Int32Array.from(all).sort(), Int32Array.from(items.keys()));
    }
  });
}

async function mapGivesEachRankOneOfAsManyItems(context: Context) {
  const items = Array.from({ length: context.size }, (_, i) => i);
  const ranks = await map(context, items, () => context.rank);
  assert.deepEqual(ranks?.sort(), context.rank === 0 ? items : undefined);
}

async function mapGoesOnAroundARankThatIsStuck(context: Context) {
  if (context.size === 1) return;
  for (const stuck of [0, 1]) {
    let doneCount = 0;
    // Its first task lasts until the other ranks have done all the rest.
    await map(context, new Array(100).fill(0), async () => {
      doneCount++;
      if (context.rank !== stuck) await context.send(0, { to: stuck });
      else if (doneCount === 1) for (let i = 0; i < 99; i++) await context.recv();
    });
    if (context.rank === stuck) assert.equal(doneCount, 1);
  }
}

async function arrivals<Row>(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[][] = [];
  for await (const batch of batches) rows.push(batch);
  return rows.flat();
}

async function shufflesToTheNamedRank(context: Context) {
  await forSeeds(async (roll) => {
    const inputs = inputsOf(context.size, roll, (from) => [from, roll(context.size), roll(1e6)]);
    const rows = await arrivals(shuffle(context, inputs[context.rank], { to: (row) => row[1] }));
    const expected = inputs.flat().filter((row) => row[1] === context.rank);
    assert.deepEqual(
      rows.sort((a, b) => a[0] - b[0]),
      expected,
    );
  });
}

/** Each is another key, though some look alike as text. */
const DISTINCT: (() => Key)[] = [
  ...[null, true, false, 1, 1n, "1", "null", "[1]", Number.NaN].map((key) => () => key),
  ...[[], [1], ["1"], [1n], [[1]], [1, 2], ["a", "b"], ['a,1"b'], [null], [new Date(1)]].map(
    (key) => () => structuredClone(key),
  ),
  () => new Date(1),
];

async function combinesRowsOfOneKey(context: Context) {
  await forSeeds(async (roll) => {
    let id = 0;
    const inputs = inputsOf(context.size, roll, () => ({ k: roll(DISTINCT.length), ids: [id++] }));
    const own = inputs[context.rank];
    type Row = (typeof own)[0];
    const key = (row: Row) => DISTINCT[row.k]();
    const combine = (a: Row, b: Row) => {
      a.ids.push(...b.ids);
      return a;
    };
    function* reusingOneRow() {
      const row = { k: 0, ids: [0] };
      for (const { k, ids } of own) {
        [row.k, row.ids[0]] = [k, ids[0]];
        yield row;
      }
    }
    const plain = await arrivals(shuffle(context, roll(2) ? own : slowly(own), { key }));
    const merged = await arrivals(shuffle(context, reusingOneRow(), { key, combine }));
    const keysHere = new Set(plain.map(({ k }) => k));
    const expected = inputs.flatMap((rows) =>
      [...keysHere].flatMap((k) => {
        const ids = rows.filter((row) => row.k === k).flatMap((row) => row.ids);
        return ids.length > 0 ? [{ k, ids }] : [];
      }),
    );
    const byId = (a: Row, b: Row) => a.ids[0] - b.ids[0];
    assert.deepEqual(merged.sort(byId), expected.sort(byId));
    assert.deepEqual(
      plain.sort(byId),
      inputs.flat().filter(({ k }) => keysHere.has(k)),
    );
  });
}

async function oneRanksFaultFailsTheCallEverywhere(context: Context) {
  const isLast = context.rank === context.size - 1;
  const fail = (): never => {
    throw new RangeError("no good");
  };
  const cycle: Key[] = [];
  cycle.push(cycle);
  const same = <T>(x: T) => x;
  const drain = (options: any) => arrivals(shuffle(context, isLast ? [1, 1] : [], options));
  const cases: [() => Promise<unknown>, RegExp][] = [
    [() => sort(context, [1], { key: isLast ? fail : same }), /RangeError: no good/],
    [() => sort(context, isLast ? [{}] : [1]), /need a key/],
    [() => sort(context, isLast ? [1, undefined] : [1]), /a key must be .* not undefined/],
    [() => sort(context, isLast ? [cycle] : [1]), /nest 32 levels/],
    [() => sort(context, (isLast ? 7 : [1]) as never), /rows must be a list/],
    [() => sort(context, [1], (isLast ? same : {}) as never), /no comparator/],
    [() => sort(context, isLast ? [fail] : [], { key: () => 1 }), /send plain data/],
    [() => map(context, new Array(50).fill(0), isLast ? fail : same), /no good/],
    [() => map(context, [1], async () => fail()), /no good/],
    [() => map(context, [1], () => fail), /send plain data/],
    [() => map(context, [fail], same), /send plain data/],
    [() => map(context, undefined, same), /items must be a list/],
    [() => map(context, [1], isLast ? (undefined as never) : same), /work must be a function/],
    [() => drain({ to: () => context.size }), /the result of to must be an integer from 0/],
    [() => drain({ to: same, key: same }), /neither key nor combine/],
    [() => drain({ key: () => cycle }), /nest 32 levels/],
    [() => drain({ key: same, combine: fail }), /no good/],
    [() => drain({ key: same, combine: () => {} }), /combine must return the merged row/],
    [() => drain({ key: same, combine: async () => 1 }), /not a promise/],
  ];
  if (context.size > 1) {
    const mixed = () => sort(context, (isLast ? Int32Array.of(1) : Float64Array.of(1)) as never);
    cases.push([mixed, /rank 0 passed a Float64Array, but rank \d passed an? Int32Array/]);
  }
  for (const [call, message] of cases) await assert.rejects(call, message, `${call}`);
  await barrier(context);
}

export const scenarios = {
  sortsTypedArrays,
  sortsRowsStably,
  sortsLongRunsThatAreInOrderAlready,
  mapsInOrder,
  mapGivesEachRankOneOfAsManyItems,
  mapGoesOnAroundARankThatIsStuck,
  shufflesToTheNamedRank,
  combinesRowsOfOneKey,
  oneRanksFaultFailsTheCallEverywhere,
};
