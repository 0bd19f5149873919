/**
 * Restarts a job that something else started. A launcher ends the job when a task fails, and lets a
 * task join only once. So the task stands in for its rank, which is a child that it can start again,
 * and that then finds rank 0 where the first one did. The child writes a line of JSON to a pipe when it
 * has learned that place, and another if the job's end is final.
 */
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { restartNote } from "../launcher/stop-options.js";
import { writeNote } from "../processes/write-all.js";
import type { Joining, Rendezvous } from "./joining.js";
import { hidesLoss, type StandIn, statusAfter } from "./relaunch.js";

/** The failed job's coordinator closes within this, and would turn a new rank away. */
const PAUSE_MS = 1000;

interface News {
  rendezvous?: Rendezvous;
  isFinal?: boolean;
}

/** In the child. `fd` is undefined where nothing stands in that needs the news. */
export function tellStandIn(fd: number | undefined, news: News): void {
  try {
    if (fd !== undefined) writeSync(fd, `${JSON.stringify(news)}\n`);
  } catch {
    // The stand-in has died, which the rank notices by itself.
  }
}

/** Gives the exit status of the last rank that ran. */
export async function runWithRestarts(standIn: StandIn, joining: Joining): Promise<number> {
  const { restarts, origin } = joining;
  const startedMs = performance.now();
  const known: News = {};
  for (let restart = 1; ; restart++) {
    const spentMs = performance.now() - startedMs;
    const { status, lines } = await standIn.run({ ...joining, spentMs, earlier: known.rendezvous });
    for (const line of lines) Object.assign(known, JSON.parse(line));
    const { rendezvous, isFinal } = known;
    if (isFinal || !rendezvous || standIn.signal) return status;
    // The job may be going on. If it fails, rank 0's task tells the launcher.
    if (hidesLoss(joining) && rendezvous.rank !== 0) return 0;
    if (restart > restarts) return status;
    // A launcher joins the output of all ranks.
    if (rendezvous.rank === 0 || origin.kind === "variables") {
      writeNote(restartNote(restart, restarts));
    }
    await sleep(PAUSE_MS);
    if (standIn.signal) return statusAfter(standIn.signal);
  }
}
