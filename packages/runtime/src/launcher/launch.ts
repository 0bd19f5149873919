import { invalidArgument, show } from "@rankwise/core/internal";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { findJob } from "./job-file.js";
import { planOf, type RankOptions } from "./options.js";
import { loadFleet, start, stopOnCancel, throwIfAborted } from "./start.js";
import { checkTracePath } from "./trace-file.js";

/** How a job runs. `signal` and `timeout` end it. */
export interface LaunchOptions extends RankOptions {
  /** The job's second argument. */
  args?: readonly string[];
}

/** Throws what `launch` would reject with before it starts any rank. */
export function checkJob(job: string | URL, options: LaunchOptions): void {
  const { trace } = planOf(options);
  findJob(job);
  if (trace !== undefined) checkTracePath(trace);
}

export async function runJob(
  job: string | URL,
  options: LaunchOptions,
  wantsResults: boolean,
): Promise<(Uint8Array | undefined)[]> {
  const plan = planOf(options);
  const path = findJob(job);
  const { args = [] } = options;
  if (!Array.isArray(args)) throw invalidArgument(`args must be a list, not ${show(args)}`);
  const serializedArgs = serialize([args]);
  const startFleet = await loadFleet(plan);
  throwIfAborted(options);
  const { supervisor, output, loaded } = start(path, plan, startFleet, false);
  const stopWatching = stopOnCancel(supervisor, options);
  try {
    await loaded;
    const results = await supervisor.call("default", serializedArgs, wantsResults);
    await supervisor.finish();
    return results;
  } finally {
    stopWatching();
    await output.flush();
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
  const results = await runJob(job, options, true);
  return results.map((bytes) => deserialize(bytes as Uint8Array) as Result);
}
