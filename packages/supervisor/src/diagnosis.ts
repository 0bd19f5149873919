/** Puts the ranks' statuses into plain words: who waits for whom, in which call, and what to try. */

import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import type { WaitReport } from "@rankwise/messaging/internal";
import type { Details, Status } from "./control.js";
import { silentMismatch, unseenMismatch } from "./hidden-faults.js";
import { count, detailsByRank, on, SAME_CALLS, type Survey } from "./survey.js";

const MAX_LINES = 12;
const MAX_WAITS_A_RANK = 3;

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
