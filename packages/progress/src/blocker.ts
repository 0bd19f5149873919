/** Waits with the event loop standing still, by the same idle policy as the engine. */
import { performance } from "node:perf_hooks";
import { IdleClock } from "./idle-clock.js";
import {
  IDLE_WORK_AFTER_MS,
  type IdlePolicy,
  SLEEP_AFTER_MS,
  SLICE_MS,
  TICK_MS,
} from "./idle-policy.js";
import type { BlockingSource, Goal } from "./progress.js";
import { Slice } from "./slice.js";

/** A supervisor's orders wake nobody, so a sleeper looks for them this often. */
const MAX_SLEEP_MS = 50;

/** The chores of all the thread's sources. None of them runs a callback of the user's. */
export interface Chores {
  idle(): boolean;
  tick(): void;
}

export class Blocker {
  private readonly slice = new Slice();
  private readonly idleClock = new IdleClock();
  private attendedMs = 0.5;

  constructor(
    private readonly policy: IdlePolicy,
    private readonly chores: Chores,
  ) {}

  block(goal: Goal, source: BlockingSource, timeoutMs: number): boolean {
    const { policy, idleClock } = this;
    const { meter } = policy;
    let now = performance.now();
    const deadline = now + timeoutMs;
    idleClock.restart(now);
    for (;;) {
      const progressed = source.advance();
      // The clock is read after the poll, which is what a peer may be waiting for.
      meter.afterLinger();
      if (goal.isDone) return true;
      now = performance.now();
      if (now >= deadline) return goal.test();
      this.attendIfDue(source, now);
      const idleMs = idleClock.read(now, policy.crowded);
      if (progressed || (idleMs >= IDLE_WORK_AFTER_MS && this.chores.idle())) {
        idleClock.restart(performance.now());
        continue;
      }
      meter.beforeLinger(true);
      if (idleMs < SLEEP_AFTER_MS) source.linger(policy.shouldYield(idleMs));
      else source.sleep(Math.min(deadline - now, MAX_SLEEP_MS), goal, deadline !== Infinity);
    }
  }

  /** Calls that never have to wait would otherwise leave the rank's other traffic standing. */
  afterCall(source: BlockingSource): void {
    if (!this.slice.isOver()) return;
    source.advance();
    this.attendIfDue(source, performance.now());
    this.slice.begin(SLICE_MS);
  }

  private attendIfDue(source: BlockingSource, now: number): void {
    if (now - this.attendedMs < TICK_MS) return;
    this.attendedMs = now;
    this.chores.tick();
    source.attend();
  }
}
