/**
 * Runs the trials of seeds FIRST to FIRST + COUNT - 1. Prints each failure, and then a summary.
 * A third argument bounds the number of ranks, since the few large jobs take most of the time.
 */
import { Trial } from "./trial.js";

const [first, count, mostRanks] = process.argv.slice(2).map(Number);
const summary = {
  programs: 0,
  failures: 0,
  mostRanks: 0,
  blockedWaits: 0,
  onBoards: 0,
  faults: {},
  steps: {},
};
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
const uncaught: unknown[] = [];
process.on("uncaughtException", (error) => uncaught.push(error));
// Stacks are slow to make. A seed that is run alone has them.
if (count > 1) Error.stackTraceLimit = 0;

for (; seed < end; seed++) {
  const trial = new Trial(seed, undefined, mostRanks);
  const ending = await trial.run();
  // Unhandled rejections surface here, under their own seed.
  await new Promise(setImmediate);
  const finding = trial.judge(ending, uncaught.splice(0));
  if (finding)
    fail(`${trial.size} ranks, fault ${trial.fault}, ${trial.outline.join(" ")}\n${finding}`);
  summary.programs++;
  summary.mostRanks = Math.max(summary.mostRanks, trial.size);
  summary.blockedWaits += trial.blockedWaits;
  if (trial.network.transports[0].boards) summary.onBoards++;
  tally(summary.faults, trial.fault);
  for (const name of trial.outline) tally(summary.steps, name);
}
console.log(JSON.stringify(summary));
