/** How steps and memory grow with the number of ranks. Two cores cannot show that, so it is simulated. */
import type { Growth } from "../count-growth.js";
import { pathOf, run } from "../programs.js";
import { judge, type Row, type Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import type { Suite } from "./suite.js";

const HEAP_FLAG = "--max-old-space-size=4096";

function simulate(ranks: number): Growth {
  const argv = [process.execPath, HEAP_FLAG, pathOf("dist/count-growth.js"), String(ranks)];
  return JSON.parse(run({ argv }).stdout);
}

const countRow = (label: string, unit: string, count: number, reference: number): Row => ({
  label,
  unit,
  measured: [count],
  reference: [reference],
});

function stepsTable(sizes: number[], results: Growth[]): Table {
  const rows = Object.keys(results[0].calls).flatMap((name) =>
    sizes.map((size, i) => {
      const label = `${name}, ${showNumber(size)} ranks`;
      return countRow(label, "steps", results[i].calls[name].steps, Math.log2(size));
    }),
  );
  const mostPerDoubling = (figure: "steps" | "frames"): number =>
    Math.max(
      ...sizes.flatMap((size, i) =>
        Object.values(results[i].calls).map((call) => call[figure] / Math.log2(size)),
      ),
    );
  return {
    title: "Simulated: steps of collectives on one number, with a host for each rank",
    sides: ["longest chain of frames", "log2 P"],
    isContest: false,
    rows,
    verdicts: [
      judge("steps over log2 P", mostPerDoubling("steps"), "≤", 2),
      judge("frames of the busiest rank over log2 P", mostPerDoubling("frames"), "≤", 2),
    ],
    notes: [
      "All-gather, all-to-all and split give each rank P values, so their work cannot be logarithmic.",
    ],
  };
}

function memoryTable(sizes: number[], results: Growth[]): Table {
  const totals = results.map(({ startKiB, addedKiB }) => startKiB + addedKiB);
  const rows = sizes.flatMap((size, i) => [
    countRow(
      `at the start, ${showNumber(size)} ranks`,
      "KiB",
      results[i].startKiB,
      results[0].startKiB,
    ),
    countRow(`after those calls, ${showNumber(size)} ranks`, "KiB", totals[i], totals[0]),
  ]);
  const last = sizes.length - 1;
  const logarithmic = Math.log2(sizes[last]) / Math.log2(sizes[0]);
  return {
    title: "Simulated: the memory of one rank",
    sides: ["that many ranks", `${showNumber(sizes[0])} ranks`],
    isContest: false,
    rows,
    verdicts: [judge("growth, held to that of log P:", totals[last] / totals[0], "≤", logarithmic)],
    notes: ["The mean over ranks, with the simulator's own state. Real links add their buffers."],
  };
}

export const GROWTH: Suite = {
  name: "growth",
  summary: "Steps and memory for each rank, up to 4,096 simulated ranks",
  run({ quick }) {
    const sizes = quick ? [16, 128] : [256, 1024, 4096];
    const results = sizes.map(simulate);
    return [stepsTable(sizes, results), memoryTable(sizes, results)];
  },
};
