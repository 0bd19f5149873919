/**
 * Notices when two ranks take turns on one core although another is free. Linux often wakes a rank
 * on its waker's core, and was measured to leave the two there for 10 to 45 ms, with each message
 * several times slower. Pinning would prevent that, but would make two jobs on one host collide.
 */
import { performance } from "node:perf_hooks";
import { leaveCore, yieldCore } from "@rankwise/system/internal";

/** A yield that takes this long ran another rank: a shorter one ran nothing, a longer one other work. */
const MIN_TURN_MS = 0.01;
const MAX_TURN_MS = 1;
const MIN_TURNS = 4;
/** The two must not leave together, so each waits for a random number of further turns. */
const MAX_EXTRA_TURNS = 12;
/** Where no core is free, moving gains nothing and must cost little. */
const MOVE_EVERY_MS = 5;

export class CoreClash {
  private turns = 0;
  private lastMoveMs = 0.5;

  yieldCore(): void {
    const startMs = performance.now();
    yieldCore();
    const nowMs = performance.now();
    const tookMs = nowMs - startMs;
    this.turns = tookMs > MIN_TURN_MS && tookMs < MAX_TURN_MS ? this.turns + 1 : 0;
    if (this.turns < MIN_TURNS || nowMs - this.lastMoveMs < MOVE_EVERY_MS) return;
    if (Math.random() * MAX_EXTRA_TURNS >= 1) return;
    this.turns = 0;
    this.lastMoveMs = nowMs;
    leaveCore();
  }
}
