/** What the supervisor says of lost ranks and agreements. A rank takes it at once, even while blocked. */
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import type { Endpoint } from "@rankwise/messaging/internal";
import type { Decision, Loss, Order, Revocation } from "@rankwise/supervisor/internal";
import type { Voter } from "./voter.js";

export type News = Loss | Revocation | Decision;

export const isNews = (order: Order): order is News =>
  order.type === "loss" || order.type === "revocation" || order.type === "decision";

export function hearNews(news: News, endpoint: Endpoint, voter: Voter): void {
  if (news.type === "decision") voter.onDecision(news);
  else if (news.type === "revocation") revoke(news, endpoint);
  else endpoint.outlive(news.rank, new RankwiseError("ERR_PEER_LOST", news.how));
}

function revoke({ communicator, ranks }: Revocation, { contexts }: Endpoint): void {
  const reason = `the ranks that it waits for have gone on to agree or shrink, after the loss of ${listRanks(ranks)}`;
  const error = new RankwiseError("ERR_PEER_LOST", reason, { ranks });
  for (const context of contexts.values()) {
    if (context.name === communicator) context.failEverywhere(error, context.collectives.next);
  }
}
