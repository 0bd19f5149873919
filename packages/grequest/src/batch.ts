/** The incomplete requests of one class, and the calls of its `wait`: one at a time, and paced. */

import { performance } from "node:perf_hooks";
import { isThenable } from "@rankwise/core/internal";
import type { DrivenRequest } from "./driven.js";
import { OVERDUE_MS, restMs } from "./pacing.js";
import { raiseUncaught } from "./unreported.js";

export class Batch {
  private readonly requests = new Set<DrivenRequest>();
  private outstanding = false;
  private pacedUntil = 0;
  private overdueAt = 0;

  constructor(
    private readonly wait: (requests: DrivenRequest[], timeoutMs: number) => unknown,
    private readonly hasPoll: boolean,
  ) {}

  get isEmpty(): boolean {
    return this.requests.size === 0;
  }

  /** When a sleeping thread may next call `wait`. */
  get dueAt(): number {
    return this.outstanding || this.isEmpty ? Number.POSITIVE_INFINITY : this.pacedUntil;
  }

  add(request: DrivenRequest): void {
    if (this.isEmpty) this.overdueAt = performance.now() + OVERDUE_MS;
    this.requests.add(request);
  }

  delete(request: DrivenRequest): void {
    this.requests.delete(request);
    this.pacedUntil = 0;
  }

  /** Without `poll`, nothing else would drive these requests on a thread that never sleeps. */
  isOverdue(): boolean {
    if (this.hasPoll || this.outstanding || this.isEmpty) return false;
    return performance.now() >= this.overdueAt;
  }

  /** Calls `wait`, and `onAsyncEnd` when a promise from it has settled. */
  run(timeoutMs: number, onAsyncEnd: () => void): void {
    const asked = [...this.requests];
    const start = performance.now();
    // A wait that returns early and completes nothing sits out the rest of its time.
    this.pacedUntil = start + Math.max(timeoutMs, 1);
    let outcome: unknown;
    try {
      outcome = this.wait([...asked], timeoutMs);
    } catch (error) {
      blame(asked, error);
    }
    const end = performance.now();
    this.overdueAt = end + Math.max(OVERDUE_MS, timeoutMs === 0 ? restMs(end - start, 0) : 0);
    if (isThenable(outcome)) this.finish(outcome, asked).then(onAsyncEnd);
  }

  private async finish(pending: PromiseLike<unknown>, asked: DrivenRequest[]): Promise<void> {
    this.outstanding = true;
    try {
      await pending;
    } catch (error) {
      blame(asked, error);
    }
    this.outstanding = false;
  }
}

/** An error from `wait` fails the requests that it left incomplete, or else those not consumed yet. */
function blame(asked: DrivenRequest[], error: unknown): void {
  let victims = asked.filter((request) => !request.workEnded);
  if (victims.length === 0) victims = asked.filter((request) => !request.handleEnded);
  for (const request of victims) request.fail(error);
  if (victims.length === 0 && !asked.some((request) => request.abandoned)) raiseUncaught(error);
}
