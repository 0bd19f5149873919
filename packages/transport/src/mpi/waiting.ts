/** Libmpi cannot wake an event loop, so every wait looks again, less often as time passes. */
import { performance } from "node:perf_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";
import { yieldCore } from "@rankwise/system";

const EAGER_MS = 2;
/** A timer of 1 ms costs several percent of a core. */
export const MAX_PAUSE_MS = 16;
/** For a rank that its senders wake. Pauses of 16 ms cost nearly 2% of a core on a virtual machine. */
export const MAX_WAKEABLE_PAUSE_MS = 50;

/** Looking late then adds at most an eighth to a wait, or a millisecond. */
export function pauseAfter(waitedMs: number, maxPauseMs = MAX_PAUSE_MS): number {
  return Math.min(Math.ceil((waitedMs + 1) / 8), maxPauseMs);
}

/** Keeps the thread alive meanwhile. The first look is never within this call. */
export async function pollUntil(isDone: () => boolean): Promise<void> {
  const startMs = performance.now();
  do {
    const waitedMs = performance.now() - startMs;
    await (waitedMs < EAGER_MS ? setImmediate() : setTimeout(pauseAfter(waitedMs)));
  } while (!isDone());
}

/** Unlike libmpi's own waits, this one sleeps. */
export function blockUntil(isDone: () => boolean): void {
  const neverNotified = new Int32Array(new SharedArrayBuffer(4));
  for (const startMs = performance.now(); !isDone(); ) {
    const waitedMs = performance.now() - startMs;
    if (waitedMs < EAGER_MS) yieldCore();
    else Atomics.wait(neverNotified, 0, 0, pauseAfter(waitedMs));
  }
}

/**
 * The sleep of a blocked rank. Naps grow with the time since its last traffic, however many sleeps
 * that time is cut into, and a ring of the doorbell ends one.
 */
export class Naps {
  private isQuiet = false;
  private quietSinceMs = 0.5;

  constructor(
    private readonly maxPauseMs: number,
    private readonly doorbell: Int32Array = new Int32Array(new SharedArrayBuffer(4)),
  ) {}

  /** It reads no clock, since every frame calls it. */
  onTraffic(): void {
    this.isQuiet = false;
  }

  until(hasWork: () => boolean, timeoutMs: number): void {
    const endMs = performance.now() + timeoutMs;
    for (;;) {
      // The frame that a ring announces may still be on its way, so the naps start short again.
      if (Atomics.exchange(this.doorbell, 0, 0) !== 0) this.onTraffic();
      const nowMs = performance.now();
      if (hasWork() || nowMs >= endMs) return;
      if (!this.isQuiet) this.quietSinceMs = nowMs;
      this.isQuiet = true;
      const napMs = Math.min((nowMs - this.quietSinceMs + 1) / 8, this.maxPauseMs, endMs - nowMs);
      Atomics.wait(this.doorbell, 0, 0, napMs);
    }
  }
}
