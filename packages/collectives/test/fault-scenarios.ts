/** What the calls do when something is wrong. Each scenario runs on every rank of three or more. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import type { Tools } from "../../../test/support/scenario.js";
import {
  allGather,
  allReduce,
  allToAll,
  barrier,
  CALLS,
  gather,
  reduce,
  reduceScatter,
  scan,
  scatter,
} from "./calls.js";
import { ALGORITHMS, force } from "./cases.js";

const ones = (length: number) => new Float64Array(length).fill(1);
const MISMATCH = { code: "ERR_MISMATCH" };

async function assertSound(context: Context): Promise<void> {
  assert.equal(await allReduce(context, 1, "sum"), context.size);
}

/** The last rank makes the odd call. No rank gets a value, and `into` stays as it was. */
function disagreeing(
  odd: (context: Context) => Promise<unknown>,
  message: RegExp,
  algorithm = "doubling",
) {
  return async (context: Context) => {
    const into = new Float64Array(4000);
    force(context, "allReduce", algorithm);
    const isOdd = context.rank === context.size - 1;
    const call = isOdd ? odd(context) : allReduce(context, ones(4000), "sum", { into });
    await assert.rejects(call, { ...MISMATCH, message });
    assert.deepEqual(into, new Float64Array(4000));
  };
}

const shorter = (context: Context) => allReduce(context, ones(3999), "sum");
export const otherCall = disagreeing((c) => barrier(c), /allReduce.*barrier/);
export const otherOp = disagreeing((c) => allReduce(c, ones(4000), "max"), /"sum".*"max"/);
export const otherType = disagreeing(
  (c) => allReduce(c, new Int32Array(4000), "sum"),
  /Float64Array.*Int32Array/,
);
export const otherLengthDoubling = disagreeing(shorter, /4000.*3999/);
export const otherLengthDirect = disagreeing(shorter, /4000.*3999/, "direct");
export const otherLengthHalving = disagreeing(shorter, /4000.*3999/, "halving");
export const otherLengthPairwise = disagreeing(shorter, /4000.*3999/, "pairwise");
export const otherLengthTree = disagreeing(shorter, /4000.*3999/, "tree");
export const otherLengthBoard = disagreeing(shorter, /4000.*3999/, "board");

export async function lengthsThatChooseOtherAlgorithms(context: Context) {
  await assert.rejects(allReduce(context, ones(context.rank ? 1 : 50_000), "sum"), MISMATCH);
}

export async function numberAndBigint(context: Context) {
  await assert.rejects(allReduce(context, context.rank ? 1 : 1n, "sum"), MISMATCH);
}

export async function otherRoot(context: Context) {
  const call = reduce(context, 1, "sum", { root: context.rank === 1 ? 2 : 0 });
  // A rank that only sends learns of it in a later call.
  const later = call.then((result) => {
    assert.equal(result, undefined);
    return barrier(context);
  });
  await assert.rejects(later, { ...MISMATCH, message: /root: \d.*root: \d/ });
}

/** Rank 1's piece has the same length either way, and another start. */
function otherCounts(others: number[]) {
  return async (context: Context) => {
    const rest = new Array(context.size - 3).fill(2);
    const counts = [...(context.rank === 1 ? [3, 2, 1] : others), ...rest];
    const call = reduceScatter(context, ones(2 * context.size), "sum", { counts });
    await assert.rejects(call, MISMATCH);
  };
}
export const unevenCountsDiffer = otherCounts([1, 2, 3]);
export const unevenAndEvenCounts = otherCounts([2, 2, 2]);

export async function aBadIntoFailsOnlyItsRank(context: Context) {
  const { rank, size } = context;
  const misfits = { ERR_TRUNCATED: new Float64Array(1), ERR_MISMATCH: new Int32Array(50_000) };
  for (const [call, algorithms] of Object.entries(ALGORITHMS)) {
    for (const algorithm of algorithms) {
      for (const [code, into] of Object.entries(misfits)) {
        for (const value of [ones(2 * size), ones(9000)]) {
          force(context, call, algorithm);
          const input =
            call === "scatter" || call === "allToAll" ? new Array(size).fill(value) : value;
          const args = /educe|scan/.test(call) ? [input, "sum"] : [input];
          const result = CALLS[call](context, ...args, { root: 1, ...(rank === 1 && { into }) });
          await (rank === 1 ? assert.rejects(result, { code }, `${call} ${algorithm}`) : result);
          assert.ok(into.every((element) => element === 0));
        }
      }
    }
  }
  await assertSound(context);
}

export async function intoIsIgnoredWithoutAResult(context: Context) {
  const { rank } = context;
  const bad = { into: "no array" as never };
  await gather(context, 1, rank === 0 ? {} : bad);
  await reduce(context, ones(2), "sum", rank === 0 ? {} : bad);
  const prefix = await scan(context, 1, "sum", { exclusive: true, ...(rank === 0 && bad) });
  assert.equal(prefix, rank === 0 ? undefined : rank);
}

export async function badArgumentsFailEveryRank(context: Context) {
  const { size } = context;
  const sum = () => allReduce(context, 1, "sum");
  const calls: [RegExp, () => Promise<unknown>][] = [
    [/op must be one of/, () => allReduce(context, 1, "mean" as never)],
    [/bitwise/, () => allReduce(context, ones(1), "xor")],
    [/needs a number/, () => scan(context, "1" as never, "sum")],
    [/exclusive must be/, () => scan(context, 1, "sum", { exclusive: 1 as never })],
    [/root must be/, () => reduce(context, 1, "sum", { root: size })],
    [/parts must be a list of/, () => allToAll(context, [1])],
    [/parts must be a list of/, () => scatter(context, undefined)],
    [/counts cuts up/, () => scatter(context, [...ones(size)], { counts: [size] })],
    [/counts cuts up/, () => allToAll(context, [...ones(size)] as never, { counts: [size] })],
    [/send plain data/, () => allGather(context, () => 1)],
    [/into must be/, () => allGather(context, 1, { into: [] as never })],
    [/must be a typed array/, () => reduceScatter(context, 1 as never, "sum")],
    [/add up/, () => reduceScatter(context, ones(1), "sum", { counts: new Array(size).fill(1) })],
    [/timeout must be/, () => barrier(context, { timeout: -1 })],
  ];
  for (const [message, call] of calls) {
    const result = context.rank === 0 ? call() : barrier(context);
    await assert.rejects(result, { code: "ERR_INVALID_ARGUMENT", message });
    assert.equal(await sum(), size);
  }
  await assert.rejects(barrier({} as never), /expected a Communicator/);
}

export async function aThrowingOpFailsEveryRank(context: Context) {
  const op = (): number => {
    throw new RangeError("no merge");
  };
  for (const algorithm of ["direct", "doubling", "tree"]) {
    force(context, "allReduce", algorithm);
    await assert.rejects(allReduce(context, 1, op), { name: "RangeError", message: "no merge" });
    await assertSound(context);
  }
  const shrink = (left: Float64Array) => left.subarray(1);
  await assert.rejects(
    reduceScatter(context, ones(8), shrink),
    /op must return a Float64Array of 8/,
  );
}

export async function aSignalFailsTheCommunicator(context: Context, { sleep }: Tools) {
  const { rank, size } = context;
  const controller = new AbortController();
  const aborted = { code: "ERR_ABORTED" };
  if (rank === 1) {
    await assert.rejects(context.recv({ from: 0 }), aborted);
  } else {
    const options = { into: new Float64Array(20_000 * size), signal: controller.signal };
    const lists = assert.rejects(allGather(context, ones(20_000), options), aborted);
    const sums = assert.rejects(allReduce(context, ones(20_000), "sum"), aborted);
    if (rank === 0) await sleep(5).then(() => controller.abort());
    await Promise.all([lists, sums]);
  }
  await assert.rejects(barrier(context), aborted);
}

export async function aTimeoutNamesWhoIsMissing(context: Context) {
  const options = context.rank === 0 ? { timeout: 5 } : {};
  const call = context.rank === 1 ? context.recv({ from: 0 }) : barrier(context, options);
  await assert.rejects(call, { code: "ERR_TIMEOUT", message: /ranks? (0, )?1\b.* not arrived/ });
}

export async function nobodyLeavesABarrierEarly(context: Context, { sleep }: Tools) {
  const { rank, size } = context;
  for (let late = 0; late < size; late++) {
    if (rank === late) {
      await sleep(3);
      await assert.rejects(context.probe({ tag: late, timeout: 0 }), { code: "ERR_TIMEOUT" });
    }
    await barrier(context);
    if (rank !== late) await context.send(0, { to: late, tag: late });
    else for (let i = 1; i < size; i++) await context.recv({ tag: late });
  }
}

export async function valuesAreTakenAtTheCall(context: Context) {
  const { rank, size } = context;
  const value = { ranks: [rank] };
  const lists = allGather(context, value);
  const merged = allReduce(context, value, (a, b) => ({ ranks: [...a.ranks, ...b.ranks] }));
  value.ranks = [];
  const ranks = [...Array(size).keys()];
  assert.deepEqual(await merged, { ranks });
  assert.deepEqual(
    (await lists).flatMap((each) => each.ranks),
    ranks,
  );
}

export async function oneIntoServesChangingLengths(context: Context) {
  const { rank, size } = context;
  const into = new Float64Array(4 * size);
  for (const round of [0, 0, 1, 2, 2]) {
    const rowOf = (r: number) => new Float64Array((r + round) % 4).fill(r + 1);
    const rows = await allGather(context, rowOf(rank), { into });
    assert.deepEqual(rows, [...Array(size).keys()].map(rowOf));
    rows.reverse();
  }
}

export async function aThousandCallsInFlight(context: Context) {
  const { rank, size } = context;
  const calls = Array.from({ length: 1000 }, (_, i) =>
    i % 2 ? allReduce(context, i, "sum") : scan(context, i, "sum"),
  );
  const expected = calls.map((_, i) => i * (i % 2 ? size : rank + 1));
  assert.deepEqual(await Promise.all(calls), expected);
}
