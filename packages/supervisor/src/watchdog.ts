/**
 * Watches a running call. When every rank's event loop has run dry in two rounds, with no frame sent,
 * received or under way between them, nothing can ever wake a rank: that proves a deadlock. A rank
 * that sleeps in a blocking call is dry, whatever it has open. On other ranks a live timer or server
 * prevents the proof, so a long silence is reported too, without ending the job.
 */

import type { Clock } from "./clock.js";
import type { Status } from "./control.js";
import { isAtRest, isUnchanged, type Prober } from "./prober.js";

const DRY_ROUND_PAUSE_MS = 200;
/** Looking for what could fire a signal takes a rank some ms, so it is asked ever less often. */
const MAX_DRY_ROUND_PAUSE_MS = 3200;
const SURVEYS_PER_STALL = 4;
const LATER_MS = 20;

export interface WatchdogEvents {
  /** Tries to break a deadlock without failing the job, and says whether it did. */
  resolve?(statuses: Status[]): boolean;
  onDeadlock(statuses: Status[]): void;
  onStall(statuses: Status[]): void;
}

/** As `watch`, for a group's calls, most of which are over too soon to repay its timers. */
export const watchLater: typeof watch = (prober, clock, stallMs, events) => {
  let stop = clock.setTimer(LATER_MS, () => {
    stop = watch(prober, clock, stallMs, events);
  });
  return () => stop();
};

/** Returns a function that stops watching. */
export function watch(
  prober: Prober,
  clock: Clock,
  stallMs: number,
  events: WatchdogEvents,
): () => void {
  let watching = true;
  const timers = new Set<() => void>();
  /** It never settles once the watch has stopped. */
  const pause = (ms: number): Promise<true> =>
    new Promise((resolve) => {
      if (!watching) return;
      const cancel = clock.setTimer(ms, () => {
        timers.delete(cancel);
        resolve(true);
      });
      timers.add(cancel);
    });

  async function proveDeadlock(): Promise<void> {
    let earlier: Status[] | undefined;
    for (let pauseMs = DRY_ROUND_PAUSE_MS; await pause(pauseMs); ) {
      let statuses = await prober.whenDry(false);
      if (watching && isAtRest(earlier, statuses)) {
        // A signal may have fired since, so the round that looks at signals must be a dry one too.
        statuses = await prober.whenDry(true);
        const mayGoOn = statuses.some(({ details }) => details?.signals === "live");
        const isProved = watching && !mayGoOn && isAtRest(earlier, statuses);
        if (isProved && !events.resolve?.(statuses)) return events.onDeadlock(statuses);
        if (!isProved) pauseMs = Math.min(2 * pauseMs, MAX_DRY_ROUND_PAUSE_MS);
      } else {
        pauseMs = DRY_ROUND_PAUSE_MS;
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
      const isWaiting = statuses.some(({ waiting, newRequests }) => waiting > 0 || newRequests);
      const isSilent = isPrompt && isWaiting && isUnchanged(earlier, statuses);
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
    for (const cancel of timers) cancel();
  };
}
