/** Whom the supervisor blames when grace runs out, on a clock that the test moves. */
import { RankwiseError } from "@rankwise/core";
import { describe, expect, it } from "vitest";
import {
  encodeReport,
  type GroupReport,
  NOTICE_WINDOW_MS,
} from "../packages/supervisor/src/concurrent/codec.js";
import { ConcurrentCalls } from "../packages/supervisor/src/concurrent/concurrent-calls.js";
import { Prober } from "../packages/supervisor/src/prober.js";

const GRACE_MS = 5000;

/** One rank, which is in a healthy call. */
function busyRank() {
  const deadlines = new Set<() => void>();
  const clock = {
    nowMs: 0,
    now: () => clock.nowMs,
    setTimer(delayMs: number, action: () => void) {
      if (delayMs === GRACE_MS) deadlines.add(action);
      return () => void deadlines.delete(action);
    },
  };
  const ignore = (): void => {};
  let isStopped = false;
  const calls = new ConcurrentCalls({
    size: 1,
    stallMs: 0,
    recoveryMs: 30_000,
    clock,
    prober: new Prober(1, clock, ignore),
    hasFailed: () => isStopped,
    stop() {
      isStopped = true;
    },
    send: ignore,
    note: ignore,
    warn: ignore,
  });
  const start = () => calls.start({ name: "f", args: [{}], isCancellable: true, onEnd: ignore }, 0);
  return {
    clock,
    healthy: start().number,
    report: (report: GroupReport) => calls.onReport(0, encodeReport(report)),
    startAndCancel(): number {
      const call = start();
      calls.cancel(call, new RankwiseError("ERR_ABORTED", "gone"), GRACE_MS);
      return call.number;
    },
    survivesGrace(): boolean {
      for (const action of [...deadlines]) if (deadlines.delete(action)) action();
      return !isStopped;
    },
  };
}

describe("a cancelled call behind another", () => {
  it("costs no rank until it has had a whole grace to answer in", () => {
    const rank = busyRank();
    rank.startAndCancel();
    expect([rank.survivesGrace(), rank.survivesGrace()]).toEqual([true, true]);
    rank.report({ call: rank.healthy, results: [{}] });
    expect([rank.survivesGrace(), rank.survivesGrace()]).toEqual([true, false]);
  });

  it("costs the rank if it has begun", () => {
    const rank = busyRank();
    rank.report({ call: rank.startAndCancel() });
    expect(rank.survivesGrace()).toBe(false);
  });

  it("counts as begun only within the window of an empty notice", () => {
    for (const laterMs of [NOTICE_WINDOW_MS, NOTICE_WINDOW_MS + 1]) {
      const rank = busyRank();
      rank.report({});
      rank.clock.nowMs += laterMs;
      rank.startAndCancel();
      expect(rank.survivesGrace()).toBe(laterMs > NOTICE_WINDOW_MS);
    }
  });
});
