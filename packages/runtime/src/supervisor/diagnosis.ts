/** Puts the ranks' statuses into plain words: who waits for whom, in which call, and what to try. */
import type { WaitReport } from "@rankwise/channel/internal";
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import type { Details, Status, Tally } from "../control.js";

const MAX_LINES = 12;
const MAX_WAITS_A_RANK = 3;
const SAME_CALLS =
  "Every rank must make the same collective calls in the same order, with the same root, op, type and length.";

/** What is known of the ranks. A rank that did not answer has no status. */
export interface Survey {
  readonly statuses: readonly (Status | undefined)[];
  readonly returned: ReadonlySet<number>;
}

const on = (communicator: string): string =>
  communicator === "world" ? "" : ` on communicator ${communicator}`;
const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function detailsByRank({ statuses }: Survey): [number, Details][] {
  return statuses.flatMap((status, rank): [number, Details][] =>
    status?.details ? [[rank, status.details]] : [],
  );
}

/** The first line of a stack that is the user's own. */
function siteOf({ stack }: WaitReport): string {
  const frames = stack?.split("\n").slice(1) ?? [];
  const own = frames.find(
    (frame) => !/[\\/]rank-\w+\.cjs|@rankwise[\\/]|node:|<anonymous>\)/.test(frame),
  );
  return own === undefined ? "" : ` at ${own.replace(/^\s*at (?:.*\()?(?:file:\/\/)?|\)$/g, "")}`;
}

function describeWait(wait: WaitReport): string {
  const { call, communicator, waitsFor, sequence } = wait;
  // Which rank an algorithm happens to hear from next would only mislead.
  const whom =
    sequence !== undefined
      ? `, collective call ${sequence + 1}`
      : waitsFor.length > 0
        ? `, for ${listRanks(waitsFor)}`
        : "";
  return `${call}${on(communicator)}${siteOf(wait)}${whom}`;
}

function describeUnread({ unread, unreadCount }: Details): string {
  const first = unread.slice(0, MAX_WAITS_A_RANK);
  const listed = first.map(
    ({ source, tag, communicator, isEdge }) =>
      `from ${source} ${isEdge ? "on unopened edge" : "with tag"} ${tag}${on(communicator)}`,
  );
  return `${count(unreadCount, "unread message")} (${listed.join("; ")}${unreadCount > first.length ? "; ..." : ""})`;
}

function describeRank(status: Status | undefined, returned: boolean): string {
  if (status?.details === undefined) return "busy computing";
  const { waits, incompleteRequests, unreadCount } = status.details;
  const shown = waits.slice(0, MAX_WAITS_A_RANK);
  const more = status.waiting - shown.length;
  const states = [
    returned && "returned",
    shown.length > 0 && `waiting in ${shown.map(describeWait).join("; and in ")}`,
    more > 0 && `with ${count(more, "more call")} pending`,
    incompleteRequests > 0 && `with ${count(incompleteRequests, "incomplete request")}`,
    !returned && status.waiting === 0 && "waiting for something other than a Rankwise call",
    unreadCount > 0 && `holding ${describeUnread(status.details)}`,
  ];
  return states.filter(Boolean).join(", ");
}

/** A line for each group of ranks that do the same. */
function describeRanks({ statuses, returned }: Survey): string {
  const groups = new Map<string, number[]>();
  statuses.forEach((status, rank) => {
    const text = describeRank(status, returned.has(rank));
    groups.set(text, [...(groups.get(text) ?? []), rank]);
  });
  const all = [...groups].map(([text, ranks]) => ({ text, ranks }));
  // The odd one out is the likeliest culprit, so it must not be what gets cut.
  const isOdd = ({ text }: { text: string }): number =>
    /^waiting in (?!.*holding)/.test(text) ? 0 : 1;
  const kept = new Set(all.toSorted((a, b) => isOdd(b) - isOdd(a)).slice(0, MAX_LINES));
  const cut = all.filter((group) => !kept.has(group)).flatMap(({ ranks }) => ranks);
  const lines = all
    .filter((group) => kept.has(group))
    .map(({ text, ranks }) => `  ${listRanks(ranks)}: ${text}`);
  return [...lines, ...(cut.length > 0 ? [`  ${listRanks(cut)}: likewise`] : [])].join("\n");
}

function adviceFor(survey: Survey): string {
  const ranks = detailsByRank(survey);
  const waits = ranks.flatMap(([, details]) => details.waits);
  const awaited = [...survey.returned].filter((rank) =>
    waits.some(({ waitsFor }) => waitsFor.includes(rank)),
  );
  const receives = ({ call }: WaitReport): boolean => /^(recv|sendRecv|probe)\(/.test(call);
  const [portFailure] = ranks.flatMap(([, details]) => details.portFailures);
  if (portFailure !== undefined) {
    return `Before this, a channel, broadcaster or section failed with: ${portFailure.message}\nThat may be why.`;
  }
  if (ranks.some(([, details]) => details.unreadCount > 0 && details.waits.some(receives))) {
    return "A rank holds messages that its receive does not match: check `from` and `tag`.";
  }
  if (awaited.length > 0) {
    return `Others still wait for ${listRanks(awaited)}: look for an early return, or a loop that ends sooner there.`;
  }
  if (waits.some(({ call }) => call.startsWith("send("))) {
    return "A send that does not fit its receiver's buffer waits for a receive: use sendRecv, receive first, or raise RANKWISE_BUFFER_BYTES.";
  }
  if (waits.some(({ sequence }) => sequence !== undefined)) return SAME_CALLS;
  if (waits.length === 0) return "Look for a promise that nothing will ever settle.";
  if (waits.every(receives))
    return "Nobody sends what they wait for: let one side send first, or use sendRecv.";
  return "Check that each rank does what the others wait for.";
}

function explain(survey: Survey): string {
  const hasSites = detailsByRank(survey).some(([, { waits }]) => waits.some(({ stack }) => stack));
  return `${describeRanks(survey)}\n${adviceFor(survey)}${hasSites ? "" : " --debug adds source lines."}`;
}

/** Ranks that wait in the same collective call, as different calls, with no message to show it. */
function silentMismatch(survey: Survey): RankwiseError | undefined {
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
function unseenMismatch(survey: Survey): RankwiseError | undefined {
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

export function deadlockError(survey: Survey): RankwiseError {
  return (
    silentMismatch(survey) ??
    unseenMismatch(survey) ??
    new RankwiseError("ERR_DEADLOCK", `Deadlock: no rank can go on.\n${explain(survey)}`)
  );
}

export function stallReport(survey: Survey, stallMs: number): string {
  const headline = `no message has moved for ${stallMs / 1000} s. A timer, server or read is still open, so the job goes on.`;
  return `${headline}\n${explain(survey)}`;
}

export function timeoutError(survey: Survey, timeoutMs: number): RankwiseError {
  const message = `Timed out after ${timeoutMs / 1000} s.\n${describeRanks(survey)}`;
  return new RankwiseError("ERR_TIMEOUT", message);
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

export function unreadWarnings(survey: Survey): string[] {
  return detailsByRank(survey)
    .filter(([, details]) => details.unreadCount > 0)
    .slice(0, MAX_LINES)
    .map(([rank, details]) => `rank ${rank} returned with ${describeUnread(details)}.`);
}

export function pendingWarning(rank: number, pending: WaitReport[]): string {
  const shown = pending.slice(0, MAX_WAITS_A_RANK).map(describeWait);
  const more = pending.length > shown.length ? "; ..." : "";
  return `rank ${rank} returned with calls still pending: ${shown.join("; ")}${more}. Is an await missing?`;
}
