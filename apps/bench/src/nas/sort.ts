/** The NAS integer sort: ten rounds of redistributing and ranking keys, and its verification. */
import type { Communicator } from "@rankwise/runtime";
import { generateKeys } from "./keys.js";

export interface Problem {
  keyCount: number;
  maxKey: number;
  /** Indices of keys, and how many keys are smaller than each before any round shifts that. */
  probes: readonly number[];
  smaller: readonly number[];
  /** In a round, the first three counts rise by this much and the others fall. */
  shift(round: number): number;
}

export const CLASSES: Record<string, Problem> = {
  S: {
    keyCount: 2 ** 16,
    maxKey: 2 ** 11,
    probes: [48427, 17148, 23627, 62548, 4431],
    smaller: [0, 18, 346, 64917, 65463],
    shift: (round) => round,
  },
  A: {
    keyCount: 2 ** 23,
    maxKey: 2 ** 19,
    probes: [2112377, 662041, 5336171, 3642833, 4250760],
    smaller: [104, 17523, 123928, 8288932, 8388264],
    shift: (round) => round - 1,
  },
};

export const ROUNDS = 10;
const BUCKETS = 1024;

/** Element k is how many of the keys, shifted right by `bits`, are below k. */
function countBelow(lists: readonly Int32Array[], bits: number, limit: number): Int32Array {
  const below = new Int32Array(limit + 1);
  for (const keys of lists) for (let i = 0; i < keys.length; i++) below[(keys[i] >> bits) + 1]++;
  for (let k = 0; k < limit; k++) below[k + 1] += below[k];
  return below;
}

/** Orders the keys by what is left of them after the shift. */
function place(lists: readonly Int32Array[], bits: number, below: Int32Array): Int32Array {
  const next = below.slice();
  const placed = new Int32Array(below[below.length - 1]);
  for (const keys of lists) {
    for (let i = 0; i < keys.length; i++) placed[next[keys[i] >> bits]++] = keys[i];
  }
  return placed;
}

/** Gives each rank a run of buckets that holds about its share of all keys. */
async function redistribute(
  comm: Communicator,
  keys: Int32Array,
  { keyCount, maxKey }: Problem,
): Promise<Int32Array[]> {
  const bits = Math.log2(maxKey / BUCKETS);
  const below = countBelow([keys], bits, BUCKETS);
  const belowEverywhere = await comm.allReduce(below, "sum");
  const bucketed = place([keys], bits, below);
  const cutAt = (rank: number): number =>
    below[belowEverywhere.findIndex((count) => count * comm.size >= keyCount * rank)];
  return comm.allToAll(
    Array.from({ length: comm.size }, (_, to) => bucketed.subarray(cutAt(to), cutAt(to + 1))),
  );
}

/** The sums of the keys and of their squares, which wrap, and their number. */
function checksumOf(keys: Int32Array): Int32Array {
  const sums = Int32Array.of(0, 0, keys.length);
  for (const key of keys) {
    sums[0] += key;
    sums[1] += Math.imul(key, key);
  }
  return sums;
}

/** Whether `sorted`, rank after rank, ascends and holds what `keys` do. */
export async function isSortOf(
  comm: Communicator,
  sorted: Int32Array,
  keys: Int32Array,
): Promise<boolean> {
  const largestBefore = (await comm.scan(sorted.at(-1) ?? 0, "max", { exclusive: true })) ?? 0;
  const ascends = sorted.every((key, i) => key >= (i === 0 ? largestBefore : sorted[i - 1]));
  const before = await comm.allReduce(checksumOf(keys), "sum");
  const after = await comm.allReduce(checksumOf(sorted), "sum");
  return comm.allReduce(ascends && before.every((sum, i) => sum === after[i]), "and");
}

export interface Outcome {
  /** The partial checks that held. */
  passed: number;
  failures: string[];
  seconds: number;
}

export async function integerSort(comm: Communicator, problem: Problem): Promise<Outcome> {
  const { keyCount, maxKey, probes } = problem;
  const { start, end } = comm.range(keyCount);
  const keys = generateKeys(start, end, maxKey);
  const isHere = (index: number): boolean => index >= start && index < end;
  const failures: string[] = [];
  let passed = 0;
  let received: Int32Array[] = [];
  let below: Int32Array = new Int32Array();

  await comm.barrier();
  const startMs = performance.now();
  for (let round = 1; round <= ROUNDS; round++) {
    if (isHere(round)) keys[round - start] = round;
    if (isHere(round + ROUNDS)) keys[round + ROUNDS - start] = maxKey - round;
    const probedHere = Int32Array.from(probes, (index) =>
      isHere(index) ? keys[index - start] : 0,
    );
    const probed = await comm.allReduce(probedHere, "sum");
    received = await redistribute(comm, keys, problem);
    below = countBelow(received, 0, maxKey);
    const smaller = await comm.allReduce(
      probed.map((key) => below[key]),
      "sum",
    );
    for (const [p, count] of smaller.entries()) {
      const expected = problem.smaller[p] + (p < 3 ? 1 : -1) * problem.shift(round);
      if (count === expected) passed++;
      else
        failures.push(`round ${round}: ${count} keys are below key ${probes[p]}, not ${expected}`);
    }
  }
  const seconds = await comm.allReduce((performance.now() - startMs) / 1000, "max");

  if (!(await isSortOf(comm, place(received, 0, below), keys))) {
    failures.push("the final keys are not the first ones in order");
  }
  return { passed, failures, seconds };
}
