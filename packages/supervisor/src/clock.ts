/** The supervisor's time. A simulation brings its own. */
export interface Clock {
  now(): number;
  /** Returns a function that cancels. Only a timer that `holds` keeps the process alive. */
  setTimer(delayMs: number, action: () => void, holds?: boolean): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  setTimer(delayMs, action, holds = false) {
    const timer = setTimeout(action, delayMs);
    if (!holds) timer.unref();
    return () => clearTimeout(timer);
  },
};
