import { performance } from "node:perf_hooks";
import { pauseAfter } from "./waiting.js";

/**
 * Looks again and again from the event loop, less often as time passes, and never keeps the thread
 * alive. It uses no timer of JavaScript's: the deadlock proof would take that for one of the job's,
 * which might yet abort a signal.
 */
export class Watch {
  private readonly word = new Int32Array(new SharedArrayBuffer(4));
  private sinceMs = 0.5;
  private isOn = false;
  private isPausing = false;

  constructor(
    private readonly maxPauseMs: number,
    private readonly look: () => void,
  ) {}

  start(): void {
    this.isOn = true;
    this.sinceMs = performance.now();
    // A pause that an earlier start began may be a long one.
    if (this.isPausing) Atomics.notify(this.word, 0);
    else this.pause();
  }

  stop(): void {
    this.isOn = false;
  }

  private pause(): void {
    this.isPausing = true;
    const { value } = Atomics.waitAsync(
      this.word,
      0,
      0,
      pauseAfter(performance.now() - this.sinceMs, this.maxPauseMs),
    );
    (value as Promise<string>).then(this.afterPause);
  }

  private readonly afterPause = (): void => {
    this.isPausing = false;
    if (this.isOn) this.look();
    if (this.isOn && !this.isPausing) this.pause();
  };
}
