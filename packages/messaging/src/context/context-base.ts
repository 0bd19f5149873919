/** What every kind of call needs of its communicator: who is in it, whether it is sound, and sending. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { checkInteger, inCall } from "@rankwise/core/internal";
import type { ProgressEngine } from "@rankwise/progress/internal";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { Device } from "../device.js";
import { encodeError } from "../values/error-payload.js";
import { lasting } from "../values/payload.js";
import { copyEnvelope } from "../wire/envelope.js";
import type { Inbox } from "../wire/inbox.js";
import type { Outbox } from "../wire/outbox.js";
import { Outgoing, type SendListener } from "../wire/outgoing.js";
import type { CallSite, WaitReport } from "./reports.js";

export const WORLD_NAME = "world";
/** Room for the header of any notice that reports an error. */
const NOTICE_HEADER_BYTES = 64;

export interface Membership {
  /** The same on all its ranks. */
  readonly name: string;
  /** Each member's rank in the job. */
  readonly peers: readonly number[];
  /** Each member's own number for this communicator. */
  readonly ids: readonly number[];
  /** The lane that each member has set aside for its board, or 0. */
  readonly lanes: readonly number[];
}

export abstract class ContextBase {
  readonly rank: number;
  readonly size: number;
  readonly name: string;
  readonly peers: readonly number[];
  readonly epoch: number;
  readonly engine: ProgressEngine;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  /** `seen` once a call on this rank has been rejected with it. */
  failure: { readonly error: unknown; seen: boolean } | undefined = undefined;
  /** The supervisor has failed it, perhaps after something else had. */
  interruption: { readonly error: unknown } | undefined = undefined;
  /** True from the call of `close`. */
  closed = false;

  private readonly ids: readonly number[];
  private readonly ranks: Int32Array;
  private hostList: readonly number[] | undefined = undefined;
  /** Calls that are waiting. */
  pendingCalls = 0;
  /** Runs when no call is pending but the one that `close` waits in. */
  onLastCall: (() => void) | undefined = undefined;

  constructor(
    readonly endpoint: Device,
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
  }

  /** Fails the communicator on this rank. */
  abstract fail(error: unknown, fromSequence?: number): void;

  /** Fails the communicator on every rank, because of collective call `sequence`. */
  abstract failEverywhere(error: unknown, sequence: number): void;

  /** Each rank's host. Ranks with the same number share one. */
  get hosts(): readonly number[] {
    this.hostList ??= this.peers.map((peer) => this.endpoint.transport.hostOf(peer));
    return this.hostList;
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
    if (this.failure !== undefined || this.closed) this.refuseCall();
  }

  /** A call begins. The signal of an earlier one may have failed the communicator meanwhile. */
  enter(): void {
    this.endpoint.checkSignals();
    this.checkOpen();
  }

  private refuseCall(): never {
    this.checkSound();
    throw new RankwiseError("ERR_CLOSED", "the communicator is closed");
  }

  /** Prepares an error for the user: it names this rank and the call, unless it names one already. */
  inCall(error: unknown, call: string): unknown {
    if (this.failure !== undefined && error === this.failure.error) this.failure.seen = true;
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

  /** A call begins to wait. Returns where the user made it, if that is being recorded. */
  beginCall(): CallSite {
    this.pendingCalls++;
    this.endpoint.hold();
    return this.endpoint.recordsCallSites ? new Error() : undefined;
  }

  endCall(): void {
    this.endpoint.release();
    if (--this.pendingCalls === 1 && this.onLastCall !== undefined) this.onLastCall();
  }

  report(call: string, site: CallSite, ranks?: readonly number[], sequence?: number): WaitReport {
    const others = this.peers.filter((_, rank) => rank !== this.rank);
    const waitsFor = ranks === undefined ? others : ranks.map((rank) => this.peers[rank]);
    return { communicator: this.name, call, waitsFor, sequence, stack: site?.stack };
  }
}
