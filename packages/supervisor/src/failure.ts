/** The error that a job ends with when one of its ranks fails. */
import { RankwiseError } from "@rankwise/core";
import { isError, type PackedError, reword, show, unpackError } from "@rankwise/core/internal";
import type { FailureMode } from "./control.js";
import { cutLink, type Survey } from "./survey.js";

const WHAT_HAPPENED: Record<Exclude<FailureMode, "aborted">, string> = {
  threw: "threw",
  loading: "could not load the job",
  uncaught: "had an uncaught error or unhandled rejection",
  exited: "exited",
};

/** The reason of a signal may be a circle of causes. */
const MAX_WRAPPINGS = 8;

export const textOf = (thrown: unknown): string =>
  isError(thrown) ? thrown.message : show(thrown);

/** A Rankwise error keeps its code. What the rank threw is the `cause`. */
export function rankFailure(
  reporter: number,
  mode: FailureMode,
  packed: PackedError,
): RankwiseError {
  const cause = unpackError(packed);
  if (mode === "aborted") return cause as RankwiseError;
  // A rank whose call rejected with another rank's error is not at fault.
  const rank = typeof packed.origin === "number" ? packed.origin : reporter;
  if (cause instanceof RankwiseError) {
    if (cause.rank !== undefined) return reword(cause, cause.message, { cause });
    return reword(cause, `Rank ${rank}: ${cause.message}`, { rank, cause });
  }
  const message = `Rank ${rank} ${WHAT_HAPPENED[rank === reporter ? mode : "threw"]}: ${textOf(cause)}`;
  return mode === "exited"
    ? new RankwiseError("ERR_PEER_LOST", message, { rank, ranks: [rank], cause })
    : new RankwiseError("ERR_ABORTED", message, { rank, cause });
}

/** What `comm.abort` throws, and the job ends with. */
export function abortError(rank: number, reason: unknown, status?: number): RankwiseError {
  const text = typeof reason === "string" ? reason : ((reason as Error)?.message ?? show(reason));
  const message = `Rank ${rank} aborted the job${reason === undefined ? "" : `: ${text}`}`;
  return new RankwiseError("ERR_ABORTED", message, { rank, call: "abort", status, cause: reason });
}

export function rankLost(rank: number, how: string): RankwiseError {
  const message = `Rank ${rank} is lost: ${how}`;
  return new RankwiseError("ERR_PEER_LOST", message, { rank, ranks: [rank] });
}

/** A rank that merely noticed another's loss may report before the loss itself is known. */
export function isSecondary(error: RankwiseError): boolean {
  // The job may have wrapped it in errors of its own.
  let { cause } = error;
  for (let depth = 0; depth < MAX_WRAPPINGS && isError(cause); depth++, cause = cause.cause) {
    if (cause instanceof RankwiseError && cause.code === "ERR_PEER_LOST") return true;
  }
  return false;
}

/** A secondary error, with the network named if the rank that was taken for lost still answers. */
export function withCutLink(error: RankwiseError, survey: Survey): RankwiseError {
  const finding = cutLink(survey);
  return finding === undefined ? error : reword(error, `${finding}\n${error.message}`);
}

/** What the pending calls of other ranks reject with. */
export function interruption(error: RankwiseError): RankwiseError {
  const { code, message, cause, rank, call, ranks, status } = error;
  const keepsCode = code === "ERR_PEER_LOST" || cause === undefined;
  const fields = { cause, rank, call, ranks, status };
  return new RankwiseError(keepsCode ? code : "ERR_ABORTED", message, fields);
}
