/** After a collective call has timed out, finds which ranks have not made it. */
import { RankwiseError } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import { FailureKind } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";

/** A rank that waits in the call answers at once. One that computes does not, and has not arrived. */
const PATIENCE_MS = 200;

export class RollCall {
  private readonly missing = new Set<number>();
  private unanswered: number;
  readonly stop: () => void;

  constructor(
    context: ContextCore,
    sequence: number,
    private readonly timeout: RankwiseError,
    private readonly onDone: (error: RankwiseError) => void,
  ) {
    for (let rank = 0; rank < context.size; rank++) this.missing.add(rank);
    this.missing.delete(context.rank);
    this.unanswered = this.missing.size;
    this.stop = context.endpoint.watch({ timeout: PATIENCE_MS }, () => this.finish());
    context.collectives.tellAll(FailureKind.RollCall, sequence);
  }

  answer(rank: number, arrived: boolean): void {
    if (arrived) this.missing.delete(rank);
    if (--this.unanswered === 0) this.finish();
  }

  private finish(): void {
    const { missing } = this;
    const finding =
      missing.size === 0
        ? "every rank has arrived by now, so allow more time"
        : `${listRanks(missing)} ${missing.size === 1 ? "has" : "have"} not arrived`;
    this.stop();
    this.onDone(new RankwiseError("ERR_TIMEOUT", `${this.timeout.message}: ${finding}`));
  }
}
