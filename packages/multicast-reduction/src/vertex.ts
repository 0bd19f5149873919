/**
 * One rank's part in a section: it joins the pieces, routes messages to them, and gives them a step.
 * It takes every message at once. All back-pressure is end to end, so none can hold up a migration.
 */

import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import { listRanks } from "@rankwise/core/internal";
import {
  type ContextCore,
  MAX_PENDING_SENDS,
  type MessageInfo,
  type Payload,
  type Port,
  type Wait,
  type WaitSubject,
} from "@rankwise/messaging/internal";
import { Callbacks } from "./callbacks.js";
import { Closing, closedError, listMembers } from "./closing.js";
import { dispatch } from "./dispatch.js";
import { Arrivals } from "./migration/arrivals.js";
import { Departures } from "./migration/departures.js";
import { Epochs } from "./migration/epochs.js";
import { Publisher } from "./multicast/publisher.js";
import { Relay } from "./multicast/relay.js";
import { Sequencer } from "./multicast/sequencer.js";
import { Streams } from "./multicast/streams.js";
import { Intake } from "./reduction/intake.js";
import { Results } from "./reduction/results.js";
import { Rounds } from "./reduction/rounds.js";
import { Roster } from "./roster.js";
import type { Settings } from "./settings.js";
import { Tree } from "./tree.js";
import type { SectionOptions } from "./types.js";
import { Wire } from "./wire.js";

export class Vertex {
  readonly rank: number;
  /** The last root that this rank has heard of. It is the root, or knows a later one. */
  root: number;
  tree: Tree;
  isClosed = false;
  failure: { readonly error: unknown } | undefined = undefined;
  /** Calls that have started something. */
  calls = 0;

  readonly wire: Wire;
  readonly roster: Roster;
  readonly epochs: Epochs;
  readonly closing: Closing;
  readonly callbacks = new Callbacks(this);
  readonly publisher = new Publisher(this);
  readonly sequencer = new Sequencer(this);
  readonly relay = new Relay(this);
  readonly streams = new Streams(this);
  readonly intake = new Intake(this);
  readonly rounds = new Rounds(this);
  readonly results = new Results(this);
  readonly departures = new Departures(this);
  readonly arrivals = new Arrivals(this);

  private readonly waits = new Set<Wait<unknown>>();
  private isScheduled = false;

  constructor(
    readonly core: ContextCore,
    private readonly port: Port,
    readonly settings: Settings,
    members: readonly number[],
    readonly options: SectionOptions,
  ) {
    this.rank = core.rank;
    this.root = settings.root;
    const floors = new Map(settings.hosts.map((rank) => [rank, 0]));
    this.tree = new Tree(0, this.root, floors, settings.branching, this.rank);
    this.wire = new Wire(port);
    this.roster = new Roster(members);
    this.epochs = new Epochs(this);
    this.closing = new Closing(this);
    port.start();
    this.callbacks.start();
  }

  /** Grows whenever this rank does anything. */
  get activity(): number {
    return this.calls + this.wire.sent + this.wire.received;
  }

  /** Only a message or a call can make this rank do more. */
  get isIdle(): boolean {
    return !this.isScheduled && this.callbacks.isIdle;
  }

  onMessage({ source, header, valueType }: MessageInfo, array: TypedArray): void {
    const payload: Payload = { valueType, array };
    dispatch(this, source, header, payload);
  }

  /** Asks for a step, which does all that needs no callback, also while the rank is blocked. */
  schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.core.endpoint.defer(this.step);
  }

  checkOpen(): void {
    if (this.failure !== undefined) throw this.failure.error;
    if (this.isClosed) throw closedError();
    this.core.checkSound();
  }

  checkBacklog(waiting: number, what: string): void {
    if (waiting < MAX_PENDING_SENDS) return;
    throw new RankwiseError(
      "ERR_LIMIT",
      `${waiting} ${what} are waiting already: await some first`,
    );
  }

  /** A wait that ends with the section. */
  wait<T>(subject: WaitSubject, options: WaitOptions | undefined): Wait<T> {
    const wait = this.core.wait<T>(subject, options);
    const forget = (): boolean => this.waits.delete(wait as Wait<unknown>);
    this.waits.add(wait as Wait<unknown>);
    wait.promise.then(forget, forget);
    return wait;
  }

  /** Whom this rank sees missing from a round, or else whom it expects to hear from. */
  explainRound(round: number, prefix: string): { ranks: number[]; detail: string } {
    const { tree, epochs } = this;
    if (!epochs.isRunning) {
      return { ranks: epochs.awaitedRanks, detail: `${prefix}round ${round}, while members move` };
    }
    const members = this.roster.missingFrom(round);
    const isHere = tree.parent === null || members.length > 0 || this.rounds.open.has(round);
    if (!isHere) return { ranks: [this.root], detail: `${prefix}round ${round} at the root` };
    const ranks = this.rounds.missingRanks(round);
    const lacks = [
      members.length > 0 && `${listMembers(members)} on this rank`,
      ranks.length > 0 && `members on or below ${listRanks(ranks)}`,
    ].filter(Boolean);
    return {
      ranks,
      detail: `${prefix}round ${round}, which lacks ${lacks.join(" and ") || "members"}`,
    };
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
    this.end(error);
  }

  end(error: unknown): void {
    this.port.close();
    for (const wait of this.waits) wait.reject(this.core.inCall(error, "section"));
    this.waits.clear();
  }

  private readonly step = (): void => {
    this.isScheduled = false;
    if (this.port.isEnded || this.closing.isSworn) return;
    try {
      this.publisher.submit();
      this.streams.advance();
      this.rounds.advance();
      this.results.advance();
      this.epochs.advance();
      this.closing.advance();
    } catch (error) {
      this.fail(error);
    }
  };
}
