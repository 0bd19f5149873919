/** The signals that ask a job with a `grace` to stop, and how a process or its agent thread hears them. */
import { createRequire } from "node:module";
import { performance } from "node:perf_hooks";

const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGUSR1", "SIGUSR2"] as const;
/** One Ctrl-C arrives twice where a parent, such as npm, passes on what the terminal sent to both. */
const SAME_INTERRUPT_MS = 100;

/** What a thread needs for `onStopSignalsOnThread`. */
export const THREAD_SIGNAL_FLAGS = ["--expose-internals"];

/** A second SIGINT `isUrgent`. */
export type SignalListener = (signal: NodeJS.Signals, isUrgent: boolean) => void;

/** Returns a function that stops listening. */
export function onStopSignals(listener: SignalListener): () => void {
  let interruptedAtMs = Number.POSITIVE_INFINITY;
  const onSignal = (signal: NodeJS.Signals): void => {
    const nowMs = performance.now();
    if (signal === "SIGINT") interruptedAtMs = Math.min(interruptedAtMs, nowMs);
    listener(signal, signal === "SIGINT" && nowMs - interruptedAtMs > SAME_INTERRUPT_MS);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  };
}

/**
 * As `onStopSignals`, on a worker thread. The main thread hears none while the job
 * computes or blocks. Libuv delivers a signal to every event loop that asks, but Node asks only for
 * the main one, and has no public switch for that.
 */
export function onStopSignalsOnThread(listener: SignalListener): void {
  try {
    const { startListeningIfSignal } = createRequire(import.meta.url)("internal/process/signal");
    process.on("newListener", startListeningIfSignal);
    onStopSignals(listener);
  } catch {
    // On a Node that has moved it, the main thread still reports a signal when it next awaits.
  }
}
