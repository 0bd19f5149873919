/**
 * A thread's incomplete requests, as one source on its progress engine. It is there only while
 * there are such requests. While the engine is parked it goes on from a timer of its own, since
 * waking the engine for each poll would make that spin again.
 */
import { RankwiseError } from "@rankwise/core";
import type { ProgressSource } from "@rankwise/progress/internal";
import { threadEngine } from "@rankwise/progress/internal";
import type { Batch } from "./batch.js";
import type { DrivenRequest } from "./driven.js";
import { MAX_WAIT_MS, napMs } from "./pacing.js";
import { Poller } from "./poller.js";

/** Node's timers may fire early, so a wait that is nearly due counts as due. */
const TIMER_SLACK_MS = 0.5;

type Member = DrivenRequest & { readonly batch?: Batch };

class Driver implements ProgressSource {
  readonly incomplete = new Set<Member>();
  private readonly engine = threadEngine();
  private readonly poller = new Poller();
  private readonly batches = new Set<Batch>();
  private parked = false;
  private parkedAt = 0;
  private lastProgressAt = 0;
  private clearAlarm: (() => void) | undefined = undefined;

  add(request: Member): void {
    if (this.incomplete.size === 0) {
      this.engine.pin();
      this.engine.add(this);
    }
    this.incomplete.add(request);
    if (request.pollable) this.poller.add(request);
    if (request.batch) {
      request.batch.add(request);
      this.batches.add(request.batch);
    }
    this.noteProgress();
  }

  remove(request: Member): void {
    this.incomplete.delete(request);
    this.poller.delete(request);
    request.batch?.delete(request);
    if (request.batch?.isEmpty) this.batches.delete(request.batch);
    this.lastProgressAt = this.engine.now();
    if (this.incomplete.size > 0) return;
    this.unpark();
    this.engine.remove(this);
    this.engine.unpin();
  }

  /** Starts the back-off afresh. */
  noteProgress(): void {
    this.lastProgressAt = this.engine.now();
    this.engine.wake();
  }

  poll(): boolean {
    if (this.batches.size > 0) {
      for (const batch of this.batches) if (batch.isOverdue()) batch.run(0, this.afterAsyncWait);
    }
    const advanced = this.poller.pollIfDue(0);
    if (advanced) this.lastProgressAt = this.poller.roundEnd;
    return advanced;
  }

  park(): boolean {
    this.parked = true;
    this.parkedAt = this.engine.now();
    this.setAlarm();
    return true;
  }

  unpark(): void {
    this.parked = false;
    this.clearAlarm?.();
    this.clearAlarm = undefined;
  }

  private setAlarm(): void {
    if (!this.parked) return;
    this.clearAlarm?.();
    this.clearAlarm = undefined;
    const now = this.engine.now();
    const delayMs = this.nextDueAt(now) - now;
    if (delayMs === Number.POSITIVE_INFINITY) return;
    if (delayMs > TIMER_SLACK_MS) {
      const timer = setTimeout(this.onAlarm, Math.ceil(delayMs));
      this.clearAlarm = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(this.onAlarm);
      this.clearAlarm = () => clearImmediate(immediate);
    }
  }

  /** Polls always sleep through a timer, so that the slack cannot make a hot loop of them. */
  private nextDueAt(now: number): number {
    let dueAt = Number.POSITIVE_INFINITY;
    if (!this.poller.isEmpty) {
      const quietMs = now - this.lastProgressAt;
      dueAt = Math.max(this.poller.dueAt(quietMs), now + napMs(quietMs));
    }
    for (const batch of this.batches) dueAt = Math.min(dueAt, batch.dueAt);
    return dueAt;
  }

  private readonly onAlarm = (): void => {
    const now = this.engine.now();
    const due = [...this.batches].filter((batch) => batch.dueAt - now <= TIMER_SLACK_MS);
    // A wait may block, so it is short after recent communication, and classes share the time.
    const quietMs = now - Math.max(this.lastProgressAt, this.parkedAt);
    const timeoutMs = Math.ceil(Math.min(napMs(quietMs), MAX_WAIT_MS) / due.length);
    for (const batch of due) if (!batch.isEmpty) batch.run(timeoutMs, this.afterAsyncWait);
    this.pollWhileParked();
  };

  private readonly afterAsyncWait = (): void => {
    if (this.parked) this.pollWhileParked();
  };

  private pollWhileParked(): void {
    if (this.poller.pollIfDue(this.engine.now() - this.lastProgressAt)) this.noteProgress();
    else this.setAlarm();
  }
}

// ESM and CommonJS copies of this package share one driver, and so one budget and one count.
const DRIVER = Symbol.for("rankwise.requests.1");
const scope = globalThis as { [DRIVER]?: Driver };

export function threadDriver(): Driver {
  scope[DRIVER] ??= new Driver();
  return scope[DRIVER];
}

/** How many of this thread's requests are incomplete, freed ones included. */
export function incompleteRequestCount(): number {
  return scope[DRIVER]?.incomplete.size ?? 0;
}

/**
 * Gives up this thread's incomplete requests, for a rank that is being stopped. Each gets `cancel`
 * and then `free`, and its waits reject with `reason`. A later `complete` is ignored. Never throws.
 */
export function abandonRequests(
  reason: unknown = new RankwiseError("ERR_ABORTED", "the request's rank was stopped"),
): void {
  for (const request of [...(scope[DRIVER]?.incomplete ?? [])]) request.abandon(reason);
}
