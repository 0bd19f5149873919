/**
 * Times each algorithm of the selection table beside its rivals, in turns within one job:
 *
 *   rankwise run -n 8 packages/collectives/scripts/compare-algorithms.ts [SECONDS_A_TABLE = 10] [TABLE...]
 *
 * Where the ranks have no board, as over TCP, the rivals that need one are left out.
 */
import type { Context } from "@rankwise/messaging";
import { coreOf } from "@rankwise/messaging/internal";
import { allReduce, allToAll, barrier, reduce, reduceScatter } from "../src/index.js";
import { overrideSelection, type Selection } from "../src/selection.js";

const KIB = 1024;
const BATCH_MS = 5;

interface Contest {
  name: string;
  bytes: number[];
  rivals: Record<string, Partial<Selection>>;
  /** Every rival needs a board. */
  isOnBoard?: boolean;
  prepare(context: Context, length: number): (turn: number) => Promise<unknown>;
}

const choosing = (entry: keyof Selection, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { [entry]: () => name }]));
const setting = (entry: keyof Selection, rest: Partial<Selection>, ...values: number[]) =>
  Object.fromEntries(values.map((value) => [value, { ...rest, [entry]: value }]));

const summing =
  (call: (context: Context, own: Float64Array, into: Float64Array, turn: number) => unknown) =>
  (context: Context, length: number) => {
    const [own, into] = [new Float64Array(length), new Float64Array(length)];
    return async (turn: number) => call(context, own.fill(turn), into, turn);
  };
const sumForAll = summing((context, own, into) => allReduce(context, own, "sum", { into }));

function exchanging(context: Context, length: number): (turn: number) => Promise<unknown> {
  const parts = new Array(context.size).fill(new Float64Array(length));
  const into = new Float64Array(context.size * length);
  return (turn) => allToAll(context, parts.fill(parts[0].fill(turn)), { into });
}

const LENGTHS = [8, KIB, 4 * KIB, 16 * KIB, 64 * KIB, 256 * KIB, 1024 * KIB];
const CONTESTS: Contest[] = [
  {
    name: "allReduce",
    bytes: LENGTHS,
    rivals: choosing("allReduce", "board", "direct", "doubling", "tree", "pairwise", "halving"),
    prepare: sumForAll,
  },
  {
    name: "reduce",
    bytes: LENGTHS,
    rivals: choosing("reduce", "tree", "pairwise"),
    prepare: summing((context, own, into, turn) =>
      reduce(context, own, "sum", { into, root: turn % context.size }),
    ),
  },
  {
    name: "reduceScatter",
    bytes: LENGTHS,
    rivals: choosing("reduceScatter", "tree", "pairwise"),
    prepare: summing((context, own, into) => reduceScatter(context, own, "sum", { into })),
  },
  {
    name: "movement",
    bytes: [8, 256, 4 * KIB],
    rivals: choosing("movement", "board", "direct", "bundled"),
    prepare: exchanging,
  },
  {
    name: "parcelBytes",
    bytes: [64, 256, KIB, 4 * KIB],
    rivals: setting("parcelBytes", { movement: () => "bundled" }, 0, 4 * KIB),
    prepare: exchanging,
  },
  {
    name: "segmentBytes",
    bytes: [4096 * KIB],
    rivals: setting(
      "segmentBytes",
      { allReduce: () => "pairwise" },
      64 * KIB,
      256 * KIB,
      1024 * KIB,
    ),
    prepare: sumForAll,
  },
  {
    name: "wholeBytes",
    bytes: [KIB, 2 * KIB, 4 * KIB, 8 * KIB, 16 * KIB, 31 * KIB],
    rivals: { whole: { wholeBytes: () => Infinity }, pieces: { wholeBytes: () => 0 } },
    isOnBoard: true,
    prepare: sumForAll,
  },
  {
    name: "blockBytes",
    bytes: [1024 * KIB, 4096 * KIB],
    rivals: setting("blockBytes", {}, 32 * KIB, 64 * KIB, 128 * KIB),
    isOnBoard: true,
    prepare: sumForAll,
  },
  {
    name: "slotValueBytes",
    bytes: [KIB, 4 * KIB, 16 * KIB],
    rivals: setting("slotValueBytes", {}, 0, 32 * KIB),
    isOnBoard: true,
    prepare: exchanging,
  },
];

async function compare(context: Context, contest: Contest, seconds: number): Promise<void> {
  const hasBoard = coreOf(context).board !== undefined;
  if (contest.isOnBoard && !hasBoard) return;
  const slowest = (ms: number): Promise<number> => {
    overrideSelection(coreOf(context), {});
    return allReduce(context, ms, "max");
  };
  const rows = contest.bytes.map((bytes) => {
    const call = contest.prepare(context, bytes / 8);
    const rivals = Object.entries(contest.rivals).filter(([name]) => hasBoard || name !== "board");
    return rivals.map(([name, entries]) => ({ name, entries, call, times: [BATCH_MS] }));
  });
  for (const endMs = performance.now() + 1000 * seconds; ; ) {
    for (const { entries, call, times } of rows.flat()) {
      const calls = Math.max(2, Math.floor(BATCH_MS / times[times.length - 1]));
      overrideSelection(coreOf(context), entries);
      await barrier(context);
      const startMs = performance.now();
      for (let turn = 0; turn < calls; turn++) await call(turn);
      times.push((await slowest(performance.now() - startMs)) / calls);
    }
    if ((await slowest(performance.now() - endMs)) > 0) break;
  }
  if (context.rank > 0) return;
  console.log(`${contest.name} on ${context.size} ranks, µs a call`);
  for (const [i, row] of rows.entries()) {
    const shown = row.map(
      ({ name, times }) => `${name} ${Number(warmMicroseconds(times).toPrecision(3))}`,
    );
    console.log(`${String(contest.bytes[i]).padStart(9)} B: ${shown.join("  ")}`);
  }
}

/** The median of the later half: the compiler is at work in the earlier one. */
function warmMicroseconds(timesMs: number[]): number {
  const warm = timesMs.slice(timesMs.length >> 1).sort((a, b) => a - b);
  return 1000 * warm[warm.length >> 1];
}

export default async function (context: Context, [seconds = "10", ...names]: string[]) {
  for (const contest of CONTESTS) {
    if (names.length > 0 && !names.includes(contest.name)) continue;
    await compare(context, contest, Number(seconds));
  }
}
