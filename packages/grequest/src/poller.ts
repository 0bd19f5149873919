/** Polls requests in turn, in short rounds, and remembers what the last round cost. */
import { performance } from "node:perf_hooks";
import type { DrivenRequest } from "./driven.js";
import { ROUND_MS, restMs } from "./pacing.js";

export class Poller {
  private readonly requests = new Set<DrivenRequest>();
  private cursor: Iterator<DrivenRequest, undefined> | undefined = undefined;
  private costMs = 0;
  private advanced = false;
  roundEnd = 0;

  get isEmpty(): boolean {
    return this.requests.size === 0;
  }

  add(request: DrivenRequest): void {
    this.requests.add(request);
  }

  delete(request: DrivenRequest): void {
    this.requests.delete(request);
    if (this.isEmpty) this.cursor = undefined;
  }

  /** The earliest time for the next round. Even fruitful polls leave half the thread to others. */
  dueAt(quietMs: number): number {
    return this.roundEnd + (this.advanced ? this.costMs : restMs(this.costMs, quietMs));
  }

  /** Runs a round if one is due, and says whether any work advanced. */
  pollIfDue(quietMs: number): boolean {
    if (this.isEmpty) return false;
    const start = performance.now();
    if (start < this.dueAt(quietMs)) return false;
    let now = start;
    let advanced = false;
    for (let left = this.requests.size; left > 0 && now - start < ROUND_MS; left--) {
      if (this.next()?.pollOnce()) advanced = true;
      now = performance.now();
    }
    this.costMs = now - start;
    this.roundEnd = now;
    this.advanced = advanced;
    return advanced;
  }

  private next(): DrivenRequest | undefined {
    const request = this.cursor?.next().value;
    if (request !== undefined) return request;
    this.cursor = this.requests.values();
    return this.cursor.next().value;
  }
}
