/**
 * Finds the moment when a section has nothing left to do, in waves over a tree of all ranks. In a
 * probe each rank votes once it is idle. If as many messages were received as sent, a second wave
 * confirms that no rank has done anything since it voted: then all were idle at once.
 */

import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { checkWaitOptions, listNumbers } from "@rankwise/core/internal";
import { agree, type Wait } from "@rankwise/messaging/internal";
import { Call, SectionKind } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { type Route, route } from "@rankwise/topology/internal";
import type { Callbacks } from "./callbacks.js";
import type { Results } from "./reduction/results.js";
import type { Rounds } from "./reduction/rounds.js";
import { closedError, type Vertex } from "./vertex.js";
import { encoded } from "./wire.js";

type Poll = Pick<messages.SectionPoll, "balance" | "changed" | "floor" | "ceiling" | "missing">;

const CALL = "section.close()";
/** Between waves, so that they do not crowd out the messages that they wait for. */
const RETRY_MS = 0.5;

export class Closing {
  promise: Promise<void> | undefined = undefined;

  private readonly route: Route;
  private wait: Wait<void> | undefined = undefined;
  private outcome: Wait<void> | undefined = undefined;
  private wave: number = SectionKind.None;
  private votes = emptyPoll();
  private readonly silentChildren = new Set<number>();
  private hasVoted = true;
  private isLingering = false;
  private activityAtVote = -1;
  private imbalance = { balance: 0, sinceMs: 0 };

  constructor(
    private readonly vertex: Vertex,
    private readonly callbacks: Callbacks,
    private readonly rounds: Rounds,
    private readonly results: Results,
  ) {
    this.route = route("tree", vertex.core.size, 0, vertex.rank);
  }

  /** Only a message or a call can make this rank do more. */
  private get isIdle(): boolean {
    return this.vertex.isAtRest && this.callbacks.pending.size === 0;
  }

  close(options: WaitOptions | undefined): Promise<void> {
    const { vertex } = this;
    const { core } = vertex;
    if (vertex.failure !== undefined) {
      this.promise ??= core.collectives.refuse(
        Call.SectionClose,
        vertex.inCall(vertex.failure.error, CALL),
      );
    }
    if (this.promise !== undefined) return this.promise;
    const deadline = core.engine.now() + (options?.timeout ?? Infinity);
    const entered = agree(core, Call.SectionClose, new Uint8Array(0), options);
    const wait = vertex.wait<void>({ call: CALL, explain: () => this.explain() }, undefined);
    this.wait = wait;
    this.promise = wait.promise;
    entered.then(
      () => {
        if (!wait.isPending) return;
        const rest = {
          signal: options?.signal,
          timeout: Math.max(0, deadline - core.engine.now()),
        };
        if (checkWaitOptions(rest)) this.watch(rest, wait);
        if (this.route.parent === null) this.begin(SectionKind.Probe, emptyPoll());
      },
      (error) => vertex.fail(error),
    );
    return this.promise;
  }

  /** Settles when it is known whether a call that was made after `hasConfirmedIdle` came in time. */
  awaitOutcome(): Promise<void> {
    this.outcome ??= this.vertex.wait({ call: CALL }, undefined);
    return this.outcome.promise;
  }

  /** The section goes on. */
  resume(): void {
    this.vertex.hasConfirmedIdle = false;
    this.outcome?.resolve();
    this.outcome = undefined;
  }

  onMessage(source: number, kind: number, bytes: Uint8Array): void {
    const poll = messages.SectionPoll.decode(bytes);
    if (kind === SectionKind.Finish) this.finish(poll);
    else if (kind !== SectionKind.Vote) this.begin(kind, poll);
    else {
      this.silentChildren.delete(source);
      this.count(poll);
    }
  }

  /** Votes on a probe once a turn of the event loop has passed idly: user code has had its chance. */
  advance(): void {
    const { vertex } = this;
    if (this.hasVoted || this.isLingering || !this.isIdle) return;
    const { activity } = vertex;
    this.isLingering = true;
    vertex.core.engine.setTimer(0, () => {
      this.isLingering = false;
      if (!this.isIdle || vertex.activity !== activity) {
        vertex.schedule();
        return;
      }
      const { wire, roster } = vertex;
      this.activityAtVote = activity;
      this.hasVoted = true;
      const balance = wire.sent - wire.received;
      this.count({ ...emptyPoll(), balance, floor: roster.rounds.lowest, ceiling: roster.ceiling });
    });
  }

  /** As with any collective, cancelling fails the communicator. */
  private watch(options: WaitOptions, wait: Wait<void>): void {
    const { core } = this.vertex;
    const stop = core.endpoint.watch(options, (error) =>
      core.failEverywhere(core.inCall(error, wait.report().call), core.collectives.next),
    );
    wait.promise.then(stop, stop);
  }

  private begin(wave: number, poll: Poll): void {
    const { vertex } = this;
    const { children } = this.route;
    this.wave = wave;
    this.votes = emptyPoll();
    for (const child of children) this.silentChildren.add(child);
    vertex.wire.sendToEach(children, wave, { payload: encoded(messages.SectionPoll.encode(poll)) });
    if (wave === SectionKind.Probe) {
      this.hasVoted = false;
      this.resume();
      vertex.schedule();
      return;
    }
    const changed = vertex.activity !== this.activityAtVote;
    const missing = poll.floor < poll.ceiling ? vertex.roster.missingFrom(poll.floor) : [];
    this.vertex.hasConfirmedIdle = !changed;
    this.count({ ...emptyPoll(), floor: poll.floor, changed, missing });
  }

  private count(vote: Poll): void {
    const { votes } = this;
    votes.balance += vote.balance;
    votes.changed ||= vote.changed;
    votes.floor = Math.min(votes.floor, vote.floor);
    votes.ceiling = Math.max(votes.ceiling, vote.ceiling);
    votes.missing = votes.missing.concat(vote.missing);
    if (!this.hasVoted || this.silentChildren.size > 0) return;
    if (this.route.parent !== null) {
      const payload = encoded(messages.SectionPoll.encode(votes));
      this.vertex.wire.send(this.route.parent, SectionKind.Vote, { payload });
    } else if (votes.balance !== 0 || votes.changed) {
      this.vertex.core.engine.setTimer(this.retryMs(votes), () =>
        this.begin(SectionKind.Probe, emptyPoll()),
      );
    } else if (this.wave === SectionKind.Probe) this.begin(SectionKind.Confirm, votes);
    else this.finish(votes);
  }

  /** Waves thin out while one imbalance lasts, so that a lost message ends in a stall report. */
  private retryMs({ balance }: Poll): number {
    const nowMs = this.vertex.core.engine.now();
    if (balance === 0 || balance !== this.imbalance.balance)
      this.imbalance = { balance, sinceMs: nowMs };
    return Math.max(RETRY_MS, (nowMs - this.imbalance.sinceMs) / 4);
  }

  private finish(poll: Poll): void {
    const { vertex } = this;
    const { children } = this.route;
    const error = poll.missing.length > 0 ? vertex.core.inCall(incomplete(poll), CALL) : undefined;
    let unsent = children.length + 1;
    const onSent = (): void => {
      if (--unsent > 0) return;
      if (error === undefined) this.wait?.resolve();
      else this.wait?.reject(error);
      vertex.end(error ?? closedError());
    };
    vertex.isClosed = true;
    const payload = encoded(messages.SectionPoll.encode(poll));
    vertex.wire.sendToEach(children, SectionKind.Finish, { payload, onSent });
    onSent();
  }

  private explain(): { ranks: number[]; detail?: string } {
    const { callbacks, results } = this;
    const [first] = callbacks.pending;
    if (first !== undefined) return { ranks: [], detail: `for the promise from ${first.name}` };
    const { parent } = this.route;
    const isLast = this.silentChildren.size === 0 && parent !== null;
    const { detail } = this.vertex.driver.explainRound(results.finished, "");
    const hasRound = this.rounds.open.has(results.finished);
    return { ranks: isLast ? [parent] : [...this.silentChildren], detail: hasRound ? detail : "" };
  }
}

function emptyPoll(): Poll {
  return { balance: 0, changed: false, floor: Infinity, ceiling: 0, missing: [] };
}

export function listMembers(ids: readonly number[]): string {
  return `${ids.length === 1 ? "member" : "members"} ${listNumbers(ids)}`;
}

function incomplete({ floor, missing }: Poll): RankwiseError {
  return new RankwiseError(
    "ERR_MISMATCH",
    `round ${floor} is incomplete, with nothing from ${listMembers(missing)}: ` +
      "every member must contribute equally often before the section closes",
  );
}
