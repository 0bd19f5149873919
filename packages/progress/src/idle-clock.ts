/**
 * How long a wait has found nothing to do. Where ranks share cores, most of that time is the turns
 * of other ranks, which cost this one nothing. Counted in full, one round of them would put every
 * rank to sleep, and waking costs ten times what a yield does.
 */

/** About what a turn costs the rank that takes it. */
const OWN_TURN_MS = 0.01;
/** A sleeper is woken ahead of ranks that compute, so long turns of others must count somewhat. */
const OTHERS_SHARE = 1 / 16;

export class IdleClock {
  // Fractions, so that V8 holds these as doubles from the start.
  private idleMs = 0.5;
  private lastMs = 0.5;

  restart(nowMs: number): void {
    this.idleMs = 0;
    this.lastMs = nowMs;
  }

  read(nowMs: number, crowded: boolean): number {
    const ms = nowMs - this.lastMs;
    this.lastMs = nowMs;
    this.idleMs += crowded && ms > OWN_TURN_MS ? Math.max(OWN_TURN_MS, ms * OTHERS_SHARE) : ms;
    return this.idleMs;
  }
}
