/** The options that say how a job stops and starts again, and their checks. */
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import type { Plan } from "./options.js";

export interface StopOptions {
  /**
   * With this, `signal`, SIGTERM, SIGINT, SIGUSR1 and SIGUSR2 first ask the job to stop: they set
   * `comm.stopping`, and the job has this many ms to return. It then counts as cancelled all the same.
   */
  grace?: number;
  /** How often to start the whole job again after it has failed. Default 0. */
  restarts?: number;
}

/** Checks both options. */
export function withGrace(plan: Plan, { grace, restarts = 0 }: StopOptions): Plan {
  checkInteger("restarts", restarts, 0, Number.MAX_SAFE_INTEGER);
  if (grace === undefined) return plan;
  if (!(typeof grace === "number" && grace >= 0)) {
    throw invalidArgument(`grace must be 0 or more milliseconds, not ${show(grace)}`);
  }
  return { ...plan, settings: { ...plan.settings, graceMs: grace } };
}

export function restartNote(restart: number, restarts: number): string {
  return `Starting the job again (restart ${restart} of ${restarts}).`;
}
