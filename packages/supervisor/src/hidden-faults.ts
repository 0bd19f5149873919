/** Finds faults that no rank could see alone, or that no call was left to report. */
import { RankwiseError } from "@rankwise/core";
import type { Tally } from "./control.js";
import { count, detailsByRank, on, SAME_CALLS, type Survey } from "./survey.js";

/** Ranks that wait in the same collective call, as different calls, with no message to show it. */
export function silentMismatch(survey: Survey): RankwiseError | undefined {
  const first = new Map<string, { rank: number; call: string }>();
  for (const [rank, { waits }] of detailsByRank(survey)) {
    for (const { communicator, sequence, call } of waits) {
      if (sequence === undefined) continue;
      const key = `${sequence + 1}${on(communicator)}`;
      const other = first.get(key) ?? { rank, call };
      first.set(key, other);
      if (other.call === call) continue;
      const calls = `rank ${other.rank} called ${other.call}, but rank ${rank} called ${call}`;
      return new RankwiseError(
        "ERR_MISMATCH",
        `Ranks disagree on collective call ${key}: ${calls}. ${SAME_CALLS}`,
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
      `The job ended${on(unseen.communicator)} with a fault: ${unseen.message}`,
    )
  );
}

/** What makes a job fail although every rank returned. */
export function faultAtEnd(survey: Survey): RankwiseError | undefined {
  for (const [rank, { unmatched }] of detailsByRank(survey)) {
    for (const { communicator, sequence, peer, call } of unmatched) {
      const calls = `rank ${peer} called ${call}, but rank ${rank} returned without making it`;
      const key = `${sequence + 1}${on(communicator)}`;
      return new RankwiseError(
        "ERR_MISMATCH",
        `Ranks disagree on collective call ${key}: ${calls}. ${SAME_CALLS}`,
      );
    }
  }
  return silentMismatch(survey) ?? unseenMismatch(survey) ?? unseenPortFailure(survey);
}

function unseenPortFailure(survey: Survey): RankwiseError | undefined {
  const all = detailsByRank(survey).flatMap(([, details]) => details.portFailures);
  if (all.length === 0 || all.some(({ seen }) => seen)) return undefined;
  return new RankwiseError(
    "ERR_ABORTED",
    `A broadcaster failed, and no call was left to say so: ${all[0].message}`,
  );
}

/** Ranks whose counts differ would pair the calls of a group's next export wrongly. */
export function unevenTallies(tallies: ReadonlyMap<number, Tally[]>): RankwiseError | undefined {
  const first = new Map<string, { rank: number; calls: number }>();
  for (const [rank, own] of tallies) {
    for (const { communicator, calls } of own.filter((tally) => tally.calls >= 0)) {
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
