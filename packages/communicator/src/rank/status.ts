/** What a rank tells the supervisor about its traffic and its waits. */

import { RankwiseError } from "@rankwise/core";
import { packError } from "@rankwise/core/internal";
import { incompleteRequestCount, unreportedRequestErrors } from "@rankwise/grequest/internal";
import { type Endpoint, failuresOf, portsOf, type WaitReport } from "@rankwise/messaging/internal";
import type { Details, Status, Tally } from "@rankwise/supervisor/internal";

const MAX_LISTED = 8;

export function waitsOf(endpoint: Endpoint): WaitReport[] {
  if (endpoint.holds === 0) return [];
  return [...endpoint.contexts.values()].flatMap((context) => context.reports());
}

export function talliesOf({ world, contexts }: Endpoint): Tally[] {
  return [...new Set([world, ...contexts.values()])].map((context) => {
    const calls = context.failure === undefined ? context.collectives.next : -1;
    const tally: Tally = { communicator: context.name, calls };
    const { live, windows } = portsOf(context);
    if (live.size + windows > 0) tally.hasPorts = true;
    return tally;
  });
}

/** The details that the endpoint does not know. */
export type RankState = Pick<Details, "awaitsRequests" | "isBlocked" | "signals">;

export function detailsOf(endpoint: Endpoint, state: RankState): Details {
  endpoint.auditBoards();
  const ranks = Array.from({ length: endpoint.transport.size }, (_, rank) => rank);
  const contexts = [...endpoint.contexts.values()];
  const unread = endpoint.unreadAtClose.concat(contexts.flatMap((context) => context.unread()));
  const details: Details = {
    ...state,
    lostPeers: ranks.filter((rank) => endpoint.isLost(rank)),
    waits: waitsOf(endpoint),
    incompleteRequests: incompleteRequestCount(),
    unread: unread.slice(0, MAX_LISTED),
    unreadCount: unread.length,
    portFailures: failuresOf(endpoint).map((failure) => ({
      ...failure,
      error: packError(failure.error),
    })),
    unmatched: [],
    mismatches: [],
  };
  for (const context of contexts) {
    const { name: communicator, failure } = context;
    const unmatched = context.unmatched();
    if (unmatched !== undefined) details.unmatched.push({ communicator, ...unmatched });
    if (failure?.error instanceof RankwiseError && failure.error.code === "ERR_MISMATCH") {
      details.mismatches.push({ communicator, message: failure.error.message, seen: failure.seen });
    }
  }
  for (const error of unreportedRequestErrors()) details.requestFailure ??= packError(error);
  return details;
}

export function statusOf(endpoint: Endpoint): Status {
  return {
    framesSent: endpoint.framesSent,
    framesReceived: endpoint.framesReceived,
    waiting: endpoint.holds,
  };
}
