/**
 * What the parts of one rank's section share: its place in the tree, its phase, and whether it has
 * ended. `SectionParts` joins those parts, and gives them their steps.
 */

import { RankwiseError, type WaitOptions } from "@rankwise/core";
import type { ContextCore, Port, Wait, WaitSubject } from "@rankwise/messaging/internal";
import { Roster } from "./roster.js";
import type { Settings } from "./settings.js";
import { Tree } from "./tree.js";
import type { SectionOptions } from "./types.js";
import { Wire } from "./wire.js";

/** What a lower part may ask of all of them. What the first two throw fails the section. */
export interface VertexDriver {
  /** Does all that needs no callback. */
  step(): void;
  /** Runs the callbacks that are due. */
  runCallbacks(): void;
  /** Whom this rank sees missing from a round, or else whom it expects to hear from. */
  explainRound(round: number, prefix: string): { ranks: number[]; detail: string };
  /** The section has closed or failed. Says whether a call was rejected with `error`. */
  onEnded(error: unknown): boolean;
}

export class Vertex {
  readonly rank: number;
  /** The last root that this rank has heard of. It is the root, or knows a later one. */
  root: number;
  /** From `moveRoot` until that rank has taken over. */
  nextRoot: number | undefined = undefined;
  tree: Tree;
  /** Of the epoch. A rank outside the tree is paused. */
  phase: "running" | "sealing" | "paused";
  /**
   * This rank has confirmed to `close` that it is idle, so the section may close at any moment. Until
   * it hears, it sends nothing, and a call is not told that it has succeeded.
   */
  hasConfirmedIdle = false;
  isClosed = false;
  failure: { readonly error: unknown } | undefined = undefined;
  /** Calls that have started something. */
  calls = 0;

  readonly wire: Wire;
  readonly roster: Roster;

  private readonly waits = new Set<Wait<unknown>>();
  private isStepScheduled = false;
  /** The first callbacks run only once the code that awaits the section has resumed. */
  private areCallbacksScheduled = true;
  private areCallbacksRunning = false;

  constructor(
    readonly core: ContextCore,
    private readonly port: Port,
    readonly settings: Settings,
    members: readonly number[],
    readonly options: SectionOptions,
    readonly driver: VertexDriver,
  ) {
    this.rank = core.rank;
    this.root = settings.root;
    const floors = new Map(settings.hosts.map((rank) => [rank, 0]));
    this.tree = new Tree(0, this.root, floors, settings.branching, this.rank);
    this.phase = this.tree.includesSelf ? "running" : "paused";
    this.wire = new Wire(port);
    this.roster = new Roster(members);
    core.engine.setTimer(0, () => core.endpoint.callBack(this.runCallbacks));
  }

  get actsAsRoot(): boolean {
    return this.root === this.rank && this.nextRoot === undefined;
  }

  /** Grows whenever this rank does anything. */
  get activity(): number {
    return this.calls + this.wire.sent + this.wire.received;
  }

  /** No step or callback is due. */
  get isAtRest(): boolean {
    return !this.isStepScheduled && !this.areCallbacksScheduled && !this.areCallbacksRunning;
  }

  /** Asks for a step. Steps run also while the rank is blocked, even inside a callback. */
  schedule(): void {
    if (this.isStepScheduled) return;
    this.isStepScheduled = true;
    this.core.endpoint.defer(this.step);
  }

  scheduleCallbacks(): void {
    if (this.areCallbacksScheduled) return;
    this.areCallbacksScheduled = true;
    this.core.endpoint.callBack(this.runCallbacks);
  }

  checkOpen(): void {
    if (this.failure !== undefined) throw this.failure.error;
    if (this.isClosed) throw closedError();
    this.core.checkSound();
  }

  /** Prepares an error for the user. */
  inCall(error: unknown, call: string): unknown {
    if (this.failure !== undefined && error === this.failure.error) this.port.onFailureSeen();
    return this.core.inCall(error, call);
  }

  /** A wait that ends with the section. */
  wait<T>(subject: WaitSubject, options: WaitOptions | undefined): Wait<T> {
    const wait = this.core.wait<T>(subject, options);
    const forget = (): boolean => this.waits.delete(wait as Wait<unknown>);
    this.waits.add(wait as Wait<unknown>);
    wait.promise.then(forget, forget);
    return wait;
  }

  /** Fails the section on every rank. Returns the error that it has failed with. */
  fail(cause: unknown): unknown {
    if (this.failure === undefined && !this.isClosed) {
      const error = this.core.inCall(cause, "section");
      this.failure = { error };
      this.port.fail(error);
      this.end(error);
    }
    return this.failure?.error ?? cause;
  }

  /** The port has failed, here or on a peer. */
  onFailure(error: unknown): void {
    this.failure ??= { error };
    this.end(this.failure.error);
  }

  end(error: unknown): void {
    this.port.close();
    for (const wait of this.waits) if (wait.isPending) wait.reject(this.inCall(error, "section"));
    this.waits.clear();
    if (this.driver.onEnded(error)) this.port.onFailureSeen();
  }

  private readonly step = (): void => {
    this.isStepScheduled = false;
    if (this.port.isEnded || this.hasConfirmedIdle) return;
    try {
      this.driver.step();
    } catch (error) {
      this.fail(error);
    }
  };

  private readonly runCallbacks = (): void => {
    this.areCallbacksScheduled = false;
    if (this.port.isEnded) return;
    this.areCallbacksRunning = true;
    try {
      this.driver.runCallbacks();
    } catch (error) {
      this.fail(error);
    }
    this.areCallbacksRunning = false;
    this.schedule();
  };
}

export function closedError(): RankwiseError {
  return new RankwiseError("ERR_CLOSED", "the section is closed");
}
