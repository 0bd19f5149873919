/** One rank's messaging: it drives a transport, and routes what arrives to the rank's communicators. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import {
  type ProgressEngine,
  type ProgressSource,
  watchCancellation,
} from "@rankwise/progress/internal";
import type { Failure, PortSignal } from "@rankwise/protocol/internal";
import { Lane } from "@rankwise/protocol/internal";
import type { Transport } from "@rankwise/transport";
import { ContextCore, type Membership, type Unread, WORLD_NAME } from "./context/context-core.js";
import { DEFAULT_BUFFER_BYTES } from "./limits.js";
import { type TraceRecorder, Tracer } from "./observe/tracer.js";
import { Budget, creditWindowBytes } from "./wire/budget.js";
import { FrameReader, type Reported, type Router } from "./wire/frame-reader.js";
import { Inbox } from "./wire/inbox.js";
import type { Incoming } from "./wire/incoming.js";
import { LookAhead } from "./wire/look-ahead.js";
import { Outbox } from "./wire/outbox.js";

const WORLD_ID = 0;
const MAX_UNREAD_KEPT = 100;

/** Something that arrived for a communicator which this rank is still setting up. */
type EarlyArrival = (context: ContextCore | undefined) => void;

export class Endpoint implements ProgressSource, Router {
  readonly engine: ProgressEngine;
  readonly outbox: Outbox;
  readonly inbox: Inbox;
  readonly budget: Budget;
  readonly lookAhead: LookAhead;
  readonly contexts = new Map<number, ContextCore>();
  /** The first messages that closed communicators were left with, for the report at the end. */
  readonly unreadAtClose: Unread[] = [];
  world: ContextCore;
  epoch = 0;
  pendingSends = 0;
  /** Calls that are waiting. */
  holds = 0;
  /** Channels, broadcasters and sections, whose work is done by polls. */
  openPorts = 0;
  satisfied = false;
  /** Costs microseconds a call, so it is off unless asked for. */
  recordsCallSites = false;
  /** Somewhere in the job, ranks outnumber cores. Algorithms go by it, so all ranks must agree. */
  sharesCores = false;

  /**
   * Called every few tens of ms while the event loop is held up by blocking calls. `isStuck` says
   * that the rank is about to sleep in a call which only a frame can end.
   */
  whileBlocked: ((isStuck: boolean) => void) | undefined = undefined;

  private readonly reader: FrameReader;
  private readonly reserved = new Map<number, EarlyArrival[]>();
  private readonly losses = new Map<number, RankwiseError>();
  private tasks: (() => void)[] = [];
  private readonly callbacks: (() => void)[] = [];
  private callingBack = false;
  private lastId = WORLD_ID;
  private polling = false;
  private stopped = false;

  constructor(
    readonly transport: Transport,
    bufferBytes: number = DEFAULT_BUFFER_BYTES,
    recorder?: TraceRecorder,
  ) {
    const { size } = transport;
    this.engine = transport.engine;
    const tracer = recorder && new Tracer(recorder, size);
    this.outbox = new Outbox(transport, creditWindowBytes(bufferBytes, size), tracer);
    this.budget = new Budget(this.outbox, bufferBytes, size);
    this.inbox = new Inbox(this.outbox, this.budget, (message) => {
      if (message.lane !== Lane.PointToPoint) return;
      this.contextOf(message)?.messages.unread.remove(message);
    });
    this.reader = new FrameReader(size, this, this.inbox, this.outbox, this.budget);
    this.lookAhead = new LookAhead(transport, this.inbox, this.outbox, this.budget);
    this.world = this.openWorld();
    this.engine.add(this);
  }

  /** Nothing needs a poll or a trace, so a call may take its messages by looking ahead. */
  get isQuiet(): boolean {
    const { outbox } = this;
    return (
      this.holds + this.openPorts === 0 &&
      !this.polling &&
      !this.stopped &&
      outbox.isEmpty &&
      outbox.tracer === undefined
    );
  }

  poll(): boolean {
    const progressed = this.advance();
    return this.runCallbacks() || progressed;
  }

  /** Moves what can move without waiting. Of the user's code, only reduction functions run. */
  advance(): boolean {
    // A callback may ask for progress while it is being run by this very call.
    if (this.polling || this.stopped) return false;
    this.polling = true;
    this.satisfied = false;
    try {
      let progressed = this.transport.poll(this.reader);
      if (!this.outbox.isEmpty) progressed = this.outbox.flush() || progressed;
      return this.tasks.length > 0 ? this.runTasks() : progressed;
    } finally {
      this.polling = false;
    }
  }

  linger(yielding: boolean): void {
    this.transport.linger(yielding);
  }

  idle(): boolean {
    return this.inbox.bufferOffers();
  }

  tick(): void {
    if (this.inbox.hasStaleOffer() && this.inbox.bufferOffers()) this.engine.wake();
  }

  park(): boolean {
    return this.tasks.length + this.callbacks.length === 0 && this.transport.park();
  }

  unpark(): void {
    this.transport.unpark();
  }

  hold(): void {
    this.holds++;
    this.engine.hold();
  }

  release(): void {
    if (--this.holds === 0) this.satisfied = true;
    this.engine.release();
  }

  /** Runs `task`, which must not throw, in the next poll: never inside the user's own call. */
  defer(task: () => void): void {
    this.tasks.push(task);
    this.engine.wake();
  }

  /**
   * Runs `task`, which calls the user's code and must not throw. Tasks run in order, and never inside
   * a call of the user's, while the rank is blocked, or while a frame is being read.
   */
  callBack(task: () => void): void {
    this.callbacks.push(task);
    this.engine.wake();
  }

  /** Runs the tasks that `callBack` has queued so far, and says whether there were any. */
  runCallbacks(): boolean {
    if (this.callbacks.length === 0 || this.polling || this.callingBack) return false;
    this.callingBack = true;
    for (const task of this.callbacks.splice(0)) task();
    this.callingBack = false;
    return true;
  }

  /** As `watchCancellation`, but what arrived while the rank was busy still beats a timeout. */
  watch(options: WaitOptions, cancel: (error: RankwiseError) => void): () => void {
    let watching = true;
    const stop = watchCancellation(this.engine, options, (error) => {
      if (error.code === "ERR_TIMEOUT") this.poll();
      this.engine.wake();
      if (watching) cancel(error);
    });
    return () => {
      watching = false;
      stop();
    };
  }

  /** A number for a communicator that is about to be agreed on. Peers may use it at once. */
  reserveId(): number {
    this.reserved.set(++this.lastId, []);
    return this.lastId;
  }

  unreserveId(id: number): void {
    const arrivals = this.reserved.get(id) ?? [];
    this.reserved.delete(id);
    for (const arrival of arrivals) arrival(this.contexts.get(id));
  }

  open(membership: Membership): ContextCore {
    const context = new ContextCore(this, membership);
    this.contexts.set(context.idAt(context.rank), context);
    for (const [peer, error] of this.losses) if (context.rankOfPeer(peer) >= 0) context.fail(error);
    return context;
  }

  forget(context: ContextCore): void {
    this.unreadAtClose.push(
      ...context.unread().slice(0, MAX_UNREAD_KEPT - this.unreadAtClose.length),
    );
    // After a restart, the old world's number is the new one's.
    if (context.epoch === this.epoch) this.contexts.delete(context.idAt(context.rank));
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
    this.epoch++;
    this.world = this.openWorld();
  }

  /** Stops polling, and leaves the transport in good order. */
  async close(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    this.engine.remove(this);
    await this.transport.close();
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
      if (source >= 0) context?.ports.onSignal(source, signal, reported);
    });
  }

  onPeerLost(peer: number, { code, message, cause }: RankwiseError): void {
    if (this.losses.has(peer)) return;
    const error = new RankwiseError(
      code,
      `rank ${peer} is lost: ${message}`,
      cause ? { cause } : {},
    );
    this.losses.set(peer, error);
    for (const context of this.contexts.values()) {
      if (context.rankOfPeer(peer) >= 0) context.fail(error);
    }
    this.outbox.onPeerLost(peer);
    this.inbox.onPeerLost(peer);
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

  private openWorld(): ContextCore {
    const peers = Array.from({ length: this.transport.size }, (_, rank) => rank);
    return this.open({ name: WORLD_NAME, peers, ids: peers.map(() => WORLD_ID) });
  }

  private runTasks(): boolean {
    const tasks = this.tasks;
    this.tasks = [];
    for (const task of tasks) task();
    return true;
  }
}
