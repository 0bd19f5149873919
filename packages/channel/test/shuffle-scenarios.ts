/** Shuffle scenarios for any number of ranks. Each runs on threads and on the simulated network. */
import assert from "node:assert/strict";
import { type Context, shuffle } from "@rankwise/channel";
import { agree, coreOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import type { Tools } from "../../../test/support/scenario.js";

const barrier = (context: Context) => agree(coreOf(context), Call.Barrier, new Uint8Array(0));
const itself = <T>(row: T) => row;
const range = (length: number) => Array.from({ length }, (_, i) => i);
const KILOBYTE = "x".repeat(1000);

async function collect<Row>(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of batches) {
    assert.ok(batch.length > 0);
    for (const row of batch) rows.push(row);
  }
  return rows;
}

async function allGather<T>(context: Context, value: T): Promise<T[]> {
  const ranks = range(context.size);
  const sends = ranks.map((to) => context.send(value, { to }));
  const received = await Promise.all(ranks.map((from) => context.recv<T>({ from })));
  await Promise.all(sends);
  return received.map(({ data }) => data);
}

const total = async (context: Context, count: number) =>
  (await allGather(context, count)).reduce((a, b) => a + b);

function* kilobytes(count: number, keyOf: (i: number) => number, onRow = () => {}) {
  for (let i = 0; i < count; i++) {
    onRow();
    yield { key: keyOf(i), pad: KILOBYTE };
  }
}

/** A key that goes to each rank. */
async function keysByRank(context: Context): Promise<number[]> {
  const [key] = await collect(shuffle(context, range(200), { key: itself }));
  return allGather(context, key);
}

export async function matchesSerialGrouping(context: Context) {
  const rowsOf = (from: number) =>
    range(from === 1 ? 0 : 9000 + from).map((i) => ({ user: `u${(i * i) % 997}`, from, i }));
  const mine = await collect(shuffle(context, rowsOf(context.rank), { key: (row) => row.user }));
  const users = new Set(mine.map((row) => row.user));
  const all = range(context.size).flatMap(rowsOf);
  // The sort is stable, so this checks each source's order too.
  assert.deepEqual(
    mine.sort((a, b) => a.from - b.from),
    all.filter((row) => users.has(row.user)),
  );
  assert.equal(await total(context, mine.length), all.length);
}

export async function keysMeetAsInAMap(context: Context) {
  const otherNaN = new Float64Array(new BigUint64Array([0xfff8000000000123n]).buffer)[0];
  const common = [1, 1n, "1", "", 0.5, 2 ** 40, -(2n ** 70n), "\ud800", Number.POSITIVE_INFINITY];
  const keys = [0, -0, Number.NaN, otherNaN, ...common];
  const mine = await collect(shuffle(context, keys, { key: itself }));
  assert.equal(await total(context, new Set(mine).size), new Set(keys).size);
  assert.equal(await total(context, mine.length), keys.length * context.size);
  const again = await collect(shuffle(context, keys.toReversed(), { key: itself }));
  assert.deepEqual(new Set(again), new Set(mine));
}

export async function noRowsAtAll(context: Context) {
  assert.deepEqual(await collect(shuffle<string>(context, [], { key: itself })), []);
}

export async function rowsAreCopiedWhenRead(context: Context) {
  function* reusing() {
    const flat = { i: 0 };
    const deep = { i: 0, bytes: new Uint8Array(1) };
    for (let i = 0; i < 50; i++) {
      flat.i = deep.i = deep.bytes[0] = i;
      yield* [flat, deep];
    }
  }
  const mine = await collect(shuffle(context, reusing(), { key: () => "same" }));
  const expected = range(50).flatMap((i) => [{ i }, { i, bytes: Uint8Array.of(i) }]);
  const byRow = (a: { i: number }, b: { i: number }) =>
    a.i - b.i || +("bytes" in a) - +("bytes" in b);
  const copies = range(mine.length > 0 ? context.size : 0).flatMap(() => expected);
  assert.deepEqual(mine.sort(byRow), copies.sort(byRow));
  assert.equal(await total(context, mine.length), 100 * context.size);
}

export async function aRowLargerThanTheWindowKeepsItsPlace(context: Context) {
  const rows = context.rank === 0 ? ["a", "b".repeat(1_500_000), "c"] : [];
  const mine = await collect(shuffle(context, rows, { key: () => 7 }));
  if (mine.length > 0) assert.deepEqual(mine, ["a", "b".repeat(1_500_000), "c"]);
  assert.equal(await total(context, mine.length), 3);
}

export async function aStalledSourceStillDeliversWhatItGave(context: Context) {
  const key = (await keysByRank(context))[context.rank];
  let onSeen = () => {};
  const seen = new Promise<void>((resolve) => {
    onSeen = resolve;
  });
  async function* source() {
    yield "first";
    await seen;
    yield "second";
  }
  const batches = [];
  for await (const batch of shuffle(context, source(), { key: () => key })) {
    batches.push(batch);
    onSeen();
  }
  assert.deepEqual(batches, [["first"], ["second"]]);
}

export async function aSlowConsumerSlowsTheSource(context: Context, { sleep }: Tools) {
  const key = (await keysByRank(context))[context.size - 1];
  let read = 0;
  const rows = kilobytes(
    3000,
    () => key,
    () => read++,
  );
  const batches = shuffle(context, rows, { key: (row) => row.key });
  // The consumer's rank must wait in no other call here, or it would buffer.
  await sleep(context.rank === context.size - 1 ? 150 : 30);
  if (context.rank === context.size - 1) assert.ok(read * 1000 <= 2 ** 20 + 65_536, `${read} rows`);
  assert.equal(await total(context, (await collect(batches)).length), 3000 * context.size);
}

export async function collectivesInsideTheLoop(context: Context) {
  const keys = await keysByRank(context);
  // Other ranks get their first batch only after far more than a window has gone to rank 0.
  const rows = kilobytes(2500 + context.size, (i) => keys[Math.max(0, i - 2500)]);
  let count = 0;
  for await (const batch of shuffle(context, rows, { key: (row) => row.key })) {
    if (count === 0) await barrier(context);
    count += batch.length;
  }
  assert.equal(count, (context.rank === 0 ? 2501 : 1) * context.size);
}

export async function twoShufflesReadInOppositeOrders(context: Context) {
  const count = 1300 * context.size;
  const start = () => shuffle(context, kilobytes(count, itself), { key: (row) => row.key });
  const both = [start(), start()];
  await barrier(context);
  if (context.rank % 2 === 1) both.reverse();
  const counts = [(await collect(both[0])).length, (await collect(both[1])).length];
  assert.equal(counts[0], counts[1]);
  assert.equal(await total(context, counts[0]), count * context.size);
}

export async function oneShuffleFeedsAnother(context: Context) {
  async function* flatten() {
    for await (const batch of shuffle(context, range(3000), { key: itself })) yield* batch;
  }
  const mine = await collect(shuffle(context, flatten(), { key: (row) => row % 10 }));
  assert.equal(mine.length, new Set(mine.map((row) => row % 10)).size * 300 * context.size);
  assert.equal(await total(context, mine.length), 3000 * context.size);
}

export async function leavingEarlyStillSends(context: Context) {
  const keys = await keysByRank(context);
  let read = 0;
  let count = 0;
  const rows = kilobytes(
    1500 * context.size,
    (i) => keys[i % context.size],
    () => read++,
  );
  for await (const batch of shuffle(context, rows, { key: (row) => row.key })) {
    if (context.rank === 0) break;
    count += batch.length;
  }
  assert.equal(read, 1500 * context.size);
  assert.equal(count, context.rank === 0 ? 0 : 1500 * context.size);
}

export async function aThrowFailsEveryRank(context: Context) {
  const isCulprit = context.rank === context.size - 1;
  const fail = (): never => {
    throw Object.assign(new RangeError("bad row"), { code: "E_ROW" });
  };
  const expected = { name: "RangeError", message: "bad row", code: "E_ROW" };
  let isClosed = false;
  function* source(throwsAt: number) {
    try {
      for (let i = 0; i < 30_000; i++) yield isCulprit && i === throwsAt ? fail() : i;
    } finally {
      isClosed = true;
    }
  }
  async function* slowly() {
    yield* source(100);
  }
  const key = (row: number) => (isCulprit && row === 20_000 ? fail() : row);
  await assert.rejects(collect(shuffle(context, source(-1), { key })), expected);
  await barrier(context);
  if (isCulprit) assert.ok(isClosed);
  await assert.rejects(collect(shuffle(context, source(20_000), { key: itself })), expected);
  await assert.rejects(collect(shuffle(context, isCulprit ? slowly() : [], { key })), expected);
  await assert.rejects(shuffle(context, source(0), { key }).return?.() as Promise<0>, expected);
  await noRowsAtAll(context);
}

export async function badArgumentsFailEveryRank(context: Context) {
  const refused = async (rows: any, options: any, message: RegExp) => {
    const batches =
      context.rank === 0 ? shuffle(context, rows, options) : shuffle(context, [1], { key: itself });
    await assert.rejects(collect(batches), { code: "ERR_INVALID_ARGUMENT", message });
  };
  await refused(5, { key: itself }, /Rank 0, shuffle.*rows must be an Iterable/);
  await refused([1], undefined, /key must be a function/);
  await refused([1], { key: itself, timeout: -1 }, /timeout must be/);
  await refused([{}], { key: (row: any) => row.user }, /a key must be .* not undefined/);
  await refused([{ f() {} }], { key: () => 1 }, /send plain data/);
  await refused([Symbol("s")], { key: () => 1 }, /send plain data/);
  const batches = shuffle(context, [1], { key: itself });
  await collect(batches);
  await assert.rejects(collect(batches), { message: /only once/ });
}

export async function aSignalEndsAnEndlessShuffleEverywhere(context: Context, { sleep }: Tools) {
  const controller = new AbortController();
  async function* endless() {
    for (let i = 0; ; i++) {
      if (context.rank === 0 && i === 3) controller.abort();
      yield await sleep(1).then(() => i);
    }
  }
  const batches = shuffle(context, endless(), { key: itself, signal: controller.signal });
  await assert.rejects(collect(batches), { code: "ERR_ABORTED" });
}
