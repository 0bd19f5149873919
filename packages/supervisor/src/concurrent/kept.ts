/** Communicators that a group's module keeps between calls, and that a failed call closes. */
import { RankwiseError } from "@rankwise/core";
import { withOrigin } from "@rankwise/core/internal";

const CLOSED_BY_FAILURE = "a failed call of the group closed this communicator";
/** Causes can form a ring. */
const MAX_CAUSES = 16;

export function closedByFailure(): unknown {
  const reason = `${CLOSED_BY_FAILURE}: use the current call's comm, or make a new one from it`;
  return withOrigin(new RankwiseError("ERR_CLOSED", reason), "supervisor");
}

/** Whether a call failed because it used such a communicator. */
export function usedClosed(error: unknown): boolean {
  for (let depth = 0; error instanceof Error && depth < MAX_CAUSES; depth++) {
    if (error.message.includes(CLOSED_BY_FAILURE)) return true;
    error = error.cause;
  }
  return false;
}
