/**
 * The one progress engine of a thread. While a call waits, it first polls from a microtask.
 * Once the other microtasks have run, the engine spins, then yields the core, then polls from the
 * event loop, and at last parks until a source wakes it. idle-policy.ts has the times.
 */
import { performance } from "node:perf_hooks";
import timers from "node:timers";
import { Blocker } from "./blocker.js";
import { IdleClock } from "./idle-clock.js";
import {
  IDLE_WORK_AFTER_MS,
  IdlePolicy,
  SLEEP_AFTER_MS,
  SLICE_MS,
  TICK_MS,
} from "./idle-policy.js";
import type { BlockingSource, Goal, ProgressEngine, ProgressSource } from "./progress.js";
import { RESOLVED, ResolvedPromises } from "./resolved-promises.js";
import { Slice } from "./slice.js";

// Taken now, so that a test runner's fake timers cannot stop a call's timeout.
const { clearImmediate, clearTimeout, setImmediate, setTimeout } = timers;

const MAX_TIMER_MS = 2 ** 31 - 1;

export class Engine extends IdlePolicy implements ProgressEngine {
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
  private readonly resolved = new ResolvedPromises();
  private holds = 0;
  private retains = 0;
  private pins = 0;
  private turnQueued = false;
  private spinQueued = false;
  private hopQueued = false;
  private wasIdle = false;
  private readonly idleClock = new IdleClock();
  private lastTick = 0.5;
  private readonly slice = new Slice();
  private readonly blocker = new Blocker(this, {
    idle: () => this.doIdleWork(),
    tick: () => this.tick(),
  });
  private readonly keepAlive = setInterval(() => {}, MAX_TIMER_MS).unref();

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

  block(goal: Goal, source: BlockingSource, timeoutMs: number): boolean {
    return this.blocker.block(goal, source, timeoutMs);
  }

  afterBlocking(source: BlockingSource): void {
    this.blocker.afterCall(source);
  }

  mayGoOn(): boolean {
    if (!this.hopQueued) this.beginSlice();
    return !this.slice.isOver();
  }

  settled<T>(value: T): Promise<T> {
    return this.mayGoOn() ? this.resolved.of(value) : this.afterEventLoop(value);
  }

  /** Lets the event loop turn next, as a source needs whose work comes only through it. */
  endSlice(): void {
    this.slice.end();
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

  /** A first look, from a microtask. It is brief, since other microtasks may have more to post. */
  private readonly turn = (): void => {
    this.turnQueued = false;
    if (!this.mayGoOn()) return;
    if (this.pollAll()) this.wasIdle = false;
    if (this.holds === 0 || this.spinQueued) return;
    this.spinQueued = true;
    process.nextTick(this.spin);
  };

  /** No microtask is left, so the thread has nothing better to do until something happens. */
  private readonly spin = (): void => {
    this.spinQueued = false;
    while (this.holds > 0 && this.hopQueued && !this.turnQueued && !this.slice.isOver()) {
      if (this.lingerAndPoll()) this.wake();
      else if (this.idleMs() >= IDLE_WORK_AFTER_MS) return;
    }
  };

  /** The end of a slice, from the event loop: go on polling, or park. */
  private readonly hop = (): void => {
    this.hopQueued = false;
    this.resolved.clear();
    for (const source of this.sources) source.onSliceEnd?.();
    this.tick();
    const hadDelayed = this.delayed.length > 0;
    if (hadDelayed) for (const resolve of this.delayed.splice(0)) resolve();
    if (this.pollAll() || hadDelayed) {
      this.wake();
      return;
    }
    const idleMs = this.holds > 0 ? this.idleMs() : SLEEP_AFTER_MS;
    if (idleMs >= IDLE_WORK_AFTER_MS && this.doIdleWork()) {
      this.wake();
    } else if (idleMs < SLEEP_AFTER_MS) {
      this.queueTurn();
    } else if (!this.turnQueued && !this.hopQueued) {
      this.park();
    }
  };

  private beginSlice(): void {
    if (this.parked) this.unpark();
    this.hopQueued = true;
    setImmediate(this.hop);
    this.slice.begin(SLICE_MS);
  }

  private doIdleWork(): boolean {
    return this.sources.some((source) => source.idle?.());
  }

  private tick(): void {
    const now = this.now();
    if (now - this.lastTick < TICK_MS) return;
    this.lastTick = now;
    for (const source of this.sources) source.tick?.();
  }

  private pollAll(): boolean {
    const sources = this.sources;
    let progressed = false;
    for (let i = 0; i < sources.length; i++) progressed = sources[i].poll() || progressed;
    return progressed;
  }

  private lingerAndPoll(): boolean {
    const yielding = this.shouldYield(this.wasIdle ? this.idleMs() : 0);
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
      this.idleClock.restart(now);
    }
    return this.idleClock.read(now, this.crowded);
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
const ENGINE = Symbol.for("rankwise.engine.2");

/** This thread's engine. */
export function threadEngine(): Engine {
  const scope = globalThis as { [ENGINE]?: Engine };
  scope[ENGINE] ??= new Engine();
  return scope[ENGINE];
}
