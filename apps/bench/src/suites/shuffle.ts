/** The shuffle: its speed beside `postMessage`, its growth, and its memory. */
import { pathOf, rankwise } from "../programs.js";
import { judge, ratioOf, speedUpOf, type Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { compare } from "./compare.js";
import type { Settings, Suite } from "./suite.js";

/**
 * The budget that the channel's README states: P × (2W + 4B) with P = 2, W = 1 MiB and B = 64 KiB,
 * plus the batch in hand, encoded and decoded.
 */
const BUDGET_MIB = 2 * (2 + 4 / 16) + 2 / 16;

const shuffleRows = (count: number) => rankwise(["-n", "2"], "src/jobs/shuffle-rows.ts", [count]);
const rowCount = (quick: boolean): number => (quick ? 20_000 : 2_000_000);

function besidePostMessage({ rounds, quick }: Settings): Table {
  const count = rowCount(quick);
  const peer = { argv: [process.execPath, pathOf("dist/peers/route-rows.js"), String(count)] };
  const rows = compare(rounds, [[`${showNumber(count)} rows`, "ms"]], [shuffleRows(count), peer]);
  return {
    title: "Shuffling flat rows on 2 threads",
    sides: ["Rankwise", "postMessage through the main thread"],
    isContest: true,
    rows,
    verdicts: [judge("times as fast", speedUpOf(rows[0]), "≥", 2)],
  };
}

function byRows({ rounds, quick }: Settings): Table {
  const count = rowCount(quick);
  const rows = compare(rounds, [["time", "ms"]], [shuffleRows(10 * count), shuffleRows(count)]);
  return {
    title: "Shuffling ten times the rows",
    sides: [`${showNumber(10 * count)} rows`, `${showNumber(count)} rows`],
    isContest: false,
    rows,
    verdicts: [judge("ratio", ratioOf(rows[0])?.median, "≤", 12)],
  };
}

function toSlowConsumer({ quick }: Settings): Table {
  const megabytes = quick ? 40 : 2000;
  const job = (size: number) => rankwise(["-n", "2"], "src/jobs/slow-consumer.ts", [size]);
  // One round, since memory does not drift as speed does.
  const rows = compare(
    1,
    [
      ["most held by a rank", "MiB"],
      ["peak resident, whole process", "MiB"],
    ],
    [job(megabytes), job(megabytes / 10)],
  );
  return {
    title: "Shuffling to slow consumers on 2 threads: memory above the start",
    sides: [`${showNumber(megabytes)} MB`, `${showNumber(megabytes / 10)} MB`],
    isContest: false,
    rows,
    verdicts: [judge("MiB held by a rank", rows[0].measured[0], "≤", BUDGET_MIB)],
    notes: ["Held memory is read after a collection, 20 times. Resident memory includes garbage."],
  };
}

export const SHUFFLE: Suite = {
  name: "shuffle",
  summary: "Flat rows beside postMessage, ten times the rows, and 2 GB to slow consumers",
  run: (settings) => [besidePostMessage(settings), byRows(settings), toSlowConsumer(settings)],
};
