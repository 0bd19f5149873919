/** One communicator on one rank, with its three kinds of traffic. */
import type { WaitOptions } from "@rankwise/core";
import { invalidArgument, originOf, show } from "@rankwise/core/internal";
import { FailureKind, Lane, type PortSignal } from "@rankwise/protocol/internal";
import type { Board } from "@rankwise/transport/internal";
import { BoardTurns } from "../collective/board-turns.js";
import { CollectiveOrder, EVERY_CALL } from "../collective/collective-order.js";
import { describeCall } from "../collective/signature.js";
import type { Device } from "../device.js";
import { PointToPoint } from "../point-to-point/point-to-point.js";
import { damagedFrame } from "../wire/damaged-frame.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming } from "../wire/incoming.js";
import { ContextBase, type Membership } from "./context-base.js";
import { MAX_REPORTS, type Unmatched, type Unread, type WaitReport } from "./reports.js";
import type { Context } from "./types.js";
import { Wait, type WaitSubject } from "./wait.js";

/** Where a `Context` keeps its core. Packages that were loaded twice must agree on it. */
export const CORE = Symbol.for("rankwise.context.2");

export function coreOf(context: Context): ContextCore {
  const core = (context as { [CORE]?: ContextCore } | undefined)?.[CORE];
  if (core !== undefined) return core;
  throw invalidArgument(`expected a Communicator or a Context, not ${show(context)}`);
}

/** What a rank sets aside for a communicator that is about to be agreed on. */
export interface Reservation {
  /** Its number for the communicator. Peers may use it at once. */
  readonly communicator: number;
  readonly lane: number;
}

/** Keeps a rank's communicators. */
export interface Registry {
  readonly world: ContextCore;
  reserve(): Reservation;
  /** The agreement has ended. With `isUnused`, no peer has opened a communicator from it. */
  unreserve(reservation: Reservation, isUnused: boolean): void;
  open(membership: Membership): ContextCore;
  /** With `isAgreed`, every member has finished with it. */
  forget(context: ContextCore, isAgreed: boolean): void;
}

/** Takes the traffic that needs no matching call. */
export interface PortLanes {
  onMessage(message: Incoming): void;
  onSignal(source: number, signal: PortSignal, reported: Reported): void;
  unopenedEdges(): Incoming[];
  fail(error: unknown): void;
}

export class ContextCore extends ContextBase {
  readonly registry: Registry;
  readonly messages: PointToPoint;
  readonly collectives: CollectiveOrder;
  /** Present on all members or on none. */
  readonly board: BoardTurns | undefined;
  readonly portLanes: PortLanes;
  /** This rank's lane, or 0. */
  readonly lane: number;
  /** See `PerContext`. */
  readonly slots: unknown[] = [];
  closing: Promise<void> | undefined = undefined;
  private readonly waits = new Set<Wait<unknown>>();

  constructor(
    endpoint: Device & Registry,
    membership: Membership,
    board: Board | undefined,
    openPorts: (context: ContextCore) => PortLanes,
  ) {
    super(endpoint, membership);
    this.registry = endpoint;
    this.messages = new PointToPoint(this);
    this.collectives = new CollectiveOrder(this);
    this.board = board && new BoardTurns(this, this.collectives, board);
    this.lane = board === undefined ? 0 : membership.lanes[this.rank];
    this.portLanes = openPorts(this);
  }

  onMessage(message: Incoming): void {
    message.source = this.rankOfPeer(message.peer);
    if (message.source < 0) throw damagedFrame("it is no member of the communicator that it names");
    if (message.lane === Lane.Collective) this.collectives.onMessage(message);
    else if (this.failure !== undefined) this.inbox.discard(message);
    else if (message.lane === Lane.PointToPoint) this.messages.onMessage(message);
    else this.portLanes.onMessage(message);
  }

  /** A promise for a higher layer to settle. It never throws: bad options reject it. */
  wait<T>(subject: WaitSubject, options?: WaitOptions): Wait<T> {
    return new Wait<T>(this, this.waits, subject, options);
  }

  /** Collective calls before `fromSequence` may still finish: the rank that failed has done its part. */
  fail(error: unknown, fromSequence: number = EVERY_CALL): void {
    const isFirst = this.failure === undefined;
    this.failure ??= { error, seen: false };
    this.collectives.failFrom(fromSequence, this.failure.error);
    if (originOf(error) === "supervisor") this.interruption ??= { error };
    if (isFirst) {
      this.messages.fail(error);
      this.portLanes.fail(error);
    }
    for (const wait of this.waits) {
      if (wait.subject.outlivesFailure && this.interruption === undefined) continue;
      wait.reject(this.inCall(error, wait.report().call));
    }
  }

  failEverywhere(error: unknown, sequence: number): void {
    const fromSequence = this.collectives.earliestOpen(sequence);
    this.collectives.tellAll(FailureKind.Communicator, fromSequence, { error });
    this.fail(error, fromSequence);
  }

  /** Messages that no receive has taken, or whose channel this rank has not opened. */
  unread(): Unread[] {
    const communicator = this.name;
    const messages = this.messages.unread.toArray();
    return [
      ...messages.map(({ source, tag }) => ({ communicator, source, tag, isEdge: false })),
      ...this.portLanes
        .unopenedEdges()
        .map(({ source, tag }) => ({ communicator, source, tag, isEdge: true })),
    ];
  }

  reports(): WaitReport[] {
    const waits = [...this.waits].slice(0, MAX_REPORTS).map((wait) => wait.report());
    return [...this.messages.reports(), ...this.collectives.reports(), ...waits];
  }

  /** The first collective call that a peer has made and this rank has not, if there is one. */
  unmatched(): Unmatched | undefined {
    const [early] = this.collectives.early.values();
    if (early === undefined) return this.board?.unmatched();
    return { sequence: early[0].tag, peer: early[0].peer, call: describeCall(early[0]) };
  }
}
