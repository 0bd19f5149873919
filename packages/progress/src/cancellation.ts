/** Turns a call's `signal` and `timeout` into one callback. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { abortedError } from "@rankwise/core/internal";
import type { ProgressEngine } from "./progress.js";

/** One listener for each signal: thousands of calls may share it, and Node warns past ten. */
const watchersOf = new WeakMap<AbortSignal, Set<() => void>>();

function watchersFor(signal: AbortSignal): Set<() => void> {
  const known = watchersOf.get(signal);
  if (known) return known;
  const watchers = new Set<() => void>();
  watchersOf.set(signal, watchers);
  const notifyAll = (): void => {
    for (const watcher of watchers) watcher();
  };
  signal.addEventListener("abort", notifyAll, { once: true });
  return watchers;
}

// ESM and CommonJS copies of this package get loaded together, and must share the count.
const SIGNAL_WAITS = Symbol.for("rankwise.signalWaits.1");

function signalWaits(): { count: number } {
  const scope = globalThis as { [SIGNAL_WAITS]?: { count: number } };
  scope[SIGNAL_WAITS] ??= { count: 0 };
  return scope[SIGNAL_WAITS];
}

/** Whether a supervised thread has waits that a signal could end, and that no timeout will. */
export function hasSignalWaits(): boolean {
  return signalWaits().count > 0;
}

/**
 * Calls `cancel` at most once, and never within this call, with `ERR_ABORTED` or `ERR_TIMEOUT`.
 * Returns a function that stops watching. The caller has checked the options, and has dealt with a
 * signal that was aborted already.
 */
export function watchCancellation(
  engine: ProgressEngine,
  { signal, timeout }: WaitOptions,
  cancel: (error: RankwiseError) => void,
): () => void {
  const hasTimeout = timeout !== undefined && timeout !== Number.POSITIVE_INFINITY;
  if (signal === undefined && !hasTimeout) return () => {};
  // A pin says that the wait can end by itself, and a false one would hide a deadlock. Whether a
  // signal can still fire is for the supervisor to ask, once everything else has run dry.
  const pins = hasTimeout || !(engine as { supervised?: boolean }).supervised;
  let watching = true;
  const stop = (): void => {
    if (!watching) return;
    watching = false;
    if (pins) engine.unpin();
    else signalWaits().count--;
    watchers?.delete(onAbort);
    clearTimer?.();
  };
  const onAbort = (): void => {
    stop();
    cancel(abortedError(signal as AbortSignal));
  };
  const onTimeout = (): void => {
    stop();
    cancel(new RankwiseError("ERR_TIMEOUT", `timed out after ${timeout} ms`));
  };
  const watchers = signal && watchersFor(signal).add(onAbort);
  const clearTimer = hasTimeout ? engine.setTimer(timeout, onTimeout) : undefined;
  if (pins) engine.pin();
  else signalWaits().count++;
  return stop;
}
