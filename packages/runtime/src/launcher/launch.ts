import type { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { REAL_CLOCK } from "@rankwise/supervisor/internal";
import { findJob } from "./job-file.js";
import { planOf, type RankOptions } from "./options.js";
import type { Output } from "./output.js";
import { loadFleet, start, stopOnCancel, throwIfAborted } from "./start.js";
import { checkTracePath } from "./trace-file.js";

/** How long a job that was cancelled still waits for its output to be taken. */
const LAST_OUTPUT_MS = 500;

/** How a job runs. `signal` and `timeout` end it. */
export interface LaunchOptions extends RankOptions {
  /** The job's second argument. */
  args?: readonly string[];
  /** The job goes on when a rank is lost, whose result is then `undefined`. It implies processes. */
  survive?: boolean;
}

/** Throws what `launch` would reject with before it starts any rank. */
export function checkJob(job: string | URL, options: LaunchOptions): void {
  const { trace } = planOf(options);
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

/** The command takes no results, and gives its standard input to rank 0. */
export async function runJob(
  job: string | URL,
  options: LaunchOptions,
  caller: "command" | "program",
): Promise<{ results: (Uint8Array | undefined)[]; exitStatus: number }> {
  const plan = { ...planOf(options), isCommand: caller === "command" };
  const path = findJob(job);
  const { args = [] } = options;
  if (!Array.isArray(args)) throw invalidArgument(`args must be a list, not ${show(args)}`);
  const serializedArgs = serialize([args]);
  const startFleet = await loadFleet(plan);
  throwIfAborted(options);
  const { supervisor, output, loaded } = start(path, plan, startFleet, false);
  let stopWatching = (): void => {};
  const cancelled = new Promise<RankwiseError>((resolve) => {
    stopWatching = stopOnCancel(supervisor, options, resolve);
  });
  const running = loaded.then(async () => {
    const results = await supervisor.call("default", serializedArgs, !plan.isCommand);
    await supervisor.finish();
    return results;
  });
  await Promise.allSettled([running]);
  const unwritten = await flushUnless(output, cancelled);
  stopWatching();
  const results = await running;
  if (unwritten !== undefined) throw unwritten;
  return { results, exitStatus: supervisor.exitStatus };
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
