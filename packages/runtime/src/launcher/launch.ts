/** Runs a job to its end: it starts the ranks, stops them when told to, and starts them again. */
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { REAL_CLOCK } from "@rankwise/supervisor/internal";
import { onStopSignals } from "../stop-signals.js";
import { describeFailure } from "./describe-failure.js";
import { findJob } from "./job-file.js";
import { planOf, type RankOptions } from "./options.js";
import type { Output } from "./output.js";
import { loadFleet, type Started, start, stopOnCancel, throwIfAborted } from "./start.js";
import { restartNote, type StopOptions, withGrace } from "./stop-options.js";
import { Stopper } from "./stopper.js";
import { checkTracePath } from "./trace-file.js";

/** How long a job that was cancelled still waits for its output to be taken. */
const LAST_OUTPUT_MS = 500;

/** How a job runs. `signal` and `timeout` end it. */
export interface LaunchOptions extends RankOptions, StopOptions {
  /** The job's second argument. */
  args?: readonly string[];
  /** The job goes on when a rank is lost, whose result is then `undefined`. It implies processes. */
  survive?: boolean;
}

interface JobEnd {
  results: (Uint8Array | undefined)[];
  exitStatus: number;
}

/** Throws what `launch` would reject with before it starts any rank. */
export function checkJob(job: string | URL, options: LaunchOptions): void {
  const { trace } = withGrace(planOf(options), options);
  findJob(job);
  if (trace !== undefined) checkTracePath(trace);
}

/** Gives the reason why some output was not written, if there is one. */
async function flushUnless(
  output: Output,
  cancelled: Promise<RankwiseError>,
): Promise<RankwiseError | undefined> {
  const flushed = output.flush().then(() => output.failure);
  const gaveUp = cancelled.then(
    (error) =>
      new Promise<RankwiseError>((resolve) =>
        flushed.then(REAL_CLOCK.setTimer(LAST_OUTPUT_MS, () => resolve(error), true)),
      ),
  );
  return Promise.race([flushed, gaveUp]);
}

async function callJob(
  { supervisor, loaded }: Started,
  args: Uint8Array,
  wantsResults: boolean,
): Promise<JobEnd> {
  await loaded;
  const results = await supervisor.call("default", args, wantsResults);
  await supervisor.finish();
  return { results, exitStatus: supervisor.exitStatus };
}

/**
 * The command takes no results, and gives its standard input to rank 0. It brings its own `stopper`,
 * to tell it of the signals that need no grace.
 */
export async function runJob(
  job: string | URL,
  options: LaunchOptions,
  caller: "command" | "program",
  stopper = new Stopper(options?.grace),
): Promise<JobEnd> {
  const plan = { ...withGrace(planOf(options), options), isCommand: caller === "command" };
  const path = findJob(job);
  const { args = [], restarts = 0, grace } = options;
  if (!Array.isArray(args)) throw invalidArgument(`args must be a list, not ${show(args)}`);
  const serializedArgs = serialize([args]);
  const startFleet = await loadFleet(plan);
  throwIfAborted(options);
  const stopListening = grace === undefined ? undefined : onStopSignals(stopper.onSignal);
  const stopWatching = stopOnCancel(stopper, options, (error) => {
    if (error.code === "ERR_TIMEOUT") stopper.onForced(error);
  });
  try {
    for (let restart = 1; ; restart++) {
      const started = start(path, plan, startFleet, false);
      const { supervisor, output } = started;
      stopper.attach(supervisor);
      const [end] = await Promise.allSettled([callJob(started, serializedArgs, !plan.isCommand)]);
      const mayRestart = (): boolean => restart <= restarts && !stopper.hasStopped;
      if (end.status === "rejected" && mayRestart() && output.failure === undefined) {
        output.note(`${describeFailure(end.reason)}\n${restartNote(restart, restarts)}`);
      }
      const unwritten = await flushUnless(output, stopper.forced);
      if (end.status === "rejected") {
        if (mayRestart() && unwritten === undefined) continue;
        throw stopper.isRequest(end.reason) ? stopper.request : end.reason;
      }
      if (unwritten !== undefined) throw unwritten;
      if (grace !== undefined && stopper.request !== undefined) throw stopper.request;
      return end.value;
    }
  } finally {
    stopListening?.();
    stopWatching();
    stopper.dispose();
  }
}

/**
 * Runs a job file on new ranks, and gives what each rank returned. If a rank throws, this rejects
 * with a `RankwiseError` whose `cause` is what it threw. No rank is left when it settles.
 */
export async function launch<Result = unknown>(
  job: string | URL,
  options: LaunchOptions = {},
): Promise<Result[]> {
  const { results } = await runJob(job, options, "program");
  return results.map((bytes) => (bytes && deserialize(bytes)) as Result);
}
