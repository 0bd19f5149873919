/** One simulated rank's engine. It never spins: the network gives it turns, on the simulated clock. */
import { invalidArgument } from "@rankwise/core/internal";
import type { ProgressEngine, ProgressSource } from "@rankwise/progress/internal";
import type { Timeline } from "./timeline.js";

/** As on a real engine, work that is better avoided waits until nothing else has happened. */
const IDLE_AFTER_MS = 0.25;

export class SimulatedEngine implements ProgressEngine {
  /** The rank gets no turn before this time. */
  stalledUntilMs = 0;
  waitedMs = 0;
  private holds = 0;
  private heldSinceMs = 0;
  private pins = 0;
  private timers = 0;
  private sources: ProgressSource[] = [];
  private awake = false;
  private cancelIdle: (() => void) | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly askForTurn: (engine: SimulatedEngine) => void,
  ) {}

  /** Whether a real engine would now let the event loop run dry. */
  get isDry(): boolean {
    return !this.awake && this.timers + this.pins === 0;
  }

  add(source: ProgressSource): void {
    this.sources = [...this.sources, source];
    this.wake();
  }

  remove(source: ProgressSource): void {
    this.sources = this.sources.filter((other) => other !== source);
  }

  hold(): void {
    if (this.holds++ === 0) this.heldSinceMs = this.now();
    this.wake();
  }

  release(): void {
    if (--this.holds === 0) this.waitedMs += this.now() - this.heldSinceMs;
  }

  // Nothing here exits, so there is nothing to keep alive.
  retain(): void {}
  unretain(): void {}

  pin(): void {
    this.pins++;
  }

  unpin(): void {
    this.pins--;
  }

  wake(): void {
    if (this.awake) return;
    this.awake = true;
    this.askForTurn(this);
  }

  /** No time passes within a call, so watching finds nothing new. */
  watch(): boolean {
    return false;
  }

  block(): never {
    throw invalidArgument("simulated ranks share one thread, so none may block: await the call");
  }

  afterBlocking(): void {}

  mayGoOn(): boolean {
    return true;
  }

  settled<T>(value: T): Promise<T> {
    return Promise.resolve(value);
  }

  now(): number {
    return this.timeline.nowMs;
  }

  setTimer(delayMs: number, callback: () => void): () => void {
    let isSet = true;
    const clear = (): void => {
      if (isSet) this.timers--;
      isSet = false;
      cancel();
    };
    const cancel = this.timeline.at(this.now() + delayMs, () => {
      clear();
      callback();
    });
    this.timers++;
    return clear;
  }

  turn(): void {
    for (const source of this.sources) source.onSliceEnd?.();
    if (this.now() < this.stalledUntilMs) {
      this.timeline.at(this.stalledUntilMs, () => this.askForTurn(this));
      return;
    }
    this.awake = false;
    this.cancelIdle?.();
    if (this.sources.filter((source) => source.poll()).length > 0) this.wake();
    else this.cancelIdle = this.setTimer(IDLE_AFTER_MS, this.idle);
  }

  private readonly idle = (): void => {
    if (this.now() < this.stalledUntilMs || this.sources.some((source) => source.idle?.())) {
      this.wake();
    }
  };
}
