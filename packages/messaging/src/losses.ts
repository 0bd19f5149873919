/** The peers that a rank has lost, and the error that each of its communicators gets for them. */
import type { RankwiseError } from "@rankwise/core";
import { listRanks, reword } from "@rankwise/core/internal";
import type { ContextCore } from "./context/context-core.js";

export class Losses {
  /** Each lost peer, and why it is lost. */
  private readonly causes = new Map<number, RankwiseError>();

  has(peer: number): boolean {
    return this.causes.has(peer);
  }

  add(peer: number, cause: RankwiseError): void {
    this.causes.set(peer, cause);
  }

  /** Fails a communicator that holds lost peers. Its later calls name all that are known by then. */
  fail(context: ContextCore): void {
    const lost = [...this.causes].filter(([peer]) => context.rankOfPeer(peer) >= 0);
    if (lost.length === 0) return;
    const [[first, cause], ...rest] = lost;
    const ranks = lost.map(([peer]) => peer).sort((a, b) => a - b);
    const others = rest.map(([peer]) => peer);
    const also =
      rest.length === 0 ? "" : `. So ${rest.length === 1 ? "is" : "are"} ${listRanks(others)}`;
    const error = reword(cause, `rank ${first} is lost: ${cause.message}${also}`, { ranks });
    context.fail(error);
    const { failure, interruption } = context;
    const isLoss = (failure?.error as RankwiseError | undefined)?.code === "ERR_PEER_LOST";
    if (failure && isLoss && !interruption) context.failure = { error, seen: failure.seen };
  }
}
