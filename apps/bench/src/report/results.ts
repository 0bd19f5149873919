/** What a run gives, as `--json` saves it. It holds every sample, so figures can be worked out again. */
import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, release, totalmem, type } from "node:os";
import { geometricMean, pairedRatio, rangeOf, type Spread } from "../statistics.js";

export interface Row {
  label: string;
  unit: string;
  /** One sample a round, or a turn. Less is better. */
  measured: number[];
  /** What it is compared with, from the same rounds. */
  reference?: number[];
  /** The ratio at the first turn of each round, before V8 has compiled anything. */
  coldRatios?: number[];
}

export interface Verdict {
  /** What is judged, and the bound. */
  target: string;
  value?: number;
  /** Left out when the figure could not be had: a peer is missing, or `--only` dropped its cells. */
  met?: boolean;
}

export interface Table {
  title: string;
  /** The names of the measured side and of the reference. */
  sides: [string, string];
  /** Whether the reference is a rival, so that a ratio above 1 is a loss. */
  isContest: boolean;
  /** Set where rows overlap, so that their mean would say nothing. */
  hasNoMean?: boolean;
  rows: Row[];
  verdicts: Verdict[];
  notes?: string[];
}

export interface Results {
  command: string;
  date: string;
  machine: string;
  tables: Table[];
}

/** A later table takes the place of an earlier one of the same title. */
export function joinResults(runs: readonly Results[]): Results {
  const distinct = (texts: string[]): string => [...new Set(texts)].join(" and ");
  const tables = new Map(runs.flatMap((run) => run.tables).map((table) => [table.title, table]));
  return {
    command: distinct(runs.map(({ command }) => command)),
    date: runs[runs.length - 1].date,
    machine: distinct(runs.map(({ machine }) => machine)),
    tables: [...tables.values()],
  };
}

export function ratioOf({ measured, reference }: Row): Spread | undefined {
  return reference && pairedRatio(measured, reference);
}

/** The geometric mean of the rows' median ratios, within the range of the means of one round. */
export function meanRatioOf(rows: readonly Row[]): Spread | undefined {
  if (rows.length === 0 || !rows.every((row) => row.reference)) return undefined;
  const byRound = rows[0].measured.map((_, round) =>
    geometricMean(rows.map((row) => row.measured[round] / (row.reference as number[])[round])),
  );
  const median = geometricMean(rows.map((row) => (ratioOf(row) as Spread).median));
  return { median, ...rangeOf(byRound) };
}

export function worstRatioOf(rows: readonly Row[]): number | undefined {
  const ratios = rows.flatMap((row) => ratioOf(row)?.median ?? []);
  return ratios.length > 0 ? Math.max(...ratios) : undefined;
}

export function coldRatioOf(rows: readonly Row[]): number | undefined {
  const ratios = rows.flatMap((row) => row.coldRatios ?? []);
  return ratios.length > 0 ? geometricMean(ratios) : undefined;
}

const HOLDS = {
  "≤": (value: number, bound: number) => value <= bound,
  "<": (value: number, bound: number) => value < bound,
  "≥": (value: number, bound: number) => value >= bound,
};

export function judge(
  subject: string,
  value: number | undefined,
  relation: keyof typeof HOLDS,
  bound: number,
): Verdict {
  const target = `${subject} ${relation} ${bound}`;
  return value === undefined ? { target } : { target, value, met: HOLDS[relation](value, bound) };
}

/** How many times as fast as its reference a row is. */
export function speedUpOf(row: Row | undefined): number | undefined {
  return row?.reference && pairedRatio(row.reference, row.measured).median;
}

export function describeMachine(): string {
  let hugePages = "";
  try {
    const setting = readFileSync("/sys/kernel/mm/transparent_hugepage/enabled", "utf8");
    hugePages = `, huge pages: ${setting.match(/\[(\w+)\]/)?.[1]}`;
  } catch {
    // Only Linux has this setting.
  }
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${hardware}, ${memory}; ${type()} ${release()} ${arch()}${hugePages}; Node ${process.version}`;
}
