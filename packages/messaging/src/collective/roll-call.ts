/** After a collective call has timed out, finds which ranks have not made it. */
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";

/** A rank that waits in the call answers at once. One that computes does not, and has not arrived. */
export const ROLL_CALL_MS = 200;

export class RollCall {
  private readonly missing = new Set<number>();
  private unanswered: number;

  constructor(
    rank: number,
    size: number,
    private readonly timeout: RankwiseError,
  ) {
    for (let other = 0; other < size; other++) if (other !== rank) this.missing.add(other);
    this.unanswered = this.missing.size;
  }

  /** Returns whether every rank has now answered. */
  answer(rank: number, hasArrived: boolean): boolean {
    if (hasArrived) this.missing.delete(rank);
    return --this.unanswered === 0;
  }

  /** The timeout, with what has been found. */
  error(): RankwiseError {
    const { missing } = this;
    const finding =
      missing.size === 0
        ? "every rank has arrived by now, so allow more time, or check that all made the same call"
        : `${listRanks(missing)} ${missing.size === 1 ? "has" : "have"} not arrived`;
    return new RankwiseError("ERR_TIMEOUT", `${this.timeout.message}: ${finding}`);
  }
}
