/** How a thread spends a wait, blocked or not: it spins, then yields its core, and then sleeps. */
import { performance } from "node:perf_hooks";
import { yieldCore } from "@rankwise/system";
import { CoreClash } from "./core-clash.js";
import type { Goal, Lingering } from "./progress.js";
import { WaitMeter } from "./wait-meter.js";

/** A microsecond or so, in which a peer that is at work answers a short message. */
const TESTS_A_CLOCK_READING = 256;
/** Where ranks share cores, each test follows a yield: enough for a few dependent hops. */
const CROWDED_WATCH_TESTS = 4;
const YIELD_AFTER_MS = 0.02;
/** From here on, work that is better avoided is done, such as buffering a long message. */
export const IDLE_WORK_AFTER_MS = 0.25;
export const SLEEP_AFTER_MS = 1;
/** The longest that calls keep timers, I/O and other ranks' traffic waiting. */
export const SLICE_MS = 1;
/** How often a thread that is never idle sees to its chores. */
export const TICK_MS = 20;

export class IdlePolicy {
  /** Ranks outnumber cores, so spinning would only delay the rank that is waited for. */
  crowded = false;
  readonly meter = new WaitMeter();
  private readonly clash = new CoreClash();

  get waitedMs(): number {
    return this.meter.totalMs;
  }

  watch(goal: Goal, source: Lingering | undefined): boolean {
    const { crowded, meter } = this;
    meter.beforeLinger(crowded);
    const isReached = crowded
      ? yieldUntil(goal, source)
      : (source === undefined && spinUntil(goal)) || spinOnUntil(goal, source);
    meter.afterLinger();
    return isReached;
  }

  shouldYield(idleMs: number): boolean {
    return this.crowded || idleMs > YIELD_AFTER_MS;
  }

  /** Gives the core away once. */
  yieldCore(): void {
    if (this.crowded) yieldCore();
    else this.clash.yieldCore();
  }
}

function spinUntil(goal: Goal): boolean {
  for (let left = TESTS_A_CLOCK_READING; left > 0; left--) if (goal.test()) return true;
  return false;
}

function spinOnUntil(goal: Goal, source: Lingering | undefined): boolean {
  const endMs = performance.now() + YIELD_AFTER_MS;
  do {
    source?.linger(false);
    if (source === undefined ? spinUntil(goal) : goal.test()) return true;
  } while (performance.now() < endMs);
  return false;
}

function yieldUntil(goal: Goal, source: Lingering | undefined): boolean {
  for (let left = CROWDED_WATCH_TESTS; left > 0; left--) {
    if (source === undefined) yieldCore();
    else source.linger(true);
    if (goal.test()) return true;
  }
  return false;
}
