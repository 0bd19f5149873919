/** What a rank tells the supervisor about its traffic and its waits. */
import { describeCall, type Endpoint, type WaitReport } from "@rankwise/channel/internal";
import { RankwiseError } from "@rankwise/core";
import { incompleteRequestCount } from "@rankwise/grequest/internal";
import type { Details, Status } from "../control.js";

const MAX_LISTED = 8;

export function waitsOf(endpoint: Endpoint): WaitReport[] {
  if (endpoint.holds === 0) return [];
  return [...endpoint.contexts.values()].flatMap((context) => context.reports());
}

function detailsOf(endpoint: Endpoint): Details {
  const details: Details = {
    waits: waitsOf(endpoint),
    incompleteRequests: incompleteRequestCount(),
    unread: [],
    unreadCount: 0,
    unmatched: [],
    mismatches: [],
  };
  for (const context of endpoint.contexts.values()) {
    const { name: communicator, messages, collectives, failure } = context;
    details.unreadCount += messages.unread.length;
    for (const { source, tag } of messages.unread.toArray().slice(0, MAX_LISTED)) {
      details.unread.push({ communicator, source, tag });
    }
    const [early] = collectives.early.values();
    if (early !== undefined) {
      const { tag: sequence, peer } = early[0];
      details.unmatched.push({ communicator, sequence, peer, call: describeCall(early[0]) });
    }
    if (failure?.error instanceof RankwiseError && failure.error.code === "ERR_MISMATCH") {
      details.mismatches.push({ communicator, message: failure.error.message, seen: failure.seen });
    }
  }
  return details;
}

export function statusOf(endpoint: Endpoint, detailed: boolean): Status {
  return {
    framesSent: endpoint.outbox.framesSent,
    framesReceived: endpoint.inbox.framesReceived,
    waiting: endpoint.holds,
    details: detailed ? detailsOf(endpoint) : undefined,
  };
}
