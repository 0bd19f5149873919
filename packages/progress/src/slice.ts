/** A stretch of time whose end is cheap to ask about. */
import { performance } from "node:perf_hooks";

/** Reading the clock costs a fifth of a short message, so questions in quick succession skip it. */
const MAX_STRIDE = 32;
const QUICK_STRIDE_MS = 0.05;

export class Slice {
  // Fractions, so that V8 holds these as doubles from the start.
  private endMs = 0.5;
  private lastMs = 0.5;
  private stride = 1;
  private skipsLeft = 0;

  begin(lengthMs: number): void {
    this.lastMs = performance.now();
    this.endMs = this.lastMs + lengthMs;
    this.stride = this.skipsLeft = 1;
  }

  end(): void {
    this.endMs = 0.5;
    this.skipsLeft = 0;
  }

  isOver(): boolean {
    return --this.skipsLeft <= 0 && this.readClock();
  }

  private readClock(): boolean {
    const now = performance.now();
    this.skipsLeft = 0;
    if (now >= this.endMs) return true;
    this.stride = now - this.lastMs < QUICK_STRIDE_MS ? Math.min(this.stride * 2, MAX_STRIDE) : 1;
    this.skipsLeft = this.stride;
    this.lastMs = now;
    return false;
  }
}
