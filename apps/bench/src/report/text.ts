/** Prints a table as aligned Markdown, which reads in a terminal and pastes into a page. */
import { median, type Spread } from "../statistics.js";
import {
  coldRatioOf,
  meanRatioOf,
  type Row,
  ratioOf,
  type Table,
  type Verdict,
  worstRatioOf,
} from "./results.js";

/** Three significant digits, or a whole number from 1,000 up. */
export function showNumber(value: number): string {
  if (Number.isInteger(value) || Math.abs(value) >= 999.5) {
    return Math.round(value).toLocaleString("en-US");
  }
  return value.toPrecision(3);
}

const showSamples = (samples: number[] | undefined, unit: string): string =>
  samples ? `${showNumber(median(samples))} ${unit}` : "";

function outcomeOf({ median, min, max }: Spread): string {
  if (median === 1) return "level";
  const outcome = median > 1 ? "SLOWER" : "faster";
  return min < 1 && max > 1 ? `${outcome}, not always` : outcome;
}

function ratioColumns(ratio: Spread | undefined, isContest: boolean): string[] {
  if (!ratio) return ["", "", ""];
  const { median, min, max } = ratio;
  const spread = min === max ? "" : `${showNumber(min)}–${showNumber(max)}`;
  return [showNumber(median), spread, isContest ? outcomeOf(ratio) : ""];
}

/** Aligns the lines under their header, and drops the columns that are empty. */
function layOut(header: string[], lines: string[][]): string[] {
  const columns = header.map((_, c) => c).filter((c) => lines.some((line) => line[c]));
  const widths = header.map((name, c) => Math.max(name.length, ...lines.map((l) => l[c].length)));
  const isText = (c: number): boolean => c === 0 || c === header.length - 1;
  const rule = widths.map((width, c) => (isText(c) ? "-" : ":").padStart(width, "-"));
  return [header, rule, ...lines].map((line) => {
    const padded = columns.map((c) => line[c][isText(c) ? "padEnd" : "padStart"](widths[c]));
    return `| ${padded.join(" | ")} |`;
  });
}

export function showVerdict({ target, value, met }: Verdict): string {
  if (value === undefined) return `- not judged: ${target}`;
  return `- ${met ? "met" : "MISSED"}: ${target} (${showNumber(value)})`;
}

/** One line for each contest that took turns. */
export function showSummary(tables: readonly Table[]): string {
  const lines = tables.flatMap(({ title, sides, rows }) => {
    const figures = [meanRatioOf(rows)?.median, worstRatioOf(rows), coldRatioOf(rows)];
    if (figures.includes(undefined)) return [];
    return [[title, ...(figures as number[]).map(showNumber), sides[1]]];
  });
  if (lines.length === 0) return "";
  const grid = layOut(["", "mean", "worst", "cold", "beside"], lines);
  return ["### Our time over the peer's", "", ...grid, ""].join("\n");
}

export function showTable(table: Table): string {
  const { title, sides, isContest, hasNoMean, rows, verdicts, notes = [] } = table;
  const lineOf = (row: Row): string[] => [
    row.label,
    showSamples(row.measured, row.unit),
    showSamples(row.reference, row.unit),
    ...ratioColumns(ratioOf(row), isContest),
  ];
  const lines = rows.map(lineOf);
  const mean = isContest && !hasNoMean && rows.length > 2 ? meanRatioOf(rows) : undefined;
  if (mean) lines.push(["geometric mean", "", "", ...ratioColumns(mean, true)]);
  const grid = layOut(["", ...sides, "ratio", "spread", "outcome"], lines);
  const blocks = [[`### ${title}`], rows.length > 0 ? grid : [], verdicts.map(showVerdict), notes];
  return blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : [])).join("\n");
}
