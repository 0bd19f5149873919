/** Finds the user's own line for an error. */
import { RankwiseError } from "./error.js";
import { originOf } from "./error-origin.js";

const FRAME = /^\s+at /;
const LIBRARY_FRAME = /[\\/]rank-\w+\.cjs|@rankwise[\\/]|\bnode:\w|<anonymous>\)|\(index \d+\)$/;

const framesOf = (stack: string | undefined): string[] =>
  (stack ?? "").split("\n").filter((line) => FRAME.test(line));

/** The lines of a stack that are neither Node's nor Rankwise's. */
export function userFrames(stack: string | undefined): string[] {
  return framesOf(stack).filter((frame) => !LIBRARY_FRAME.test(frame));
}

/**
 * Rejects a promise, given its `resolve`, with an error that was made in a poll, far from the user's
 * call. The error gets the stack of `site`, or else of whoever awaits the promise. V8 finds those
 * when a stack is taken in a reaction that the promise follows, so only a failure pays for it.
 */
export function rejectAtCaller(
  resolve: (outcome: Promise<never>) => void,
  error: unknown,
  site?: Error,
): void {
  const rethrow = (): never => {
    // An error that arose in another rank's call must not show a line of this one.
    const isOurs = error instanceof RankwiseError && originOf(error) !== error.rank;
    if (isOurs && userFrames(error.stack).length === 0) {
      error.stack = [String(error), ...framesOf((site ?? new Error()).stack)].join("\n");
    }
    throw error;
  };
  // The promise starts to follow this one a microtask from now, so `rethrow` takes two.
  resolve(Promise.resolve().then().then(rethrow));
}
