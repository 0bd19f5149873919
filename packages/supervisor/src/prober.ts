/** Asks all ranks for their status, and tells from two such rounds whether any frame still moves. */

import type { Clock } from "./clock.js";
import type { Order, Status } from "./control.js";

/** A long message takes this many rounds to be announced, fetched and acknowledged. */
const MAX_LANDING_CHANGES = 4;

interface Round {
  readonly statuses: (Status | undefined)[];
  unanswered: number;
  readonly finish: () => void;
}

/** Stands in for a lost rank's answer. Its counts balance, and equal no real ones. */
const lostStatus = (frames: -1 | -2): Status => ({
  framesSent: frames,
  framesReceived: frames,
  waiting: 0,
  isLost: true,
});

const sum = (statuses: Status[], key: "framesSent" | "framesReceived"): number =>
  statuses.reduce((total, status) => total + status[key], 0);

/** Whether no rank sent or received a frame between two rounds. */
export function isUnchanged(earlier: Status[] | undefined, later: Status[]): boolean {
  return later.every(
    ({ framesSent, framesReceived }, rank) =>
      framesSent === earlier?.[rank].framesSent && framesReceived === earlier[rank].framesReceived,
  );
}

/** Frames that were sent and have not arrived. */
export function framesUnderWay(statuses: Status[]): number {
  return sum(statuses, "framesSent") - sum(statuses, "framesReceived");
}

/** Whether no frame moved between two rounds, and none is under way. */
export function isAtRest(earlier: Status[] | undefined, later: Status[]): boolean {
  return framesUnderWay(later) === 0 && isUnchanged(earlier, later);
}

export class Prober {
  private readonly rounds = new Map<number, Round>();
  private readonly lost: number[] = [];
  private lastRound = 0;
  private lastDryRound = 0;

  constructor(
    private readonly size: number,
    private readonly clock: Clock,
    private readonly broadcast: (order: Order) => void,
  ) {}

  /** Resolves once each rank has been dry. A later call replaces this one, which never settles. */
  whenDry(detailed: boolean): Promise<Status[]> {
    this.rounds.delete(this.lastDryRound);
    this.lastDryRound = this.lastRound + 1;
    return this.ask(true, detailed) as Promise<Status[]>;
  }

  /** Resolves once each rank's event loop has answered. */
  now(detailed: boolean): Promise<Status[]> {
    return this.ask(false, detailed) as Promise<Status[]>;
  }

  /** Details of the ranks that answer in time. The others are computing. */
  within(patienceMs: number): Promise<(Status | undefined)[]> {
    return this.ask(false, true, patienceMs);
  }

  /** Details once the last frames have landed, or else after `patienceMs`. */
  async atRest(patienceMs: number): Promise<Status[]> {
    let earlier: Status[] | undefined;
    let statuses = await this.now(true);
    const giveUpAt = this.clock.now() + patienceMs;
    while (!isAtRest(earlier, statuses) && this.clock.now() < giveUpAt) {
      earlier = statuses;
      statuses = await this.now(true);
    }
    return statuses;
  }

  /** As `atRest`, but it waits neither for ranks that compute, nor for ranks that go on talking. */
  async afterLanding(patienceMs: number): Promise<(Status | undefined)[]> {
    const giveUpAt = this.clock.now() + patienceMs;
    let earlier: Status[] | undefined;
    for (let changes = 0; ; ) {
      const answers = await this.within(patienceMs);
      if (answers.includes(undefined) || this.clock.now() >= giveUpAt) return answers;
      const statuses = answers as Status[];
      if (isAtRest(earlier, statuses)) return statuses;
      if (!isUnchanged(earlier, statuses) && ++changes > MAX_LANDING_CHANGES) return statuses;
      earlier = statuses;
    }
  }

  onStatus(rank: number, number: number, status: Status): void {
    const round = this.rounds.get(number);
    if (round === undefined || round.statuses[rank] !== undefined) return;
    round.statuses[rank] = status;
    if (--round.unanswered === 0) round.finish();
  }

  /** A round that a loss falls into equals no other, since only some of its answers allow for that. */
  onLoss(rank: number): void {
    this.lost.push(rank);
    for (const [number, { statuses }] of this.rounds) {
      if (statuses[rank] === undefined) this.onStatus(rank, number, lostStatus(-2));
      else statuses[rank] = lostStatus(-2);
    }
  }

  private ask(
    whenDry: boolean,
    detailed: boolean,
    patienceMs?: number,
  ): Promise<(Status | undefined)[]> {
    const round = ++this.lastRound;
    const statuses = new Array<Status | undefined>(this.size).fill(undefined);
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel?.();
        this.rounds.delete(round);
        resolve(statuses);
      };
      const cancel = patienceMs === undefined ? undefined : this.clock.setTimer(patienceMs, finish);
      this.rounds.set(round, { statuses, unanswered: this.size, finish });
      for (const rank of this.lost) this.onStatus(rank, round, lostStatus(-1));
      this.broadcast({ type: "probe", round, whenDry, detailed });
    });
  }
}
