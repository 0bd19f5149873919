/** The supervisor's part in outliving ranks: it announces each loss, and has agreements decided. */
import { RankwiseError } from "@rankwise/core";
import type { Decision, Vote, Withdrawal } from "./agreement-messages.js";
import { Agreements, type Electorate } from "./agreements.js";
import type { Order, Status } from "./control.js";
import type { Prober } from "./prober.js";
import { count, linkWasCut } from "./survey.js";

/** What this needs of its supervisor. */
export interface SurvivalHost {
  readonly size: number;
  readonly prober: Prober;
  send(rank: number, order: Order): void;
  note(text: string): void;
  stop(error: RankwiseError): void;
}

export class Survival implements Electorate {
  /** Whether the job goes on when a rank is lost. `shrink` and `agree` work either way. */
  isOn = false;
  readonly lost = new Set<number>();
  private readonly agreements = new Agreements(this);
  private readonly suspects = new Set<number>();

  constructor(private readonly host: SurvivalHost) {}

  /** Tells the other ranks that one is gone, unless that is to end the job. Says whether it did. */
  outlive(rank: number, how: string): boolean {
    const { host, lost } = this;
    const left = host.size - lost.size - 1;
    if (!this.isOn || left === 0) return false;
    lost.add(rank);
    host.note(`rank ${rank} is lost: ${how}. The job goes on with ${count(left, "rank")}.`);
    // A rank hears of a loss before any decision or probe that counts on it.
    for (let peer = 0; peer < host.size; peer++) {
      if (!lost.has(peer)) host.send(peer, { type: "loss", rank, how });
    }
    this.agreements.onLoss(rank);
    host.prober.onLoss(rank);
    return true;
  }

  /**
   * Breaks a proved deadlock that a loss has caused: some ranks have gone on to `agree` or `shrink`,
   * and others still wait for them on a communicator that lost nobody. Says whether it is one.
   */
  freeStranded(statuses: Status[]): boolean {
    const ranks = [...this.lost].sort((a, b) => a - b);
    let isFreed = false;
    for (const rank of this.agreements.awaitedAfterLoss()) {
      const waits = statuses[rank].details?.waits.filter((wait) => !wait.outlivesFailure) ?? [];
      for (const communicator of new Set(waits.map((wait) => wait.communicator))) {
        this.host.send(rank, { type: "revocation", communicator, ranks });
        isFreed = true;
      }
    }
    return isFreed;
  }

  onReport(rank: number, report: Vote | Withdrawal): void {
    if (report.type === "vote") this.agreements.onVote(rank, report);
    else this.agreements.onWithdrawal(rank, report);
  }

  send(rank: number, decision: Decision): void {
    this.host.send(rank, decision);
  }

  /** A suspect that still answers is cut off, not dead. No communicator of both could ever work. */
  async onSuspicion(rank: number, suspect: number): Promise<void> {
    if (this.suspects.has(suspect)) return;
    this.suspects.add(suspect);
    await this.host.prober.now(false);
    this.suspects.delete(suspect);
    if (this.lost.has(suspect) || this.lost.has(rank)) return;
    const fields = { rank: suspect, ranks: [suspect] };
    this.host.stop(new RankwiseError("ERR_PEER_LOST", linkWasCut(rank, suspect), fields));
  }
}
