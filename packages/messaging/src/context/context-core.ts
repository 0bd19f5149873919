/** One communicator on one rank: who is in it, whether it is sound, and its three kinds of traffic. */
import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import {
  checkInteger,
  checkWaitOptions,
  inCall,
  invalidArgument,
  show,
} from "@rankwise/core/internal";
import type { ProgressEngine } from "@rankwise/progress/internal";
import {
  Call,
  type Envelope,
  FailureKind,
  type FrameParts,
  Lane,
} from "@rankwise/protocol/internal";
import { agree } from "../collective/agree.js";
import { CollectiveOrder, EVERY_CALL } from "../collective/collective-order.js";
import type { Endpoint } from "../endpoint.js";
import { TracedCollectiveOrder, TracedPointToPoint } from "../observe/traced-calls.js";
import { Ports } from "../port/ports.js";
import { encodeError } from "../values/error-payload.js";
import { lasting } from "../values/payload.js";
import { copyEnvelope } from "../wire/envelope.js";
import type { Inbox } from "../wire/inbox.js";
import type { Incoming } from "../wire/incoming.js";
import type { NextMessage } from "../wire/look-ahead.js";
import type { Outbox } from "../wire/outbox.js";
import { Outgoing, type SendListener } from "../wire/outgoing.js";
import { PointToPoint } from "./point-to-point.js";
import type { Context } from "./types.js";
import { type CallSite, MAX_REPORTS, Wait, type WaitReport, type WaitSubject } from "./wait.js";

/** Where a `Context` keeps its core. Packages that were loaded twice must agree on it. */
export const CORE = Symbol.for("rankwise.context.1");
export const WORLD_NAME = "world";
/** Room for the header of any notice that reports an error. */
const NOTICE_HEADER_BYTES = 64;

export function coreOf(context: Context): ContextCore {
  const core = (context as { [CORE]?: ContextCore } | undefined)?.[CORE];
  if (core !== undefined) return core;
  throw invalidArgument(`expected a Communicator or a Context, not ${show(context)}`);
}

export interface Membership {
  /** The same on all its ranks. */
  readonly name: string;
  /** Each member's rank in the job. */
  readonly peers: readonly number[];
  /** Each member's own number for this communicator. */
  readonly ids: readonly number[];
}

export interface Unread {
  communicator: string;
  source: number;
  /** Or the edge. */
  tag: number;
  isEdge: boolean;
}

export class ContextCore {
  readonly rank: number;
  readonly size: number;
  readonly name: string;
  readonly peers: readonly number[];
  readonly epoch: number;
  readonly engine: ProgressEngine;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly messages: PointToPoint;
  readonly collectives: CollectiveOrder;
  readonly ports: Ports;
  readonly waits = new Set<Wait<unknown>>();
  /** See `PerContext`. */
  readonly slots: unknown[] = [];
  /** `seen` once a call on this rank has been rejected with it. */
  failure: { readonly error: unknown; seen: boolean } | undefined = undefined;
  /** The first failure of a channel, broadcaster or section, for reports. */
  portFailure: { readonly error: unknown; seen: boolean } | undefined = undefined;
  /** True from the call of `close`. */
  closed = false;

  private readonly ids: readonly number[];
  private readonly ranks: Int32Array;
  private hostList: readonly number[] | undefined = undefined;
  private pendingCalls = 0;
  private closing: Promise<void> | undefined = undefined;
  private lastCalls: Wait<void> | undefined = undefined;

  constructor(
    readonly endpoint: Endpoint,
    { name, peers, ids }: Membership,
  ) {
    this.name = name;
    this.peers = peers;
    this.ids = ids;
    this.size = peers.length;
    this.ranks = new Int32Array(endpoint.transport.size).fill(-1);
    for (let rank = 0; rank < peers.length; rank++) this.ranks[peers[rank]] = rank;
    this.rank = this.ranks[endpoint.transport.rank];
    this.epoch = endpoint.epoch;
    this.engine = endpoint.engine;
    this.inbox = endpoint.inbox;
    this.outbox = endpoint.outbox;
    const { tracer } = this.outbox;
    this.messages = tracer ? new TracedPointToPoint(this, tracer) : new PointToPoint(this);
    this.collectives = tracer ? new TracedCollectiveOrder(this, tracer) : new CollectiveOrder(this);
    this.ports = new Ports(this);
  }

  /** Each rank's host. Ranks with the same number share one. */
  get hosts(): readonly number[] {
    this.hostList ??= this.peers.map((peer) => this.endpoint.transport.hostOf(peer));
    return this.hostList;
  }

  /** The communicator is sound and open, and its rank is quiet. */
  get isQuiet(): boolean {
    return this.failure === undefined && !this.closed && this.endpoint.isQuiet;
  }

  /** The number that `rank` knows this communicator by. */
  idAt(rank: number): number {
    return this.ids[rank];
  }

  /** -1 for a rank of the job that is no member. */
  rankOfPeer(peer: number): number {
    return this.ranks[peer];
  }

  /** Whether long messages to `rank` move through shared memory. */
  sharesMemoryWith(rank: number): boolean {
    return this.outbox.to(this.peers[rank]).link.loans !== undefined;
  }

  checkRank(name: string, rank: unknown): number {
    if (typeof rank === "number" && rank >>> 0 === rank && rank < this.size) return rank | 0;
    return checkInteger(name, rank, 0, this.size - 1);
  }

  checkSound(): void {
    if (this.failure !== undefined) throw this.failure.error;
  }

  checkOpen(): void {
    this.checkSound();
    if (this.closed) throw new RankwiseError("ERR_CLOSED", "the communicator is closed");
  }

  /** Prepares an error for the user: it names this rank and the call, unless it names one already. */
  inCall(error: unknown, call: string): unknown {
    if (this.failure !== undefined && error === this.failure.error) this.failure.seen = true;
    if (this.portFailure !== undefined && error === this.portFailure.error)
      this.portFailure.seen = true;
    const where = this.name === WORLD_NAME ? call : `${call} on communicator ${this.name}`;
    return inCall(error, this.endpoint.transport.rank, where);
  }

  /** Names this rank and the call in what `action` throws. */
  named<T>(call: string, action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw this.inCall(error, call);
    }
  }

  /** Sends a message at once if that is possible. It fills in the envelope's address. */
  trySend(to: number, envelope: Envelope, header: FrameParts, carrier: TypedArray): boolean {
    envelope.communicator = this.ids[to];
    envelope.epoch = this.epoch;
    return this.outbox.to(this.peers[to]).trySend(envelope, header, carrier);
  }

  /** While `isQuiet`: a rank's next message, if it is a short one for this communicator and lane. */
  nextFrom(from: number, lane: number, expectedBytes: number): NextMessage | undefined {
    const message = this.endpoint.lookAhead.next(this.peers[from], expectedBytes);
    if (message === undefined || message.lane !== lane) return undefined;
    const isOurs = message.communicator === this.ids[this.rank] && message.epoch === this.epoch;
    return isOurs ? message : undefined;
  }

  /** Queues the message that `trySend` has just refused. */
  enqueue(
    to: number,
    envelope: Envelope,
    header: FrameParts,
    carrier: TypedArray,
    listener: SendListener,
  ): Outgoing {
    const peer = this.peers[to];
    const array = lasting(envelope.valueType, carrier);
    const message = new Outgoing(peer, copyEnvelope(envelope), header, array, listener);
    this.outbox.tracer?.onQueued(envelope, message.envelope);
    this.outbox.to(peer).enqueue(message);
    return message;
  }

  /** Sends a notice, with the error that it reports if there is one. */
  notify(to: number, parts: FrameParts, reported?: { error: unknown }): void {
    if (this.endpoint.isLost(this.peers[to])) return;
    const outbox = this.outbox.to(this.peers[to]);
    const maxBytes = outbox.link.maxFrameBytes - NOTICE_HEADER_BYTES;
    outbox.notify(parts, reported && encodeError(reported.error, maxBytes));
  }

  onMessage(message: Incoming): void {
    message.source = this.ranks[message.peer];
    if (message.source < 0) throw new Error("it is no member of the communicator that it names");
    if (message.lane === Lane.Collective) this.collectives.onMessage(message);
    else if (this.failure !== undefined) this.inbox.discard(message);
    else if (message.lane === Lane.PointToPoint) this.messages.onMessage(message);
    else this.ports.onMessage(message);
  }

  /** Returns where the user made the call, if that is being recorded. */
  beginCall(): CallSite {
    this.pendingCalls++;
    this.endpoint.hold();
    return this.endpoint.recordsCallSites ? new Error() : undefined;
  }

  endCall(): void {
    this.endpoint.release();
    // The one call that is left is then close's own wait.
    if (--this.pendingCalls === 1 && this.lastCalls !== undefined) this.lastCalls.resolve();
  }

  /** A promise for a higher layer to settle. It never throws: bad options reject it. */
  wait<T>(subject: WaitSubject, options?: WaitOptions): Wait<T> {
    return new Wait<T>(this, subject, options);
  }

  /**
   * Fails the communicator on this rank. Collective calls before `fromSequence` may still finish:
   * the rank that failed has done its part in them.
   */
  fail(error: unknown, fromSequence: number = EVERY_CALL): void {
    const isFirst = this.failure === undefined;
    this.failure ??= { error, seen: false };
    this.collectives.failFrom(fromSequence, this.failure.error);
    if (!isFirst) return;
    this.messages.fail(error);
    this.ports.fail(error);
    for (const wait of this.waits) wait.reject(this.inCall(error, wait.report().call));
  }

  /** Fails the communicator on every rank, because of collective call `sequence`. */
  failEverywhere(error: unknown, sequence: number): void {
    const fromSequence = this.collectives.earliestOpen(sequence);
    this.collectives.tellAll(FailureKind.Communicator, fromSequence, { error });
    this.fail(error, fromSequence);
  }

  close(options?: WaitOptions): Promise<void> {
    try {
      checkWaitOptions(options);
    } catch (error) {
      return Promise.reject(this.inCall(error, "close"));
    }
    this.closing ??= this.closeOnce(options);
    return this.closing;
  }

  report(call: string, site: CallSite, ranks?: readonly number[], sequence?: number): WaitReport {
    const others = this.peers.filter((_, rank) => rank !== this.rank);
    const waitsFor = ranks === undefined ? others : ranks.map((rank) => this.peers[rank]);
    return { communicator: this.name, call, waitsFor, sequence, stack: site?.stack };
  }

  /** Messages that no receive has taken, or whose channel this rank has not opened. */
  unread(): Unread[] {
    const communicator = this.name;
    const messages = this.messages.unread.toArray();
    return [
      ...messages.map(({ source, tag }) => ({ communicator, source, tag, isEdge: false })),
      ...this.ports
        .unopenedEdges()
        .map(({ source, tag }) => ({ communicator, source, tag, isEdge: true })),
    ];
  }

  reports(): WaitReport[] {
    const waits = [...this.waits].slice(0, MAX_REPORTS).map((wait) => wait.report());
    return [...this.messages.reports(), ...this.collectives.reports(), ...waits];
  }

  private async closeOnce(options: WaitOptions | undefined): Promise<void> {
    this.closed = true;
    try {
      if (this.pendingCalls > 0) {
        this.lastCalls = this.wait({ call: "close()", explain: () => ({ ranks: [] }) }, options);
        await this.lastCalls.promise;
      }
      await agree(this, Call.Close, new Uint8Array(0), options);
    } catch (error) {
      if (this.failure === undefined) this.failEverywhere(error, this.collectives.next);
      // A mismatch is kept for the check at the job's end.
      const isMismatch = error instanceof RankwiseError && error.code === "ERR_MISMATCH";
      if (!isMismatch && this.pendingCalls === 0) this.endpoint.forget(this);
      throw error;
    }
    this.endpoint.forget(this);
    this.fail(new RankwiseError("ERR_CLOSED", "the communicator is closed"));
  }
}
