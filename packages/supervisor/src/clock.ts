import { performance } from "node:perf_hooks";
import timers from "node:timers";

/** The supervisor's time. A simulation brings its own. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels. Only a timer that `holds` keeps the process alive. */
  setTimer(delayMs: number, action: () => void, holds?: boolean): () => void;
}

// Taken now, so that a test runner's fake timers cannot stop a job's deadlines.
const { setTimeout, clearTimeout } = timers;

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  setTimer(delayMs, action, holds = false) {
    const timer = setTimeout(action, delayMs);
    if (!holds) timer.unref();
    return () => clearTimeout(timer);
  },
};
