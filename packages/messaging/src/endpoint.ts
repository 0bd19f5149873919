/** One rank's messaging: it keeps the rank's communicators, and routes to them what arrives. */
import type { RankwiseError } from "@rankwise/core";
import { type Failure, Lane, type PortSignal } from "@rankwise/protocol/internal";
import type { Transport } from "@rankwise/transport";
import { type Membership, WORLD_NAME } from "./context/context-base.js";
import { ContextCore, type Registry, type Reservation } from "./context/context-core.js";
import type { Unread } from "./context/reports.js";
import { Device } from "./device.js";
import { DEFAULT_BUFFER_BYTES } from "./limits.js";
import { Losses } from "./losses.js";
import type { TraceRecorder } from "./observe/tracer.js";
import { Ports } from "./port/ports.js";
import type { Reported } from "./wire/frame-reader.js";
import type { Incoming } from "./wire/incoming.js";

const WORLD_ID = 0;
const MAX_UNREAD_KEPT = 100;
/** On a board every rank reads every other's slot, which was not measured among more. */
const MAX_BOARD_RANKS = 64;
/** Far more than a program keeps in use. Each takes about 5 kB. */
const MANY_CONTEXTS = 1000;

/** Something that arrived for a communicator which this rank is still setting up. */
type EarlyArrival = (context: ContextCore | undefined) => void;

export class Endpoint extends Device implements Registry {
  readonly contexts = new Map<number, ContextCore>();
  /** The first messages that closed communicators were left with, for the report at the end. */
  readonly unreadAtClose: Unread[] = [];
  world: ContextCore;
  /** How many of `contexts` a group keeps for its concurrent calls. Those are no leak. */
  pooledContexts = 0;

  private readonly reserved = new Map<number, EarlyArrival[]>();
  private readonly losses = new Losses();
  /** The lost peers that the job has outlived. */
  private readonly outlived: number[] = [];
  private lastId = WORLD_ID;
  private hasWarned = false;

  constructor(transport: Transport, bufferBytes = DEFAULT_BUFFER_BYTES, recorder?: TraceRecorder) {
    super(transport, bufferBytes, recorder);
    this.world = this.openWorld();
  }

  reserve(): Reservation {
    this.reserved.set(++this.lastId, []);
    return { communicator: this.lastId, lane: this.transport.boards?.reserve() ?? 0 };
  }

  unreserve({ communicator, lane }: Reservation, isUnused: boolean): void {
    const arrivals = this.reserved.get(communicator);
    // A restart has taken everything back already.
    if (arrivals === undefined) return;
    this.reserved.delete(communicator);
    const context = this.contexts.get(communicator);
    if (context === undefined ? isUnused : context.lane === 0) this.transport.boards?.release(lane);
    for (const arrival of arrivals) arrival(context);
  }

  open(membership: Membership): ContextCore {
    const { peers, lanes } = membership;
    const fitsBoard = peers.length > 1 && peers.length <= MAX_BOARD_RANKS;
    const board = fitsBoard ? this.transport.boards?.open(peers, lanes) : undefined;
    const context = new ContextCore(this, membership, board, (core) => new Ports(core));
    this.contexts.set(context.idAt(context.rank), context);
    if (context.board !== undefined) this.boards = [...this.boards, context.board];
    this.losses.fail(context);
    if (this.contexts.size - this.pooledContexts >= MANY_CONTEXTS) this.warnOfLeak(context);
    return context;
  }

  forget(context: ContextCore, isAgreed: boolean): void {
    this.unreadAtClose.push(
      ...context.unread().slice(0, MAX_UNREAD_KEPT - this.unreadAtClose.length),
    );
    // After a restart, the old world's number and lane are the new one's.
    if (context.epoch !== this.epoch) return;
    this.contexts.delete(context.idAt(context.rank));
    if (context.board === undefined) return;
    this.boards = this.boards.filter((board) => board !== context.board);
    if (isAgreed) this.transport.boards?.release(context.lane);
  }

  /** For the deadlock proof. A complete step that this rank has yet to see is a frame under way. */
  get framesSent(): number {
    const all = this.outbox.framesSent + (this.transport.boards?.hasNews ? 1 : 0);
    return this.outlived.reduce((rest, peer) => rest - this.outbox.framesTo(peer), all);
  }

  /** Both counts leave out outlived peers, which no longer report their own. */
  get framesReceived(): number {
    const { framesReceived, framesFrom } = this.inbox;
    return this.outlived.reduce((rest, peer) => rest - framesFrom[peer], framesReceived);
  }

  /** The job goes on without `peer`. Nothing more of it is read, even what it had sent already. */
  outlive(peer: number, loss: RankwiseError): void {
    this.outlived.push(peer);
    this.reader.distrust(peer);
    this.transport.cutOff?.(peer, loss);
    this.onPeerLost(peer, loss);
    // The peer may have died between taking this rank's sign of sleep and waking it.
    this.engine.wake();
  }

  isLost(peer: number): boolean {
    return this.losses.has(peer);
  }

  /** Fails every call of this rank, now and later. Peers are not told. */
  fail(error: unknown): void {
    for (const context of this.contexts.values()) context.fail(error);
  }

  /** Fails everything, and starts a new `world`. No rank may use it until all have done this. */
  restart(error: unknown): void {
    this.fail(error);
    // Later calls on an old context must not repeat its first failure as if that were news.
    for (const context of this.contexts.values()) context.failure = { error, seen: true };
    this.contexts.clear();
    for (const arrival of [...this.reserved.values()].flat()) arrival(undefined);
    this.reserved.clear();
    this.boards = [];
    this.transport.boards?.releaseAll();
    this.epoch++;
    this.world = this.openWorld();
  }

  onMessage(message: Incoming): void {
    const context = this.contextOf(message);
    if (context !== undefined) {
      context.onMessage(message);
      return;
    }
    this.inbox.hold(message, message.lane <= Lane.Collective);
    this.whenOpen(message, (opened) => {
      const isMember = opened !== undefined && opened.rankOfPeer(message.peer) >= 0;
      if (isMember) opened.onMessage(message);
      else this.inbox.discard(message);
    });
  }

  onFailure(peer: number, failure: Failure, reported: Reported): void {
    this.whenOpen(failure, (context) => {
      const source = context?.rankOfPeer(peer) ?? -1;
      if (source >= 0) context?.collectives.onFailure(source, failure, reported);
    });
  }

  onPortSignal(peer: number, signal: PortSignal, reported: Reported): void {
    this.whenOpen(signal, (context) => {
      const source = context?.rankOfPeer(peer) ?? -1;
      if (source >= 0) context?.portLanes.onSignal(source, signal, reported);
    });
  }

  onPeerLost(peer: number, loss: RankwiseError): void {
    if (this.losses.has(peer)) return;
    this.losses.add(peer, loss);
    for (const context of this.contexts.values()) {
      if (context.rankOfPeer(peer) >= 0) this.losses.fail(context);
    }
    this.outbox.onPeerLost(peer);
    this.inbox.onPeerLost(peer);
  }

  protected onWithdrawn(message: Incoming): void {
    if (message.lane === Lane.PointToPoint)
      this.contextOf(message)?.messages.unread.remove(message);
  }

  private contextOf({ communicator, epoch }: Incoming): ContextCore | undefined {
    if (epoch !== this.epoch) return undefined;
    return communicator === WORLD_ID ? this.world : this.contexts.get(communicator);
  }

  private whenOpen(address: { communicator: number; epoch: number }, arrival: EarlyArrival): void {
    const { communicator, epoch } = address;
    const waiting = epoch === this.epoch ? this.reserved.get(communicator) : undefined;
    if (waiting !== undefined) waiting.push(arrival);
    else arrival(epoch === this.epoch ? this.contexts.get(communicator) : undefined);
  }

  /** Every rank's first lane is free at this point, and goes to the world. */
  private openWorld(): ContextCore {
    const peers = Array.from({ length: this.transport.size }, (_, rank) => rank);
    const lane = this.transport.boards?.reserve() ?? 0;
    const [ids, lanes] = [peers.map(() => WORLD_ID), peers.map(() => lane)];
    return this.open({ name: WORLD_NAME, peers, ids, lanes });
  }

  /** Closing is collective, so no rank can release a communicator that has become unreachable. */
  private warnOfLeak({ name }: ContextCore): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    process.emitWarning(
      `rank ${this.transport.rank} has ${MANY_CONTEXTS} communicators open, the latest ${name}, ` +
        "which looks like a leak: close() each one that split, dup or cartesian made",
      "RankwiseWarning",
    );
  }
}
