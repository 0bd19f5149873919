/**
 * Bounds run-ahead. A contribution waits only while its rank owes nothing to the oldest open rounds,
 * so the waiting is never what keeps those rounds open.
 */

import { type CallbackRun, currentRun } from "@rankwise/broadcast/internal";
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { arrayWasDetached, Queue } from "@rankwise/core/internal";
import {
  encodeValue,
  MAX_PENDING_SENDS,
  type Payload,
  type Wait,
} from "@rankwise/messaging/internal";
import type { Member } from "../roster.js";
import { privateCopy } from "../values.js";
import type { Vertex } from "../vertex.js";
import type { Results } from "./results.js";
import type { Rounds } from "./rounds.js";
import { type Shape, shapeOf } from "./shape.js";

/** How many rounds a rank's slowest member may be ahead of the results. */
const RANK_WINDOW_ROUNDS = 32;
/** How many any member may be, beside a slower one. One loop may well serve them in turn. */
const MEMBER_WINDOW_ROUNDS = 4096;

interface Contribution {
  readonly payload: Payload;
  readonly shape: Shape;
  readonly op: unknown;
}

interface Blocked {
  readonly wait: Wait<void>;
  readonly contribution: Contribution;
  readonly byteLength: number;
  /** The callback that made the call. */
  readonly run: CallbackRun | undefined;
}

/** A cancelled entry stays in line until it comes first. */
type Line = Queue<Blocked>;

export class Intake {
  private readonly blocked = new Map<Member, Line>();
  private blockedCount = 0;

  constructor(
    private readonly vertex: Vertex,
    private readonly rounds: Rounds,
    private readonly results: Results,
  ) {}

  /** Returns a promise only if the value has to wait. It gets its round when it is taken. */
  offer(
    member: Member,
    value: unknown,
    op: unknown,
    options: WaitOptions | undefined,
  ): Promise<void> | undefined {
    const { vertex } = this;
    const contribution = { shape: shapeOf(value, op), payload: encodeValue(value), op };
    if (!this.blocked.has(member) && this.hasRoomFor(member)) {
      this.take(member, contribution);
      return undefined;
    }
    if (this.blockedCount >= MAX_PENDING_SENDS) {
      const reason = `${this.blockedCount} contributions are waiting already: await some first`;
      throw new RankwiseError("ERR_LIMIT", reason);
    }
    const run = currentRun();
    const wait: Wait<void> = vertex.wait(
      {
        call: `section.contribute(${member.id})`,
        explain: () => this.explain(),
        onCancel: () => {
          run?.onContributionEnded();
          this.skipCancelled(member);
        },
      },
      options,
    );
    if (wait.isPending) {
      const line: Line = this.blocked.get(member) ?? new Queue();
      line.push({ wait, contribution, byteLength: contribution.payload.array.byteLength, run });
      this.blocked.set(member, line);
      this.blockedCount++;
      run?.onContributionWaits();
    }
    return wait.promise;
  }

  /** The window has moved. Members take turns, so that none uses up what the others need. */
  admit(): void {
    for (let before = -1; before !== this.blockedCount; ) {
      before = this.blockedCount;
      for (const [member, line] of this.blocked) {
        if (this.hasRoomFor(member)) this.takeFirst(member, line);
      }
    }
  }

  /** A member leaves: what it has offered stays here, with its rounds. */
  takeAll(member: Member): void {
    const line = this.blocked.get(member);
    while (line !== undefined && line.length > 0) this.takeFirst(member, line);
  }

  clear(): void {
    this.blocked.clear();
    this.blockedCount = 0;
  }

  private explain(): { ranks: number[]; detail: string } {
    const { results } = this;
    if (results.isBackedUp) return { ranks: [], detail: "too far ahead of onReduction" };
    return this.vertex.driver.explainRound(results.finished, "too far ahead of ");
  }

  private hasRoomFor(member: Member): boolean {
    const { results } = this;
    const { roster } = this.vertex;
    return (
      roster.rounds.lowest < results.windowStart + RANK_WINDOW_ROUNDS &&
      member.round < results.windowStart + MEMBER_WINDOW_ROUNDS
    );
  }

  private takeFirst(member: Member, line: Line): void {
    const { wait, contribution, byteLength, run } = line.shift() as Blocked;
    this.blockedCount--;
    this.skipCancelled(member);
    run?.onContributionEnded();
    if (contribution.payload.array.byteLength !== byteLength) {
      wait.reject(this.vertex.inCall(arrayWasDetached(), `section.contribute(${member.id})`));
      return;
    }
    this.take(member, contribution);
    wait.resolve();
  }

  private take(member: Member, { payload, shape, op }: Contribution): void {
    this.rounds.contribute(member, privateCopy(payload), shape, op);
  }

  private skipCancelled(member: Member): void {
    const line = this.blocked.get(member);
    for (; line?.peek()?.wait.isPending === false; this.blockedCount--) line.shift();
    if (line?.length === 0) this.blocked.delete(member);
  }
}
