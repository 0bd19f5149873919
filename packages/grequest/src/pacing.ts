/** How much of a thread its requests may take. Every number of that policy is here. */

/** A round of polls stops after this long, and the next goes on where it stopped. */
export const ROUND_MS = 0.25;
/** While the engine never sleeps, a class that has only `wait` is still asked this often. */
export const OVERDUE_MS = 10;

/** A class's `wait` may block, and timers and messages then wait for it. */
export const MAX_WAIT_MS = 10;

/** Waking every 10 ms was measured at 1.5% of a core, before any cost of the polls. */
const MAX_NAP_MS = 25;
const QUIET_TO_NAP = 16;
/** Rest as a multiple of work: an eighth of a busy thread, and half a percent of an idle one. */
const BUSY_REST = 7;
const IDLE_REST = 200;
const QUIET_MS_PER_REST = 4;
/** A round that the system interrupted looks costly, and must not silence polling for long. */
const MAX_REST_MS = 500;

/** A whole number of ms to sleep, small beside the time for which nothing has happened. */
export function napMs(quietMs: number): number {
  return Math.min(Math.max(Math.floor(quietMs / QUIET_TO_NAP), 1), MAX_NAP_MS);
}

/** The pause that fruitless work of `costMs` earns. It grows with `quietMs`, 0 on a busy thread. */
export function restMs(costMs: number, quietMs: number): number {
  const factor = Math.min(Math.max(quietMs / QUIET_MS_PER_REST, BUSY_REST), IDLE_REST);
  return Math.min(costMs * factor, MAX_REST_MS);
}
