/**
 * The one progress engine of a thread. While somebody waits it polls from microtasks, which costs
 * far less than the event loop. As nothing keeps happening it spins, then yields the core, then
 * polls from the event loop, and at last parks until a source wakes it.
 */
import { performance } from "node:perf_hooks";
import { yieldCore } from "@rankwise/system";
import { CoreClash } from "./core-clash.js";
import type { ProgressEngine, ProgressSource } from "./progress.js";
import { WaitMeter } from "./wait-meter.js";

const YIELD_AFTER_MS = 0.02;
const LEAVE_MICROTASKS_AFTER_MS = 0.25;
const PARK_AFTER_MS = 1;
/** The longest that a chain of microtasks keeps timers and I/O waiting. */
const SLICE_MS = 1;
/** Reading the clock costs a fifth of a small message, so quick turns skip it. */
const MAX_CLOCK_STRIDE = 16;
const QUICK_STRIDE_MS = 0.05;
const TICK_MS = 20;
const MAX_TIMER_MS = 2 ** 31 - 1;

const RESOLVED: Promise<unknown> = Promise.resolve();

export class Engine implements ProgressEngine {
  /** Ranks outnumber cores, so spinning would only delay the rank that is waited for. */
  crowded = false;
  /**
   * Set by a supervisor that proves deadlocks. Held waits then let the event loop run dry, so that
   * `beforeExit` fires.
   */
  supervised = false;
  /** True from the start: a `pin` must hold the thread before anything has been polled. */
  parked = true;

  private sources: ProgressSource[] = [];
  /** Resolves the calls that finished after the slice had ended. */
  private readonly delayed: (() => void)[] = [];
  private lastValue: unknown = undefined;
  private lastPromise = RESOLVED;
  private holds = 0;
  private retains = 0;
  private pins = 0;
  private turnQueued = false;
  private hopQueued = false;
  private wasIdle = false;
  private idleSince = 0.5;
  private sliceEnd = 0.5;
  private lastClock = 0.5;
  private lastTick = 0.5;
  private clockStride = 1;
  private turnsToClock = 0;
  private readonly keepAlive = setInterval(() => {}, MAX_TIMER_MS).unref();
  readonly meter = new WaitMeter();
  private readonly clash = new CoreClash();

  get waitedMs(): number {
    return this.meter.totalMs;
  }

  add(source: ProgressSource): void {
    this.sources = [...this.sources, source];
    this.wake();
  }

  remove(source: ProgressSource): void {
    this.sources = this.sources.filter((other) => other !== source);
  }

  hold(): void {
    this.holds++;
    this.wake();
  }

  release(): void {
    this.holds--;
    if (this.parked) this.updateKeepAlive();
  }

  retain(): void {
    this.retains++;
    if (this.parked) this.updateKeepAlive();
  }

  unretain(): void {
    this.retains--;
    if (this.parked) this.updateKeepAlive();
  }

  pin(): void {
    this.pins++;
    if (this.parked) this.updateKeepAlive();
  }

  unpin(): void {
    this.pins--;
    if (this.parked) this.updateKeepAlive();
  }

  wake(): void {
    this.wasIdle = false;
    this.queueTurn();
  }

  mayGoOn(): boolean {
    if (!this.hopQueued) this.beginSlice();
    return !this.sliceIsOver();
  }

  settled<T>(value: T): Promise<T> {
    if (!this.mayGoOn()) return this.afterEventLoop(value);
    if (value === undefined) return RESOLVED as Promise<T>;
    // Resolving with an array searches its prototypes for `then`, which takes 50 ns.
    if (!Object.is(value, this.lastValue)) {
      this.lastValue = value;
      this.lastPromise = Promise.resolve(value);
    }
    return this.lastPromise as Promise<T>;
  }

  /** Lets the event loop turn next, as a source needs whose work comes only through it. */
  endSlice(): void {
    this.sliceEnd = 0.5;
    this.turnsToClock = 0;
  }

  /** Gives the core away once. */
  yieldCore(): void {
    if (this.crowded) yieldCore();
    else this.clash.yieldCore();
  }

  now(): number {
    return performance.now();
  }

  setTimer(delayMs: number, callback: () => void): () => void {
    if (delayMs === 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const deadline = this.now() + delayMs;
    // Node's timers count whole ms from the start of the loop's turn, so they may fire early.
    const check = (): void => {
      const leftMs = deadline - this.now();
      if (leftMs > 0) timer = setTimeout(check, Math.min(leftMs, MAX_TIMER_MS));
      else callback();
    };
    let timer = setTimeout(check, Math.min(delayMs, MAX_TIMER_MS));
    return () => clearTimeout(timer);
  }

  private afterEventLoop<T>(value: T): Promise<T> {
    return new Promise((resolve) => {
      this.delayed.push(() => resolve(value));
    });
  }

  private queueTurn(): void {
    if (this.turnQueued) return;
    this.turnQueued = true;
    RESOLVED.then(this.turn);
  }

  /** One round of polling in a microtask. Other microtasks run between turns. */
  private readonly turn = (): void => {
    this.turnQueued = false;
    if (!this.hopQueued) this.beginSlice();
    if (this.sliceIsOver()) return;
    if (this.pollAll() || (this.holds > 0 && this.lingerAndPoll())) {
      this.wasIdle = false;
      if (this.holds > 0) this.queueTurn();
    } else if (this.holds > 0 && this.idleMs() < LEAVE_MICROTASKS_AFTER_MS) {
      this.queueTurn();
    }
  };

  /** The end of a slice, from the event loop: go on polling, or park. */
  private readonly hop = (): void => {
    this.hopQueued = false;
    this.lastValue = undefined;
    this.lastPromise = RESOLVED;
    if (this.lastClock - this.lastTick > TICK_MS) {
      this.lastTick = this.lastClock;
      for (const source of this.sources) source.tick?.();
    }
    const hadDelayed = this.delayed.length > 0;
    if (hadDelayed) for (const resolve of this.delayed.splice(0)) resolve();
    if (this.pollAll() || hadDelayed) {
      this.wake();
      return;
    }
    const idleMs = this.holds > 0 ? this.idleMs() : PARK_AFTER_MS;
    if (idleMs >= LEAVE_MICROTASKS_AFTER_MS && this.sources.some((source) => source.idle?.())) {
      this.wake();
    } else if (idleMs < PARK_AFTER_MS) {
      this.queueTurn();
    } else if (!this.turnQueued && !this.hopQueued) {
      this.park();
    }
  };

  private beginSlice(): void {
    if (this.parked) this.unpark();
    this.hopQueued = true;
    setImmediate(this.hop);
    this.lastClock = this.now();
    this.sliceEnd = this.lastClock + SLICE_MS;
    this.clockStride = 1;
    this.turnsToClock = 1;
  }

  private sliceIsOver(): boolean {
    if (--this.turnsToClock > 0) return false;
    const now = this.now();
    if (now >= this.sliceEnd) return true;
    const quick = now - this.lastClock < QUICK_STRIDE_MS;
    this.clockStride = quick ? Math.min(this.clockStride * 2, MAX_CLOCK_STRIDE) : 1;
    this.turnsToClock = this.clockStride;
    this.lastClock = now;
    return false;
  }

  private pollAll(): boolean {
    const sources = this.sources;
    let progressed = false;
    for (let i = 0; i < sources.length; i++) progressed = sources[i].poll() || progressed;
    return progressed;
  }

  private lingerAndPoll(): boolean {
    const yielding = this.crowded || (this.wasIdle && this.idleMs() > YIELD_AFTER_MS);
    const sources = this.sources;
    let lingered = false;
    this.meter.beforeLinger(yielding || this.wasIdle);
    for (let i = 0; i < sources.length; i++) {
      const source = sources[i];
      if (source.linger === undefined) continue;
      source.linger(yielding);
      lingered = true;
    }
    if (yielding && !lingered) this.yieldCore();
    this.meter.afterLinger();
    return this.pollAll();
  }

  private idleMs(): number {
    const now = this.now();
    if (!this.wasIdle) {
      this.wasIdle = true;
      this.idleSince = now;
    }
    return now - this.idleSince;
  }

  private park(): void {
    if (this.sources.every((source) => source.park())) {
      this.parked = true;
      if (this.holds > 0) this.meter.onPark();
      this.updateKeepAlive();
      return;
    }
    for (const source of this.sources) source.unpark();
    this.wake();
  }

  private unpark(): void {
    this.parked = false;
    this.meter.onUnpark();
    this.keepAlive.unref();
    for (const source of this.sources) source.unpark();
  }

  private updateKeepAlive(): void {
    const waitsForPeers = this.holds + this.retains > 0 && !this.supervised;
    if (this.pins > 0 || waitsForPeers) this.keepAlive.ref();
    else this.keepAlive.unref();
  }
}

// ESM and CommonJS copies of this package get loaded together, and must share the engine.
const ENGINE = Symbol.for("rankwise.engine.1");

/** This thread's engine. */
export function threadEngine(): Engine {
  const scope = globalThis as { [ENGINE]?: Engine };
  scope[ENGINE] ??= new Engine();
  return scope[ENGINE];
}
