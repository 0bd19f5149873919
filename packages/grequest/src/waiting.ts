/** One wait over a list of entries. Nothing is consumed until the wait is sure to deliver it. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import {
  abortedError,
  checkOptions,
  checkWaitOptions,
  OPTIONS,
  reword,
} from "@rankwise/core/internal";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import type { Entry, Listener } from "./entry.js";
import { pollAndTake, type Selection } from "./selection.js";

export async function waitFor<Result>(
  call: "request.wait" | "waitAll" | "waitAny" | "waitSome",
  entries: readonly Entry[],
  selection: Selection<Result>,
  options: WaitOptions | undefined,
): Promise<Result> {
  checkOptions(OPTIONS[call], options);
  const cancellable = checkWaitOptions(options);
  const signal = options?.signal;
  if (signal?.aborted) throw explain(call, entries, abortedError(signal));

  // Lets promises that have settled show it, and keeps a loop of waits from starving timers.
  await threadEngine().settled(undefined);

  const atOnce = options?.timeout === 0;
  const result = atOnce ? pollAndTake(call, entries, selection) : selection.take(call, entries);
  if (result !== undefined) return result;
  if (signal?.aborted) throw explain(call, entries, abortedError(signal));
  if (atOnce) {
    throw explain(call, entries, new RankwiseError("ERR_TIMEOUT", "timed out after 0 ms"));
  }

  return takeWhenReady(call, entries, selection, cancellable ? options : undefined);
}

function takeWhenReady<Result>(
  call: string,
  entries: readonly Entry[],
  selection: Selection<Result>,
  options: WaitOptions | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const engine = threadEngine();
    const distinct = new Set(entries);
    let missing = 0;
    let eager = false;
    let attemptQueued = false;
    let cancellation: RankwiseError | undefined;

    const attempt = (): void => {
      try {
        const result = selection.take(call, entries);
        if (result !== undefined) resolve(result);
        else if (cancellation) reject(explain(call, entries, cancellation));
        else {
          // Another call took one of these requests, and then gave it back.
          attemptQueued = false;
          return;
        }
      } catch (error) {
        reject(error);
      }
      for (const entry of distinct) entry.listeners.delete(listener);
      stopWatching?.();
      if (eager) engine.release();
    };
    // Deferred, so that `query` and `free` never run inside `complete` or `abort`.
    const queueAttempt = (): void => {
      if (!attemptQueued) queueMicrotask(attempt);
      attemptQueued = true;
    };
    const listener: Listener = (failed) => {
      if (failed || !selection.needsAll || --missing === 0) queueAttempt();
    };
    const cancel = (error: RankwiseError): void => {
      cancellation = error;
      queueAttempt();
    };

    for (const entry of distinct) {
      entry.listeners.add(listener);
      if (!entry.ready) missing++;
      eager ||= entry.pollable;
    }
    const stopWatching = options && watchCancellation(engine, options, cancel);
    if (eager) engine.hold();
  });
}

function explain(call: string, entries: readonly Entry[], error: RankwiseError): RankwiseError {
  const pending = entries.filter((entry) => !entry.ready).length;
  const progress = `${pending} of ${entries.length} still pending`;
  const message = `${call}: ${error.message}, with ${progress}; nothing was consumed, so you may wait again`;
  return reword(error, message, { call });
}
