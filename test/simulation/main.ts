/** Runs the trials of seeds FIRST to FIRST + COUNT - 1. Prints each failure, and then a summary. */
import { Trial } from "./trial.js";

const [first, count] = process.argv.slice(2).map(Number);
const summary = { programs: 0, failures: 0, mostRanks: 0, faults: {}, steps: {} };
let seed = first;
let end = first + count;

function tally(counts: Record<string, number>, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}

function fail(finding: string): void {
  summary.failures++;
  console.error(`seed ${seed}: ${finding}`);
  process.exitCode = 1;
}

// A long run that is stopped still says how far it got.
process.once("SIGTERM", () => (end = seed));
process.on("uncaughtException", (error) => fail(`uncaught: ${error?.stack ?? String(error)}`));

for (; seed < end; seed++) {
  const trial = new Trial(seed);
  const finding = trial.judge(await trial.run());
  if (finding)
    fail(`${trial.size} ranks, fault ${trial.fault}, ${trial.outline.join(" ")}\n${finding}`);
  summary.programs++;
  summary.mostRanks = Math.max(summary.mostRanks, trial.size);
  tally(summary.faults, trial.fault);
  for (const name of trial.outline) tally(summary.steps, name);
  // Unhandled rejections surface here, under their own seed.
  await new Promise(setImmediate);
}
console.log(JSON.stringify(summary));
