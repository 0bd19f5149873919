/** Starts the ranks of a job or group, and loads its module on them. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { abortedError } from "@rankwise/core/internal";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import type { Fleet, FleetEvents } from "@rankwise/supervisor/internal";
import { REAL_CLOCK, Supervisor } from "@rankwise/supervisor/internal";
import { jobUrl, withLoaderFlags } from "./job-file.js";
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

type StartFleet = (path: string, output: Output, events: FleetEvents) => Fleet;

/** A job on threads loads nothing that only processes need. */
export async function loadFleet(plan: Plan): Promise<StartFleet> {
  if (plan.mode === "threads") {
    return (path, output, events) =>
      new ThreadFleet(withLoaderFlags(plan, path), path, output, events);
  }
  const { ProcessFleet } = await import("../processes/process-fleet.js");
  return (path, output, events) =>
    new ProcessFleet(withLoaderFlags(plan, path), path, output, events);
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
    startFleet(path, output, events),
  );
  if (plan.survives) supervisor.survive();
  output.onFailure = (error) => supervisor.stop(error);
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

/** The longest that one timer can wait. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Ends the job when the options say so, and then calls `onCancel`. Returns a function that stops
 * watching. The supervisor's clock keeps the time, since a test may have faked the global timers.
 */
export function stopOnCancel(
  supervisor: Pick<Supervisor, "stop" | "timeOut">,
  { signal, timeout }: WaitOptions,
  onCancel: (error: RankwiseError) => void = () => {},
): () => void {
  let cancelTimer = (): void => {};
  const wait = (leftMs: number): void => {
    cancelTimer = REAL_CLOCK.setTimer(
      Math.min(leftMs, MAX_TIMER_MS),
      () => {
        if (leftMs > MAX_TIMER_MS) return wait(leftMs - MAX_TIMER_MS);
        supervisor.timeOut(timeout as number);
        onCancel(
          new RankwiseError(
            "ERR_TIMEOUT",
            `Timed out after ${(timeout as number) / 1000} s, with output that nothing has taken.`,
          ),
        );
      },
      true,
    );
  };
  if (timeout !== undefined) wait(timeout);
  const stopListening =
    signal &&
    watchCancellation(threadEngine(), { signal }, (error) => {
      supervisor.stop(error);
      onCancel(error);
    });
  return () => {
    cancelTimer();
    stopListening?.();
  };
}
