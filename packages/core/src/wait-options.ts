import { RankwiseError } from "./error.js";
import { invalidArgument, show } from "./messages.js";

/** What every call that waits accepts. */
export interface WaitOptions {
  /** Cancels the call with `ERR_ABORTED`, whose `cause` is the signal's reason. */
  signal?: AbortSignal;
  /** Cancels the call with `ERR_TIMEOUT` after this many ms. 0 takes only what is there. */
  timeout?: number;
}

/** Throws if the options are malformed. Returns whether they can cancel the call. */
export function checkWaitOptions(options: WaitOptions | undefined): boolean {
  if (options === undefined) return false;
  if (typeof options !== "object" || options === null) {
    throw invalidArgument(`the options must be an object, not ${show(options)}`);
  }
  const { signal, timeout } = options;
  if (signal === undefined && timeout === undefined) return false;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw invalidArgument(`signal must be an AbortSignal, not ${show(signal)}`);
  }
  if (timeout !== undefined && !(typeof timeout === "number" && timeout >= 0)) {
    throw invalidArgument(`timeout must be 0 or more milliseconds, not ${show(timeout)}`);
  }
  return signal !== undefined || timeout !== Number.POSITIVE_INFINITY;
}

export function abortedError(signal: AbortSignal): RankwiseError {
  return new RankwiseError("ERR_ABORTED", "cancelled by its signal", { cause: signal.reason });
}

export function timeoutError(timeoutMs: number): RankwiseError {
  return new RankwiseError("ERR_TIMEOUT", `timed out after ${timeoutMs} ms`);
}
