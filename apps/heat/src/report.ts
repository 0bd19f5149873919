/** What rank 0 prints. Standard output is the same on any number of ranks. */
import type { Reading } from "./probes.js";

const BAR_WIDTH = 30;
const REDRAW_MS = 80;
const CLEAR_LINE = "\x1b[K";
let drawnMs = -Infinity;

export function showProgress(step: number, steps: number, change: number): void {
  if (!process.stderr.isTTY || performance.now() - drawnMs < REDRAW_MS) return;
  drawnMs = performance.now();
  const bar = "█".repeat(Math.round((BAR_WIDTH * step) / steps)).padEnd(BAR_WIDTH, "░");
  const text = `${bar} step ${step}/${steps}, change ${change.toPrecision(2)} °C`;
  process.stderr.write(`${text}${CLEAR_LINE}\r`);
}

export function printStop(step: number, checkpoint: string | undefined): void {
  const rest =
    checkpoint === undefined
      ? "With no --checkpoint, the work is lost."
      : "Run the same command to go on.";
  console.error(`${process.stderr.isTTY ? CLEAR_LINE : ""}Stopped at step ${step}. ${rest}`);
}

interface Results {
  shape: number[];
  dims: readonly number[];
  step: number;
  change: number;
  steppingMs: number;
  readings: Reading[];
  written: string[];
  save: string | undefined;
}

export function printResults(results: Results): void {
  const { shape, dims, step, change, steppingMs, readings, written, save } = results;
  const across = ([rows, columns]: readonly number[]): string => `${columns}×${rows}`;
  const time = `Stepping took ${(steppingMs / 1000).toFixed(3)} s on ${across(dims)} ranks.`;
  console.error(process.stderr.isTTY ? CLEAR_LINE + time : time);
  const last = step > 0 ? `; largest change in the last: ${change.toPrecision(3)} °C` : "";
  console.log(`${across(shape)} cells, ${step} ${step === 1 ? "step" : "steps"}${last}`);
  const printRow = (...cells: (string | number)[]): void =>
    console.log(cells.map((cell) => String(cell).padStart(8)).join(""));
  if (readings.length > 0) printRow("probe", "x", "y", "°C");
  for (const [probe, { x, y, celsius }] of readings.entries()) {
    printRow(probe, Math.round(x), Math.round(y), celsius.toFixed(3));
  }
  if (written.length > 1) console.log(`Wrote ${written.length - 1} snapshots, from ${written[0]}`);
  console.log(`Wrote ${written.at(-1)}`);
  if (save !== undefined) console.log(`Wrote ${save}`);
}
