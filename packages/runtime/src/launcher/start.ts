/** Starts the ranks of a job or group, and loads its module on them. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { abortedError } from "@rankwise/core/internal";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import type { Fleet, FleetEvents } from "@rankwise/supervisor/internal";
import { Supervisor } from "@rankwise/supervisor/internal";
import { jobUrl } from "./job-file.js";
import type { Plan } from "./options.js";
import { Output } from "./output.js";
import { ThreadFleet } from "./thread-fleet.js";
import { TraceFile } from "./trace-file.js";

export interface Started {
  readonly supervisor: Supervisor;
  readonly output: Output;
  /** Rejects only once the ranks are gone. */
  readonly loaded: Promise<void>;
}

type StartFleet = (output: Output, events: FleetEvents) => Fleet;

/** A job on threads loads nothing that only processes need. */
export async function loadFleet(plan: Plan): Promise<StartFleet> {
  if (plan.mode === "threads") {
    return (output, events) => new ThreadFleet(plan.size, plan.settings, output, events);
  }
  const { ProcessFleet } = await import("../processes/process-fleet.js");
  return (output, events) => new ProcessFleet(plan, output, events);
}

export function start(
  path: string,
  plan: Plan,
  startFleet: StartFleet,
  recovers: boolean,
): Started {
  const { size, stallMs } = plan;
  const output = new Output(plan.label);
  const note = (text: string): void => output.note(text);
  const trace = plan.trace === undefined ? undefined : new TraceFile(plan.trace, size, note);
  const supervisor = new Supervisor({ size, stallMs, recovers, note, trace }, (events) =>
    startFleet(output, events),
  );
  // The job compiles while the ranks start.
  const loaded = jobUrl(path).then(
    (url) => supervisor.load(url, path),
    async (cause) => {
      const message = `the job ${path} cannot be read: ${cause.message}`;
      supervisor.stop(
        cause instanceof RankwiseError ? cause : new RankwiseError("ERR_INVALID_ARGUMENT", message),
      );
      throw await supervisor.ended;
    },
  );
  return { supervisor, output, loaded };
}

export function throwIfAborted({ signal }: WaitOptions): void {
  if (signal?.aborted) throw abortedError(signal);
}

/** Ends the job when the options say so. Returns a function that stops watching. */
export function stopOnCancel(supervisor: Supervisor, options: WaitOptions): () => void {
  return watchCancellation(threadEngine(), options, (error) => {
    if (error.code === "ERR_TIMEOUT") supervisor.timeOut(options.timeout as number);
    else supervisor.stop(error);
  });
}
