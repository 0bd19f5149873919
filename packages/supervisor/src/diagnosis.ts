/** Puts the ranks' statuses into plain words: who waits for whom, in which call, and what to try. */

import { RankwiseError } from "@rankwise/core";
import { listRanks, unpackError } from "@rankwise/core/internal";
import type { WaitReport } from "@rankwise/messaging/internal";
import type { Details, Status } from "./control.js";
import { textOf } from "./failure.js";
import { silentMismatch, unseenMismatch } from "./hidden-faults.js";
import { framesUnderWay } from "./prober.js";
import { count, cutLink, detailsByRank, on, SAME_CALLS, type Survey, siteOf } from "./survey.js";

const MAX_LINES = 12;
const MAX_WAITS_A_RANK = 3;

function describeWait(wait: WaitReport): string {
  const { call, communicator, waitsFor, sequence, awaitedCode } = wait;
  // Which rank an algorithm happens to hear from next would only mislead.
  const whom =
    sequence !== undefined
      ? `, collective call ${sequence + 1}`
      : waitsFor.length > 0
        ? `, for ${listRanks(waitsFor)}`
        : "";
  return `${call}${on(communicator)}${siteOf(wait)}${whom}${awaitedCode ? `, for ${awaitedCode}` : ""}`;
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
  if (status?.isLost) return "lost";
  if (status?.details === undefined) return "busy computing";
  const { waits, incompleteRequests, awaitsRequests, isBlocked, unreadCount } = status.details;
  const isIdle = !returned && !awaitsRequests && status.waiting === 0;
  const shown = waits.slice(0, MAX_WAITS_A_RANK);
  const more = status.waiting - shown.length;
  const states = [
    (returned || awaitsRequests) && "returned",
    shown.length > 0 && `waiting in ${shown.map(describeWait).join("; and in ")}`,
    more > 0 && `with ${count(more, "more call")} pending`,
    incompleteRequests > 0 && `with ${count(incompleteRequests, "incomplete request")}`,
    isIdle && isBlocked && "busy in a loop of blocking calls or tryProbe",
    isIdle && !isBlocked && "waiting for something other than a Rankwise call",
    unreadCount > 0 && `holding ${describeUnread(status.details)}`,
  ];
  return states.filter(Boolean).join(", ");
}

/** A rank's state without its numbers, which differ between ranks that do the same to other peers. */
const kindOf = (state: string): string => state.replace(/s? \d[\d, -]*(and \d+ more)?|\d+/g, "");

/** A line for each group of ranks that do the same. */
function describeRanks({ statuses, returned }: Survey): string {
  const groups = new Map<string, number[]>();
  statuses.forEach((status, rank) => {
    const text = describeRank(status, returned.has(rank));
    groups.set(text, [...(groups.get(text) ?? []), rank]);
  });
  const all = [...groups].map(([text, ranks]) => ({ text, ranks, kind: kindOf(text) }));
  const kinds = new Map<string, { first: object; rankCount: number }>();
  for (const group of all) {
    const kind = kinds.get(group.kind) ?? { first: group, rankCount: 0 };
    kind.rankCount += group.ranks.length;
    kinds.set(group.kind, kind);
  }
  // The odd one out is the likeliest culprit, so it must not be what gets cut. Every kind of state
  // gets a line before any gets a second, and rare kinds go first.
  const claims = all.map((group) => {
    const [rank] = group.ranks;
    const details = statuses[rank]?.details;
    const isPlain = details?.waits.length && details.unreadCount === 0 && !returned.has(rank);
    const { first, rankCount = 0 } = kinds.get(group.kind) ?? {};
    return { group, tier: (first === group ? 0 : 2) + (isPlain ? 1 : 0), rankCount };
  });
  claims.sort((a, b) => a.tier - b.tier || a.rankCount - b.rankCount);
  const kept = new Set(claims.slice(0, MAX_LINES).map(({ group }) => group));
  const cut = all.filter((group) => !kept.has(group)).flatMap(({ ranks }) => ranks);
  const lines = all
    .filter((group) => kept.has(group))
    .map(({ text, ranks }) => `  ${listRanks(ranks)}: ${text}`);
  const rest = kinds.size > MAX_LINES ? "likewise, or in other calls" : "likewise";
  return [...lines, ...(cut.length > 0 ? [`  ${listRanks(cut)}: ${rest}`] : [])].join("\n");
}

function adviceFor(survey: Survey): string {
  const ranks = detailsByRank(survey);
  const waits = ranks.flatMap(([, details]) => details.waits);
  const awaited = [...survey.returned].filter((rank) =>
    waits.some(({ waitsFor }) => waitsFor.includes(rank)),
  );
  const receives = ({ pointToPoint }: WaitReport): boolean => pointToPoint === "receive";
  const link = cutLink(survey);
  if (link !== undefined) return link;
  for (const [, { portFailures, requestFailure }] of ranks) {
    const failure = portFailures[0]?.error ?? requestFailure;
    if (failure === undefined) continue;
    const what = portFailures.length > 0 ? "a channel, broadcaster or section" : "a request";
    return `Before this, ${what} failed with: ${textOf(unpackError(failure))}\nThat may be why.`;
  }
  if (survey.statuses.some((status) => status?.newRequests)) {
    return "A request stays incomplete, and keeps its rank open, until its complete() is called.";
  }
  if (ranks.some(([, details]) => details.unreadCount > 0 && details.waits.some(receives))) {
    return "A rank holds messages that its receive does not match: check `from` and `tag`.";
  }
  if (awaited.length > 0) {
    return `Others still wait for ${listRanks(awaited)}: look for an early return, or a loop that ends sooner there.`;
  }
  if (waits.some(({ pointToPoint }) => pointToPoint === "send")) {
    return "A send that does not fit its receiver's buffer waits for a receive: use sendRecv, receive first, or raise RANKWISE_BUFFER_BYTES.";
  }
  const inUserCode = ranks.filter(([, details]) => details.waits.some((wait) => wait.awaitedCode));
  if (inUserCode.length > 0) {
    return `Your code on ${listRanks(inUserCode.map(([rank]) => rank))} has not finished: look for a promise that nothing settles, or a call that the other ranks do not make.`;
  }
  if (waits.some(({ sequence }) => sequence !== undefined)) return SAME_CALLS;
  if (waits.length === 0) return "Look for a promise that nothing will ever settle.";
  if (waits.every(receives))
    return "Nobody sends what they wait for: let one side send first, or use sendRecv.";
  return "Check that each rank does what the others wait for.";
}

/** Why something that the user may count on will not end the wait. */
function remarks(survey: Survey): string[] {
  const ranksWhere = (test: (details: Details) => boolean): number[] =>
    detailsByRank(survey).flatMap(([rank, details]) => (test(details) ? [rank] : []));
  const blocked = ranksWhere(({ isBlocked, waits }) => isBlocked && waits.length > 0);
  const unfired = ranksWhere(({ signals }) => signals === "dead");
  return [
    blocked.length > 0 &&
      `A blocking call holds up the timers, callbacks and awaits of ${listRanks(blocked)}.`,
    unfired.length > 0 && `Nothing is left that could fire a signal on ${listRanks(unfired)}.`,
  ].filter((remark) => remark !== false);
}

function explain(survey: Survey): string {
  const hasSites = detailsByRank(survey).some(([, { waits }]) => waits.some(({ stack }) => stack));
  const advice = `${adviceFor(survey)}${hasSites ? "" : " --debug adds source lines."}`;
  return [describeRanks(survey), advice, ...remarks(survey)].join("\n");
}

export function deadlockError(survey: Survey): RankwiseError {
  return (
    silentMismatch(survey) ??
    unseenMismatch(survey) ??
    new RankwiseError("ERR_DEADLOCK", `Deadlock: no rank can go on.\n${explain(survey)}`)
  );
}

export function stallReport(survey: Survey, stallMs: number): string {
  const silence = `no message has moved for ${stallMs / 1000} s.`;
  const underWay = framesUnderWay(survey.statuses as Status[]);
  if (underWay > 0) {
    const advice = cutLink(survey) ?? "A link between ranks is cut or blocked: check the network.";
    return `${silence} Of the frames that were sent, ${underWay} never arrived.\n${describeRanks(survey)}\n${advice}`;
  }
  const hasRequests = detailsByRank(survey).some(([, details]) => details.incompleteRequests > 0);
  const open = hasRequests
    ? "A request is still incomplete"
    : "A timer, server or read is still open";
  return `${silence} ${open}, so the job goes on.\n${explain(survey)}`;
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

export function requestsWarning(rank: number, requests: number): string {
  return `rank ${rank} returned with ${count(requests, "incomplete request")}. While one is open, a deadlock cannot be proved: complete it, or await it.`;
}
