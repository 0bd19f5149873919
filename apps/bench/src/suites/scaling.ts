/** How time and memory grow with message size, queue length and ranks. */
import { MIB, showBytes } from "../cells/cell.js";
import { figuresOf, rankwise } from "../programs.js";
import type { Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { alternate } from "../statistics.js";
import { compare } from "./compare.js";
import type { Settings, Suite } from "./suite.js";

const cellsWithMemory = (ranks: number, cellMs: number, ...cells: string[]) =>
  rankwise(["-n", String(ranks)], "src/jobs/cells.ts", ["--memory", cellMs, ...cells]);

function bySize({ rounds, cellMs, quick }: Settings): Table {
  const bytes = quick ? MIB : 16 * MIB;
  const rows = ["ping-pong", "all-reduce"].flatMap((operation) =>
    compare(
      rounds,
      [
        [`${operation}, time`, "µs"],
        [`${operation}, peak memory`, "MiB"],
      ],
      [
        cellsWithMemory(2, cellMs, `${operation}:${10 * bytes}`),
        cellsWithMemory(2, cellMs, `${operation}:${bytes}`),
      ],
    ),
  );
  return {
    title: "Ten times the message size, on 2 threads",
    sides: [showBytes(10 * bytes), showBytes(bytes)],
    isContest: false,
    rows,
    verdicts: [],
    notes: ["Peak memory is the whole process's, with the job's own four arrays of that size."],
  };
}

function byQueueLength({ rounds, quick }: Settings): Table {
  const count = quick ? 1000 : 10_000;
  const rows = ["unmatched", "posted"].flatMap((kind) => {
    const job = (length: number) => rankwise(["-n", "2"], "src/jobs/queues.ts", [kind, length]);
    return compare(
      rounds,
      [
        [`${kind}, time`, "ms"],
        [`${kind}, memory held`, "MiB"],
      ],
      [job(10 * count), job(count)],
    );
  });
  return {
    title: "Ten times the queued messages, matched in reverse order, on 2 threads",
    sides: [showNumber(10 * count), showNumber(count)],
    isContest: false,
    rows,
    verdicts: [],
  };
}

function byRanks({ rounds, cellMs, quick }: Settings): Table {
  const counts = quick ? [2, 4] : [2, 4, 8, 16, 32, 64];
  const job = (ranks: number) => () =>
    figuresOf(cellsWithMemory(ranks, cellMs, "all-reduce:8", "all-to-all:1024"));
  const [two, ...more] = alternate(rounds, counts.map(job));
  const figures = [
    ["all-reduce 8 B", "µs"],
    ["all-to-all 1 KiB", "µs"],
    ["peak memory", "MiB"],
  ];
  const rows = figures.flatMap(([name, unit], f) =>
    more.map((samples, i) => {
      const label = `${name}, ${counts[i + 1]} ranks`;
      return { label, unit, measured: samples[f], reference: two[f] };
    }),
  );
  return {
    title: "More threads",
    sides: ["that many ranks", "2 ranks"],
    isContest: false,
    rows,
    verdicts: [],
    notes: ["Ranks beyond the number of cores take turns, so time follows the work of all ranks."],
  };
}

export const SCALING: Suite = {
  name: "scaling",
  summary: "Time and memory by message size, queue length and ranks",
  run: (settings) => [bySize(settings), byQueueLength(settings), byRanks(settings)],
};
