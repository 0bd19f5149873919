/** Finds faults that no rank could see alone, or that no call was left to report. */
import { RankwiseError } from "@rankwise/core";
import { type PackedError, unpackError } from "@rankwise/core/internal";
import type { WaitReport } from "@rankwise/messaging/internal";
import type { Returned } from "./control.js";
import { textOf } from "./failure.js";
import { count, detailsByRank, on, SAME_CALLS, type Survey, siteOf } from "./survey.js";

/** The calls are over by now, so no line of theirs is known. */
const TRACE_HINT = "--trace lists each rank's calls.";

const called = (rank: number, wait: WaitReport): string =>
  `rank ${rank} called ${wait.call}${siteOf(wait)}`;

/** Ranks that wait in the same collective call, as different calls, with no message to show it. */
export function silentMismatch(survey: Survey): RankwiseError | undefined {
  const first = new Map<string, { rank: number; wait: WaitReport }>();
  for (const [rank, { waits }] of detailsByRank(survey)) {
    for (const wait of waits) {
      if (wait.sequence === undefined) continue;
      const key = `${wait.sequence + 1}${on(wait.communicator)}`;
      const other = first.get(key) ?? { rank, wait };
      first.set(key, other);
      if (other.wait.call === wait.call) continue;
      const calls = `${called(other.rank, other.wait)}, but ${called(rank, wait)}`;
      const hint = wait.stack === undefined ? " --debug adds source lines." : "";
      return new RankwiseError(
        "ERR_MISMATCH",
        `Ranks disagree on collective call ${key}: ${calls}. ${SAME_CALLS}${hint}`,
      );
    }
  }
  return undefined;
}

/** A mismatch that was found only after every call that it concerned had settled. */
export function unseenMismatch(survey: Survey): RankwiseError | undefined {
  const all = detailsByRank(survey).flatMap(([, details]) => details.mismatches);
  const seen = new Set(
    all.filter((mismatch) => mismatch.seen).map(({ communicator }) => communicator),
  );
  const unseen = all.find(({ communicator }) => !seen.has(communicator));
  return (
    unseen &&
    new RankwiseError(
      "ERR_MISMATCH",
      `The job ended${on(unseen.communicator)} with a fault: ${unseen.message}. ${TRACE_HINT}`,
    )
  );
}

/** What makes a job fail although every rank returned. */
export function faultAtEnd(survey: Survey): RankwiseError | undefined {
  // After a loss, ranks leave communicators at different calls.
  const hasLost = survey.statuses.some((status) => status?.isLost);
  for (const [rank, { unmatched }] of hasLost ? [] : detailsByRank(survey)) {
    for (const { communicator, sequence, peer, call } of unmatched) {
      const calls = `rank ${peer} called ${call}, but rank ${rank} returned without making it`;
      const key = `${sequence + 1}${on(communicator)}`;
      return new RankwiseError(
        "ERR_MISMATCH",
        `Ranks disagree on collective call ${key}: ${calls}. ${SAME_CALLS} ${TRACE_HINT}`,
      );
    }
  }
  return silentMismatch(survey) ?? unseenMismatch(survey) ?? unreportedFailure(survey);
}

function isOutlivedLoss({ statuses }: Survey, packed: PackedError): boolean {
  const error = unpackError(packed);
  return (
    error instanceof RankwiseError && error.ranks?.every((rank) => statuses[rank]?.isLost) === true
  );
}

/** The failure of a channel, shuffle, broadcaster, section or request that no call on any rank reported. */
function unreportedFailure(survey: Survey): RankwiseError | undefined {
  const ranks = detailsByRank(survey);
  const ports = ranks.flatMap(([, details]) => details.portFailures);
  const seen = new Set(ports.filter((port) => port.isSeen).map(({ id }) => id));
  for (const [holder, { portFailures, requestFailure }] of ranks) {
    const port = portFailures.find(
      ({ id, isOwn, error }) => isOwn && !seen.has(id) && !isOutlivedLoss(survey, error),
    );
    const packed = port?.error ?? requestFailure;
    if (packed === undefined) continue;
    const cause = unpackError(packed);
    const rank = typeof packed.origin === "number" ? packed.origin : holder;
    const what = port ? `A ${port.subject}` : "A request";
    const message = `${what} failed on rank ${rank}, and no call was left to say so: ${textOf(cause)}`;
    return new RankwiseError("ERR_ABORTED", message, { rank, cause });
  }
  return undefined;
}

/** Ranks whose counts differ would pair the calls of a group's next export wrongly. */
export function unevenTallies(returns: ReadonlyMap<number, Returned>): RankwiseError | undefined {
  const first = new Map<string, { rank: number; calls: number }>();
  for (const [rank, { tallies }] of returns) {
    for (const { communicator, calls } of tallies.filter((tally) => tally.calls >= 0)) {
      const other = first.get(communicator) ?? { rank, calls };
      first.set(communicator, other);
      if (other.calls === calls) continue;
      const [ahead, behind] = calls > other.calls ? [rank, other.rank] : [other.rank, rank];
      const extra = count(Math.abs(calls - other.calls), "more collective call");
      return new RankwiseError(
        "ERR_MISMATCH",
        `Rank ${ahead} made ${extra}${on(communicator)} than rank ${behind}. ${SAME_CALLS}`,
      );
    }
  }
  return undefined;
}
