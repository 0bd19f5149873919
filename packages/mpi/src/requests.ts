/**
 * The calls that are under way, and the two ways to wait for one. libmpi moves data only inside
 * its calls and cannot wake a rank, so both ways poll, less often as time passes.
 */
import { performance } from "node:perf_hooks";
import { clearImmediate, clearTimeout, setImmediate, setTimeout } from "node:timers";
import type { WaitOptions } from "@rankwise/core";
import { abortedError, timeoutError } from "@rankwise/core/internal";
import { yieldCore } from "@rankwise/system";
import { pauseAfter } from "@rankwise/transport/internal";

/** After any activity, a rank polls without pause for this long. */
const EAGER_MS = 2;
/** Many fabrics move bytes only while both ends poll, so a rank stays awake for a slow one. */
const SLOW_BYTES_PER_MS = 50_000;
/** One look may only take a message from the fabric, and the next find it. */
const LOOKS_PER_TURN = 3;

export abstract class Request<T = unknown> {
  isDone = false;
  /** Whether libmpi is moving its bytes. Otherwise it waits for a message to come. */
  isMoving = false;
  onDone: (() => void) | undefined = undefined;
  private value: T | undefined = undefined;
  error: unknown = undefined;

  /** Advances as far as it can without waiting. */
  abstract test(): void;
  /** Fails with this error, unless it is too late for that. */
  abstract cancel(error: Error): void;
  /** Aborts the job if libmpi holds an array that has been taken away. */
  checkArray(): void {}
  /** Lets libmpi complete it with no further `test`, if that can be. */
  post(): void {}

  get outcome(): T {
    if (this.error !== undefined) throw this.error;
    return this.value as T;
  }

  finish(value: T | undefined, error?: unknown): void {
    this.isDone = true;
    this.value = value;
    this.error = error;
  }
}

export class Requests {
  /** In the order in which they were made. */
  readonly pending = new Set<Request>();
  isBusy = false;
  private activeMs = 0;
  private immediate: NodeJS.Immediate | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly neverNotified = new Int32Array(new SharedArrayBuffer(4));

  start<R extends Request>(request: R): R {
    this.pending.add(request);
    this.isBusy = true;
    this.stayAwakeFor(0);
    this.test(request);
    return request;
  }

  stayAwakeFor(byteLength: number): void {
    this.activeMs = Math.max(this.activeMs, performance.now() + byteLength / SLOW_BYTES_PER_MS);
  }

  checkArrays(): void {
    for (const request of this.pending) request.checkArray();
  }

  postAll(): void {
    for (const request of this.pending) request.post();
  }

  cancel(request: Request, error: Error): void {
    if (request.isDone) return;
    this.look();
    if (request.isDone) return;
    request.cancel(error);
    if (request.isDone) this.retire(request);
  }

  block<T>(request: Request<T>, timeoutMs = Number.POSITIVE_INFINITY): T {
    let endMs = performance.now() + timeoutMs;
    for (this.look(); !request.isDone; this.look()) {
      const leftMs = endMs - performance.now();
      if (leftMs <= 0) {
        this.cancel(request, timeoutError(timeoutMs));
        endMs = Number.POSITIVE_INFINITY;
        continue;
      }
      const pauseMs = Math.min(this.pauseMs(), leftMs);
      if (pauseMs === 0) yieldCore();
      else Atomics.wait(this.neverNotified, 0, 0, pauseMs);
    }
    return request.outcome;
  }

  async promise<T>(request: Request<T>, { signal, timeout }: WaitOptions = {}): Promise<T> {
    if (timeout === 0) this.cancel(request, timeoutError(0));
    if (request.isDone) return request.outcome;
    const onAbort = () => this.cancel(request, abortedError(signal as AbortSignal));
    signal?.addEventListener("abort", onAbort);
    let timer: NodeJS.Timeout | undefined;
    // Node's timers reach only 24 days.
    const expireIn = (ms: number): void => {
      const expire = () => this.cancel(request, timeoutError(timeout as number));
      const stepMs = Math.min(ms, 2 ** 31 - 1);
      timer = setTimeout(stepMs < ms ? () => expireIn(ms - stepMs) : expire, stepMs);
    };
    if (timeout) expireIn(timeout);
    await new Promise<void>((resolve) => {
      request.onDone = resolve;
      this.schedule();
    });
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    return request.outcome;
  }

  look(): void {
    this.checkArrays();
    for (let looks = 0; looks < LOOKS_PER_TURN; looks++) {
      for (const request of this.pending) this.test(request);
    }
  }

  private test(request: Request): void {
    try {
      request.test();
    } catch (error) {
      request.finish(undefined, error);
    }
    if (request.isDone) this.retire(request);
  }

  private retire(request: Request): void {
    this.pending.delete(request);
    this.isBusy = this.pending.size > 0;
    if (this.isBusy) this.stayAwakeFor(0);
    else this.rest();
    request.onDone?.();
  }

  private rest(): void {
    this.activeMs = 0;
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
    this.timer = this.immediate = undefined;
  }

  private pauseMs(): number {
    const quietMs = performance.now() - this.activeMs;
    if (quietMs < EAGER_MS) return 0;
    for (const { isMoving } of this.pending) if (isMoving) return 1;
    return pauseAfter(quietMs);
  }

  private schedule(): void {
    if (this.immediate !== undefined || !this.isBusy) return;
    clearTimeout(this.timer);
    const pauseMs = this.pauseMs();
    if (pauseMs === 0) this.immediate = setImmediate(this.turn);
    else this.timer = setTimeout(this.turn, pauseMs);
  }

  private readonly turn = (): void => {
    this.immediate = undefined;
    this.look();
    this.schedule();
  };
}
