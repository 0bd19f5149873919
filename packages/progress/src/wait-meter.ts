/** Adds up the time that an engine spends with a call waiting and nothing to do. */
import { performance } from "node:perf_hooks";

/** Timing every short spin would slow small messages. A prime keeps in step with no loop. */
const SPIN_SAMPLE_STRIDE = 61;
/** A longer gap between two idle turns was the user's own code. */
const MAX_GAP_MS = 0.05;

export class WaitMeter {
  totalMs = 0;
  private spinsToSample = SPIN_SAMPLE_STRIDE;
  private weight = 0;
  private markMs = 0.5;
  private loopIdleAtParkMs: number | undefined = undefined;

  /** `isLong` if the wait has outlasted a spin, or gives the core away: then the clock costs nothing. */
  beforeLinger(isLong: boolean): void {
    if (!isLong && --this.spinsToSample > 0) return;
    const now = performance.now();
    if (!isLong) this.spinsToSample = SPIN_SAMPLE_STRIDE;
    else if (now - this.markMs < MAX_GAP_MS) this.totalMs += now - this.markMs;
    this.weight = isLong ? 1 : SPIN_SAMPLE_STRIDE;
    this.markMs = now;
  }

  afterLinger(): void {
    if (this.weight === 0) return;
    const now = performance.now();
    const lingeredMs = now - this.markMs;
    // A spin that the system interrupted stands for no other.
    this.totalMs += lingeredMs < MAX_GAP_MS ? this.weight * lingeredMs : lingeredMs;
    this.weight = 0;
    this.markMs = now;
  }

  /** The event loop's idle time leaves out the callbacks that run while the engine is parked. */
  onPark(): void {
    this.loopIdleAtParkMs = performance.nodeTiming.idleTime;
  }

  onUnpark(): void {
    if (this.loopIdleAtParkMs === undefined) return;
    this.totalMs += performance.nodeTiming.idleTime - this.loopIdleAtParkMs;
    this.loopIdleAtParkMs = undefined;
  }
}
