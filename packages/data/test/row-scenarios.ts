/** Seeded cases of sort, map and the shuffle's options, each against a serial computation. */
import assert from "node:assert/strict";
import type { Communicator, Key } from "@rankwise/runtime";

const SEEDS = Number(process.env.RANKWISE_TEST_ROW_SEEDS ?? 2);

/** Integers below `limit`. Every rank draws the same, and so knows the input of all. */
function diceOf(seed: number): (limit: number) => number {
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
async function expectPart(comm: Communicator, part: ArrayLike<unknown>, whole: any) {
  const lengths = (await comm.allGather(part.length)) as number[];
  const sum = (list: number[]) => list.reduce((a, b) => a + b, 0);
  const start = sum(lengths.slice(0, comm.rank));
  assert.equal(sum(lengths), whole.length);
  assert.deepEqual(part, whole.slice(start, start + part.length));
  const even = whole.length / comm.size;
  assert.ok(Math.abs(part.length - even) <= 1 + 0.07 * even, `parts of ${lengths}`);
}

async function* slowly<T>(rows: T[]): AsyncGenerator<T> {
  yield* rows;
}

async function sortsTypedArrays(comm: Communicator) {
  const odd = [Number.NaN, -0, 0, Infinity, -Infinity, 5e-324];
  await forSeeds(async (roll) => {
    for (const Type of [Float64Array, Float32Array, Int32Array, Uint8Array, BigInt64Array] as any) {
      const spread = [1, 3, 1e6][roll(3)];
      const inputs = inputsOf(comm.size, roll, () => {
        const number = roll(spread) - (spread >> 1);
        if (Type === BigInt64Array) return BigInt(number) + 2n ** 60n;
        return roll(2) === 0 ? odd[roll(odd.length)] : number;
      });
      const own = Type.from(inputs[comm.rank]) as Float64Array;
      await expectPart(comm, await comm.sort(own), Type.from(inputs.flat()).sort());
      assert.deepEqual(own, Type.from(inputs[comm.rank]));
      if (Type !== Int32Array) continue;
      const byDigit = Type.from(inputs.flat()).sort((a: number, b: number) => (a & 7) - (b & 7));
      await expectPart(comm, await comm.sort(own, { key: (x) => x & 7 }), byDigit);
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

async function sortsRowsStably(comm: Communicator) {
  await forSeeds(async (roll) => {
    for (const isMostlyEqual of [false, true]) {
      let id = 0;
      const inputs = inputsOf(comm.size, roll, () => {
        const rung = isMostlyEqual && roll(50) > 0 ? 4 : roll(LADDER.length);
        return { id: id++, rung, key: LADDER[rung][roll(LADDER[rung].length)] };
      });
      const expected = inputs.flat().sort((a, b) => a.rung - b.rung);
      const own = inputs[comm.rank];
      const part = await comm.sort(roll(2) ? own : slowly(own), { key: (row) => row.key });
      await expectPart(comm, part, expected);
      assert.ok(!own.includes(part[0]));
      const keys = (rows: typeof own) => rows.map((row) => row.key);
      await expectPart(comm, await comm.sort(keys(own)), keys(expected));
    }
  });
}

async function sortsLongRunsThatAreInOrderAlready(comm: Communicator) {
  const { rank, size } = comm;
  const rowsOf = (r: number) =>
    Array.from({ length: 300 }, (_, i) => `${9 - r}${1000 + i}`.padEnd(r === 0 ? 9000 : 5));
  const whole = Array.from({ length: size }, (_, r) => rowsOf(r)).flat();
  const pending = [comm.sort(rowsOf(rank)), comm.barrier()] as const;
  await expectPart(comm, (await Promise.all(pending))[0], whole.sort());
}

async function mapsInOrder(comm: Communicator) {
  await forSeeds(async (roll) => {
    for (const count of [0, 1, roll(20), 3000]) {
      const root = roll(comm.size);
      const padding = count < 20 && roll(2) ? 300_000 : 0;
      const items = Array.from({ length: count }, () => ({
        x: roll(99),
        text: "x".repeat(padding),
      }));
      const serial = ({ x, text }: (typeof items)[0], index: number) => [x * index, text];
      const done: number[] = [];
      const given = roll(2) ? items : slowly(items);
      const results = await comm.map(
        comm.rank === root ? given : undefined,
        (item, index) => {
          done.push(index);
          return index % 3 ? serial(item, index) : Promise.resolve(serial(item, index));
        },
        { root },
      );
      assert.deepEqual(results, comm.rank === root ? items.map(serial) : undefined);
      const all = ((await comm.allGather(done)) as number[][]).flat();
      assert.deepEqual(Int32Array.from(all).sort(), Int32Array.from(items.keys()));
    }
  });
}

async function mapGivesEachRankOneOfAsManyItems(comm: Communicator) {
  const items = Array.from({ length: comm.size }, (_, i) => i);
  const ranks = await comm.map(items, () => comm.rank);
  assert.deepEqual(ranks?.sort(), comm.rank === 0 ? items : undefined);
}

async function mapGoesOnAroundARankThatIsStuck(comm: Communicator) {
  if (comm.size === 1) return;
  for (const stuck of [0, 1]) {
    let doneCount = 0;
    // Its first task lasts until the other ranks have done all the rest.
    await comm.map(new Array(100).fill(0), async () => {
      doneCount++;
      if (comm.rank !== stuck) await comm.send(0, { to: stuck });
      else if (doneCount === 1) for (let i = 0; i < 99; i++) await comm.recv();
    });
    if (comm.rank === stuck) assert.equal(doneCount, 1);
  }
}

export async function arrivals<Row>(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[][] = [];
  for await (const batch of batches) rows.push(batch);
  return rows.flat();
}

async function shufflesToTheNamedRank(comm: Communicator) {
  await forSeeds(async (roll) => {
    const inputs = inputsOf(comm.size, roll, (from) => [from, roll(comm.size), roll(1e6)]);
    const rows = await arrivals(comm.shuffle(inputs[comm.rank], { to: (row) => row[1] }));
    const expected = inputs.flat().filter((row) => row[1] === comm.rank);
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

async function combinesRowsOfOneKey(comm: Communicator) {
  await forSeeds(async (roll) => {
    let id = 0;
    const inputs = inputsOf(comm.size, roll, () => ({ k: roll(DISTINCT.length), ids: [id++] }));
    const own = inputs[comm.rank];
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
    const plain = await arrivals(comm.shuffle(roll(2) ? own : slowly(own), { key }));
    const merged = await arrivals(comm.shuffle(reusingOneRow(), { key, combine }));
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

async function oneRanksFaultFailsTheCallEverywhere(comm: Communicator) {
  const isLast = comm.rank === comm.size - 1;
  const fail = (): never => {
    throw new RangeError("no good");
  };
  const cycle: Key[] = [];
  cycle.push(cycle);
  const same = <T>(x: T) => x;
  const drain = (options: any) => arrivals(comm.shuffle(isLast ? [1, 1] : [], options));
  const cases: [() => Promise<unknown>, RegExp][] = [
    [() => comm.sort([1], { key: isLast ? fail : same }), /RangeError: no good/],
    [() => comm.sort(isLast ? [{}] : [1]), /need a key/],
    [() => comm.sort(isLast ? [1, undefined] : [1]), /a key must be .* not undefined/],
    [() => comm.sort(isLast ? [cycle] : [1]), /nest 32 levels/],
    [() => comm.sort((isLast ? 7 : [1]) as never), /rows must be a list/],
    [() => comm.sort([1], (isLast ? same : {}) as never), /no comparator/],
    [() => comm.sort([1], { key: (isLast ? (a, b) => a - b : same) as never }), /no comparator/],
    [() => comm.sort(isLast ? [fail] : [], { key: () => 1 }), /send plain data/],
    [() => comm.map(new Array(50).fill(0), isLast ? fail : same), /no good/],
    [() => comm.map([1], async () => fail()), /no good/],
    [() => comm.map([1], () => fail), /send plain data/],
    [() => comm.map([fail], same), /send plain data/],
    [() => comm.map(undefined, same), /items must be a list/],
    [
      () => comm.map(new Array(50).fill(0), isLast ? (7 as never) : same),
      /work must be a function/,
    ],
    [() => drain({ to: () => comm.size }), /the result of to must be an integer from 0/],
    [() => drain({ to: same, key: same }), /neither key nor combine/],
    [() => drain({ key: () => cycle }), /nest 32 levels/],
    [() => drain({ key: same, combine: fail }), /no good/],
    [() => drain({ key: same, combine: () => {} }), /combine must return the merged row/],
    [() => drain({ key: same, combine: async () => 1 }), /not a promise/],
  ];
  if (comm.size > 1) {
    const mixed = () => comm.sort((isLast ? Int32Array.of(1) : Float64Array.of(1)) as never);
    cases.push([mixed, /rank 0 passed a Float64Array, but rank \d passed an? Int32Array/]);
  }
  for (const [call, message] of cases) await assert.rejects(call, message, `${call}`);
  await comm.barrier();
}

async function takesRowsThatAGeneratorFillsAgain(comm: Communicator) {
  function* rows() {
    const row = { n: 0, bytes: new Uint8Array(1) };
    for (const n of [3, 1, 2]) {
      row.n = row.bytes[0] = n;
      yield row;
    }
  }
  const doubled = await comm.map(rows(), ({ n, bytes }) => n + bytes[0]);
  assert.deepEqual(doubled, comm.rank === 0 ? [6, 2, 4] : undefined);
  const part = await comm.sort(rows(), { key: ({ n }) => n });
  const whole = [1, 2, 3].flatMap((n) => new Array(comm.size).fill(n));
  await expectPart(
    comm,
    part.map(({ bytes }) => bytes[0]),
    whole,
  );
}

export const scenarios = {
  takesRowsThatAGeneratorFillsAgain,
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
