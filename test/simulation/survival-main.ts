/**
 * Runs jobs that outlive their ranks, for seeds FIRST to FIRST + COUNT - 1. Prints each failure,
 * and then a summary. The third argument says where ranks die:
 *
 *   1, 2    in a short job, this many die, in every combination of rank and step
 *   random  in a random program, up to all of them die, at random steps
 */
import { Dice, range } from "./dice.js";
import { type Death, SurvivalTrial, type Work } from "./survival-trial.js";

const [first, count] = process.argv.slice(2).map(Number);
const plan = process.argv[4];
const summary = { jobs: 0, failures: 0, deaths: 0, shrinks: 0, deadlocksAfterLoss: 0 };
const uncaught: unknown[] = [];
process.on("uncaughtException", (error) => uncaught.push(error));
if (count > 1) Error.stackTraceLimit = 0;

async function run(seed: number, work: Work, deaths: Death[]): Promise<SurvivalTrial> {
  const trial = new SurvivalTrial(seed, work, deaths);
  const ending = await trial.run();
  // Unhandled rejections surface here, under their own seed.
  await new Promise(setImmediate);
  const finding = trial.judge(ending, uncaught.splice(0));
  const { dead } = trial.ledger;
  summary.jobs++;
  summary.deaths += dead.size;
  summary.shrinks += trial.shrinks;
  if (dead.size > 0 && ending.error?.code === "ERR_DEADLOCK") summary.deadlocksAfterLoss++;
  if (finding !== undefined) {
    summary.failures++;
    process.exitCode = 1;
    const job = `${trial.size} ranks, ${JSON.stringify(deaths)} ${trial.outline.join(" ")}`;
    console.error(`seed ${seed}: ${job}\n${finding}`);
  }
  return trial;
}

/** A job replays exactly up to its next death, so each step that it took is one to die at. */
async function sweep(seed: number, deaths: Death[], more: number): Promise<void> {
  const { steps, size } = await run(seed, "short", deaths);
  if (more === 0) return;
  const alive = range(size).filter((rank) => !deaths.some((death) => death.rank === rank));
  for (let step = deaths.at(-1)?.step ?? 0; step < steps; step++) {
    for (const rank of alive) await sweep(seed, [...deaths, { step, rank }], more - 1);
  }
}

async function killAtRandom(seed: number): Promise<void> {
  const dice = new Dice(-seed);
  const deaths: Death[] = [];
  let { steps, size } = await run(seed, "random", deaths);
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const from = deaths.at(-1)?.step ?? 0;
    // Half of the later deaths fall into the recovery from the one before.
    const reach = deaths.length > 0 && dice.chance(0.5) ? 10 * size : steps - from;
    deaths.push({ step: from + dice.below(reach), rank: dice.below(size) });
    ({ steps } = await run(seed, "random", deaths));
  }
}

for (let seed = first; seed < first + count; seed++) {
  await (plan === "random" ? killAtRandom(seed) : sweep(seed, [], Number(plan)));
}
console.log(JSON.stringify(summary));
