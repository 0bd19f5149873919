/** Communicators that a group's module keeps between calls, and that a failed call closes. */
import { RankwiseError } from "@rankwise/core";
import { isError, withOrigin } from "@rankwise/core/internal";

/** The name of the cause. A cause stays with an error that is reworded, or sent to another rank. */
const EARLIER_FAILURE = "EarlierCallFailed";
/** Causes can form a ring. */
const MAX_CAUSES = 16;

export function closedByFailure(): unknown {
  const cause = new Error("an earlier call of the group failed");
  cause.name = EARLIER_FAILURE;
  const reason =
    "a failed call of the group closed this communicator: " +
    "use the current call's comm, or make a new one from it";
  return withOrigin(new RankwiseError("ERR_CLOSED", reason, { cause }), "supervisor");
}

/** Whether a call failed because it used such a communicator. */
export function usedClosed(error: unknown): boolean {
  for (let depth = 0; isError(error) && depth < MAX_CAUSES; depth++) {
    if (error.name === EARLIER_FAILURE) return true;
    error = error.cause;
  }
  return false;
}
