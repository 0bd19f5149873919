/** The error that a job ends with when one of its ranks fails. */
import { RankwiseError } from "@rankwise/core";
import { show } from "@rankwise/core/internal";
import type { Mishap } from "./control.js";

const DEEDS: Record<Exclude<Mishap, "aborted">, string> = {
  threw: "threw",
  loading: "could not load the job",
  uncaught: "had an uncaught error or unhandled rejection",
  exited: "exited",
};

/** A Rankwise error keeps its code. What the rank threw is the `cause`. */
export function rankFailure(rank: number, mishap: Mishap, cause: unknown): RankwiseError {
  if (mishap === "aborted") return cause as RankwiseError;
  if (cause instanceof RankwiseError) {
    const named = /^Rank \d/.test(cause.message) ? cause.message : `Rank ${rank}: ${cause.message}`;
    return new RankwiseError(cause.code, named, { cause });
  }
  const message = `Rank ${rank} ${DEEDS[mishap]}: ${cause instanceof Error ? cause.message : show(cause)}`;
  return new RankwiseError(mishap === "exited" ? "ERR_PEER_LOST" : "ERR_ABORTED", message, {
    cause,
  });
}

export function rankLost(rank: number, how: string): RankwiseError {
  return new RankwiseError("ERR_PEER_LOST", `Rank ${rank} is lost: ${how}`);
}

/** A rank that merely noticed another's loss may report before the loss itself is known. */
export function isHearsay(error: RankwiseError): boolean {
  return error.cause instanceof RankwiseError && error.cause.code === "ERR_PEER_LOST";
}

/** What the pending calls of other ranks reject with. */
export function interruption(error: RankwiseError): RankwiseError {
  const keepsCode = error.code === "ERR_PEER_LOST" || error.cause === undefined;
  return new RankwiseError(keepsCode ? error.code : "ERR_ABORTED", error.message, {
    cause: error.cause,
  });
}
