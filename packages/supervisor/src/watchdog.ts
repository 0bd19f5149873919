/**
 * Watches a running call. When every rank's event loop has run dry in two rounds, with no frame sent,
 * received or under way between them, nothing can ever wake a rank: that proves a deadlock. A live
 * timer or server prevents the proof, so a long silence is reported too, without ending the job.
 */

import type { Clock } from "./clock.js";
import type { Status } from "./control.js";
import { isBalanced, isUnchanged, type Prober } from "./prober.js";

const DRY_ROUND_PAUSE_MS = 200;
const SURVEYS_PER_STALL = 4;

export interface WatchdogEvents {
  onDeadlock(statuses: Status[]): void;
  onStall(statuses: Status[]): void;
}

/** Returns a function that stops watching. */
export function watch(
  prober: Prober,
  clock: Clock,
  stallMs: number,
  events: WatchdogEvents,
): () => void {
  let watching = true;
  const pause = async (ms: number): Promise<boolean> => {
    await new Promise<void>((resolve) => clock.setTimer(ms, resolve));
    return watching;
  };

  async function proveDeadlock(): Promise<void> {
    let earlier: Status[] | undefined;
    while (await pause(DRY_ROUND_PAUSE_MS)) {
      const statuses = await prober.whenDry();
      if (watching && isBalanced(statuses) && isUnchanged(earlier, statuses)) {
        const detailed = await prober.now(true);
        if (watching) events.onDeadlock(detailed);
        return;
      }
      earlier = statuses;
    }
  }

  async function noticeStalls(): Promise<void> {
    const surveyMs = stallMs / SURVEYS_PER_STALL;
    let earlier: Status[] | undefined;
    let silentSurveys = 0;
    while (await pause(surveyMs)) {
      const askedAt = clock.now();
      const statuses = await prober.now(false);
      // A rank that was slow to answer was computing.
      const isPrompt = clock.now() - askedAt < surveyMs / 2;
      const isSilent =
        isPrompt && isUnchanged(earlier, statuses) && statuses.some((s) => s.waiting > 0);
      silentSurveys = isSilent ? silentSurveys + 1 : 0;
      earlier = statuses;
      if (silentSurveys !== SURVEYS_PER_STALL) continue;
      const detailed = await prober.now(true);
      if (watching) events.onStall(detailed);
    }
  }

  proveDeadlock();
  if (stallMs > 0) noticeStalls();
  return () => {
    watching = false;
  };
}
