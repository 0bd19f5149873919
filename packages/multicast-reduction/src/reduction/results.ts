/** Finished rounds: the root gives them out in order, and tells the tree how far they have come. */

import type { WaitOptions } from "@rankwise/core";
import { invalidArgument, Queue } from "@rankwise/core/internal";
import { encodeValue, type Wait } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import { type Callbacks, SectionRun } from "../callbacks.js";
import type { Vertex } from "../vertex.js";

/** Well below the window of `Intake`, so that a rank that waits always hears again. */
const PROGRESS_EVERY_ROUNDS = 8;

/** While `onReduction` has this many results to finish, the window of `Intake` stands still. */
const MAX_UNHANDLED_RESULTS = 32;

class ReductionRun extends SectionRun {
  constructor(
    callbacks: Callbacks,
    private readonly round: number,
    private readonly unfinished: Set<ReductionRun>,
  ) {
    super(callbacks);
  }

  get name(): string {
    return `onReduction for round ${this.round}`;
  }

  protected resume(): void {
    this.unfinished.delete(this);
  }
}

export class Results {
  /** The rounds before this have finished. Away from the root it is somewhat behind. */
  finished = 0;
  /** Where the window of `Intake` starts. It is `finished`, unless `onReduction` is far behind. */
  windowStart = 0;
  private announced = 0;
  private readonly unfinished = new Set<ReductionRun>();
  private isWindowMoved = false;
  /** Complete, behind a round that is not. */
  private readonly early = new Map<number, unknown>();
  /** Finished and not taken, in order. */
  private readonly kept = new Map<number, unknown>();
  /** Those of `kept` that no waiter or callback has been offered. */
  private readonly fresh = new Queue<number>();
  private readonly waits = new Map<number, Wait<unknown>>();

  constructor(
    private readonly vertex: Vertex,
    private readonly callbacks: Callbacks,
  ) {}

  add(round: number, result: unknown): void {
    this.early.set(round, result);
    this.vertex.schedule();
  }

  /** Learns that the rounds before `finished` are over. */
  moveTo(finished: number): void {
    this.finished = Math.max(this.finished, finished);
    this.isWindowMoved = true;
    if (!this.isBackedUp) this.windowStart = this.finished;
  }

  /** Whether `onReduction` holds back the contributions to later rounds. */
  get isBackedUp(): boolean {
    const { options, root, rank } = this.vertex;
    if (root !== rank || options.onReduction === undefined) return false;
    let unhandled = this.fresh.length;
    if (unhandled + this.unfinished.size < MAX_UNHANDLED_RESULTS) return false;
    // One that waits in `contribute` would wait for itself.
    for (const run of this.unfinished) if (run.waitingContributions === 0) unhandled++;
    return unhandled >= MAX_UNHANDLED_RESULTS;
  }

  /** Starts an epoch. At a new root, `early` has all that the old one handed over. */
  restart(finished: number): void {
    this.moveTo(finished);
    this.announced = finished;
    if (this.vertex.root !== this.vertex.rank) return;
    for (const round of this.early.keys()) if (round < finished) this.keep(round);
  }

  take(round: number, options: WaitOptions | undefined): Promise<unknown> {
    const { vertex } = this;
    if (this.kept.has(round) && vertex.options.onReduction === undefined) {
      const result = this.kept.get(round);
      this.kept.delete(round);
      return vertex.core.engine.settled(result);
    }
    if (this.waits.has(round) || (round < this.finished && !this.kept.has(round))) {
      throw invalidArgument(
        `round ${round} is given out once, and an earlier call or onReduction has taken it`,
      );
    }
    const wait = vertex.wait<unknown>(
      {
        call: `section.result(${round})`,
        explain: () => vertex.driver.explainRound(this.finished, ""),
        onCancel: () => this.waits.delete(round),
      },
      options,
    );
    if (wait.isPending) this.waits.set(round, wait);
    return wait.promise;
  }

  /** Says whether the window of `Intake` may have moved. */
  advance(): boolean {
    const { vertex } = this;
    if (vertex.root === vertex.rank) {
      while (this.early.has(this.finished)) {
        this.keep(this.finished++);
      }
      if (this.windowStart < this.finished) this.moveTo(this.finished);
      this.announce();
    }
    const { isWindowMoved } = this;
    this.isWindowMoved = false;
    return isWindowMoved;
  }

  /** The root is about to move: those who wait here must ask there. */
  turnAway(error: (round: number) => unknown): void {
    for (const [round, wait] of this.waits) wait.reject(error(round));
    this.waits.clear();
  }

  handOver(to: number): void {
    for (const [sequence, result] of [...this.kept, ...this.early]) {
      this.vertex.wire.send(to, SectionKind.Result, { sequence, payload: encodeValue(result) });
    }
    this.clear();
  }

  clear(): void {
    this.kept.clear();
    this.early.clear();
    this.fresh.clear();
  }

  /** A callback may move the root, and then the rest go along. */
  giveOut(): void {
    const { callbacks, vertex } = this;
    const { onReduction } = vertex.options;
    for (let left = this.fresh.length; left > 0 && vertex.actsAsRoot; left--) {
      const round = this.fresh.shift();
      if (round === undefined) return;
      const wait = this.waits.get(round);
      if (!this.kept.has(round) || (wait ?? onReduction) === undefined) continue;
      const result = this.kept.get(round);
      this.kept.delete(round);
      this.waits.delete(round);
      if (onReduction !== undefined) {
        const run = new ReductionRun(callbacks, round, this.unfinished);
        if (!callbacks.run(run, onReduction, result, round)) this.unfinished.add(run);
      }
      wait?.resolve(result);
    }
  }

  private keep(round: number): void {
    this.kept.set(round, this.early.get(round));
    this.early.delete(round);
    this.fresh.push(round);
    this.vertex.scheduleCallbacks();
  }

  private announce(): void {
    const { wire, tree, phase } = this.vertex;
    if (phase !== "running" || this.windowStart < this.announced + PROGRESS_EVERY_ROUNDS) return;
    this.announced = this.windowStart;
    wire.sendToEach(tree.children, SectionKind.Progress, { sequence: this.windowStart });
  }
}
