/**
 * One rank's end of the wire: it drives a transport, and has the frames that arrive dispatched. It
 * knows nothing of communicators, to which `Endpoint` routes.
 */
import type { RankwiseError, WaitOptions } from "@rankwise/core";
import {
  type BlockingSource,
  type Goal,
  type ProgressEngine,
  type ProgressSource,
  watchCancellation,
} from "@rankwise/progress/internal";
import type { Failure, PortSignal } from "@rankwise/protocol/internal";
import { nap } from "@rankwise/system/internal";
import type { Transport } from "@rankwise/transport";
import type { Inlet } from "@rankwise/transport/internal";
import { type TraceRecorder, Tracer } from "./observe/tracer.js";
import { Budget, creditWindowBytes } from "./wire/budget.js";
import { byPeer } from "./wire/by-peer.js";
import type { Expectation } from "./wire/expectation.js";
import { FrameReader, type Reported, type Router } from "./wire/frame-reader.js";
import { Inbox } from "./wire/inbox.js";
import type { Incoming } from "./wire/incoming.js";
import { Outbox } from "./wire/outbox.js";

/** In place of a peer: the next frame may come from any. */
export const ANY_PEER = -1;
/** A peer that streams frames for other calls must not hold one test for long. */
const MAX_FRAMES_A_TEST = 64;
/** Each new call looks at the signals of these, so they are few. */
const MAX_UNARMED = 8;

/** Spread over this many calls, a wasted watch costs nothing that shows. */
const MAX_UNWATCHED_CALLS = 4096;

/** A communicator's board, which moves with no frame. */
export interface BoardWork {
  advance(): boolean;
  /** Looks for slots of calls that this rank has made differently. Says whether it found one. */
  audit(): boolean;
}

/** A promised call whose signal and timeout nothing watches yet. */
export interface Unarmed {
  /** Starts the timer and listens to the signal, or cancels the call if that has fired. */
  arm(): void;
  readonly isAborted: boolean;
}

export abstract class Device implements ProgressSource, BlockingSource, Router {
  readonly engine: ProgressEngine;
  readonly outbox: Outbox;
  readonly inbox: Inbox;
  readonly budget: Budget;
  readonly tracer: Tracer | undefined;
  boards: readonly BoardWork[] = [];
  epoch = 0;
  pendingSends = 0;
  /** Calls that are waiting. */
  holds = 0;
  /** Counts promised calls, and wraps. */
  promisedCalls = 0;
  /** The count when a call last began to wait. */
  latestCall = 0;
  satisfied = false;
  /** Frames are being dispatched, so the only code of the user's that runs is a reduction's function. */
  isAdvancing = false;
  /** Costs microseconds a call, so it is off unless asked for. */
  recordsCallSites = false;
  /** Somewhere in the job, ranks outnumber cores. Algorithms go by it, so all ranks must agree. */
  sharesCores = false;
  /**
   * Called every few tens of ms while the event loop is held up by blocking calls. `isStuck` says
   * that the rank is about to sleep in a call which only a peer can end.
   */
  whileBlocked: ((isStuck: boolean) => void) | undefined = undefined;

  protected readonly reader: FrameReader;
  /** Null for a peer whose frames come only by polling. */
  private readonly inlets: (Inlet | null | undefined)[];
  private tasks: (() => void)[] = [];
  private readonly callbacks: (() => void)[] = [];
  private readonly unarmed: Unarmed[] = [];
  private backoffCalls = 0;
  private unwatchedCallsLeft = 0;
  /** There may be unarmed calls or lent arrays. One flag, so that a short call tests no more. */
  private mustCheck = false;
  private isCallingBack = false;
  private isStopped = false;

  constructor(
    readonly transport: Transport,
    bufferBytes: number,
    recorder: TraceRecorder | undefined,
  ) {
    const { size } = transport;
    this.engine = transport.engine;
    this.tracer = recorder && new Tracer(recorder, size);
    this.outbox = new Outbox(transport, creditWindowBytes(bufferBytes, size), this.tracer);
    this.budget = new Budget(this.outbox, bufferBytes, size);
    this.inbox = new Inbox(size, this.outbox, this.budget, (message) => this.onWithdrawn(message));
    this.reader = new FrameReader(this, this.inbox, this.outbox, this.budget);
    this.inlets = byPeer(size);
    if (transport.lending !== undefined) transport.lending.onLent = () => (this.mustCheck = true);
    this.engine.add(this);
  }

  abstract onMessage(message: Incoming): void;
  abstract onFailure(peer: number, failure: Failure, reported: Reported): void;
  abstract onPortSignal(peer: number, signal: PortSignal, reported: Reported): void;
  abstract onPeerLost(peer: number, error: RankwiseError): void;
  abstract fail(error: unknown): void;
  abstract isLost(peer: number): boolean;
  /** Its sender has taken back a message that no call had matched. */
  protected abstract onWithdrawn(message: Incoming): void;

  /** Spins on a call for some microseconds, if that can end it, and says whether it did. */
  watchCall(call: Goal): boolean {
    const { transport, engine } = this;
    if (transport.inlet === undefined || this.tasks.length > 0 || !this.outbox.isEmpty)
      return false;
    return engine.watch(call, transport.isLending ? this : undefined);
  }

  /**
   * Whether to watch a promised call, since suspending it costs more than a short message. That is
   * wasted if the caller has more to post, such as the send that the peer waits for, so it backs off.
   */
  shouldWatch(): boolean {
    if (this.unwatchedCallsLeft === 0) return !this.isAdvancing;
    this.unwatchedCallsLeft--;
    return false;
  }

  /** A call has ended that was watched in vain. It was wasted if other calls were made meanwhile. */
  onVainWatch(wasWasted: boolean): void {
    const { backoffCalls } = this;
    this.backoffCalls = wasWasted
      ? Math.min(4 * backoffCalls + 4, MAX_UNWATCHED_CALLS)
      : backoffCalls >> 1;
    if (wasWasted) this.unwatchedCallsLeft = this.backoffCalls;
  }

  /** Moves what can move without waiting. Of the user's code, only reduction functions run. */
  advance(): boolean {
    if (this.isAdvancing || this.isStopped) return false;
    this.checkSignals();
    this.isAdvancing = true;
    this.satisfied = false;
    try {
      let progressed = this.transport.poll(this.reader);
      const { boards } = this;
      for (let i = 0; i < boards.length; i++) progressed = boards[i].advance() || progressed;
      if (!this.outbox.isEmpty) progressed = this.outbox.flush() || progressed;
      return this.tasks.length > 0 ? this.runTasks() : progressed;
    } finally {
      this.isAdvancing = false;
    }
  }

  /** As `advance`, for a call that waits for `peer`: it reads that peer's frames, until it is done. */
  advanceFrom(peer: number, call: Goal, expected: Expectation): void {
    const inlet = peer === ANY_PEER ? null : (this.inlets[peer] ?? this.openInlet(peer));
    if (inlet === null) this.advance();
    else if (inlet.peek() >= 0) this.readFrames(peer, inlet, call, expected);
  }

  poll(): boolean {
    const progressed = this.advance();
    return this.runCallbacks() || progressed;
  }

  linger(yielding: boolean): void {
    this.transport.linger(yielding);
  }

  idle(): boolean {
    return this.inbox.bufferWaiting() || this.auditBoards();
  }

  /** Says whether a mismatch showed. */
  auditBoards(): boolean {
    return this.boards.filter((board) => board.audit()).length > 0;
  }

  onSliceEnd(): void {
    while (this.unarmed.length > 0) this.unarmed.shift()?.arm();
  }

  tick(): void {
    if (this.inbox.hasStaleRequest() && this.inbox.bufferWaiting()) this.engine.wake();
  }

  park(): boolean {
    return this.tasks.length + this.callbacks.length === 0 && this.transport.park();
  }

  unpark(): void {
    this.transport.unpark();
  }

  sleep(timeoutMs: number, goal: Goal, hasDeadline: boolean): void {
    const { transport } = this;
    // A frame that waits for its link counts as neither sent nor received.
    this.whileBlocked?.(!hasDeadline && this.outbox.isEmpty);
    if (this.advance() || goal.isDone) return;
    if (transport.park()) {
      if (transport.sleep === undefined) nap(Math.min(timeoutMs, 1));
      else transport.sleep(timeoutMs);
    }
    transport.unpark();
    // The engine may have parked before the call, and must arm the transport again.
    this.engine.wake();
  }

  attend(): void {
    this.whileBlocked?.(false);
  }

  hold(): void {
    this.holds++;
    this.engine.hold();
  }

  release(): void {
    if (--this.holds === 0) this.satisfied = true;
    this.engine.release();
  }

  /** Runs `task`, which must not throw or call the user's code, in the next `advance`. */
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
    if (this.callbacks.length === 0 || this.isAdvancing || this.isCallingBack) return false;
    this.isCallingBack = true;
    for (const task of this.callbacks.splice(0)) task();
    this.isCallingBack = false;
    return true;
  }

  /** Most calls end within microseconds, so `call` is armed only when the event loop next turns. */
  armLater(call: Unarmed): void {
    this.mustCheck = true;
    if (this.unarmed.push(call) > MAX_UNARMED) this.onSliceEnd();
  }

  /** The call has ended without being armed. */
  disarm(call: Unarmed): void {
    const { unarmed } = this;
    const at = unarmed.indexOf(call);
    if (at < 0) return;
    unarmed[at] = unarmed[unarmed.length - 1];
    unarmed.pop();
  }

  /**
   * A signal that has fired must take effect before any later call or frame does, and so must the
   * detaching of a lent array.
   */
  checkSignals(): void {
    if (this.mustCheck) this.checkSignalsAndLoans();
  }

  /** As `watchCancellation`, but what arrived while the rank was busy still beats a timeout. */
  watch(options: WaitOptions, cancel: (error: RankwiseError) => void): () => void {
    let watching = true;
    const stop = watchCancellation(this.engine, options, (error) => {
      if (error.code === "ERR_TIMEOUT") this.catchUp();
      this.engine.wake();
      if (watching) cancel(error);
    });
    return () => {
      watching = false;
      stop();
    };
  }

  /** Stops polling, and leaves the transport in good order. */
  async close(): Promise<void> {
    if (this.isStopped) return;
    this.isStopped = true;
    this.engine.remove(this);
    await this.transport.close();
  }

  private checkSignalsAndLoans(): void {
    const { unarmed } = this;
    if (unarmed.length > 0 && unarmed.some(isAborted)) this.onSliceEnd();
    this.mustCheck = this.transport.lending?.checkLoans() === true || unarmed.length > 0;
  }

  private readFrames(peer: number, inlet: Inlet, call: Goal, expected: Expectation): void {
    const { reader } = this;
    if (this.isAdvancing || this.isStopped) return;
    this.checkSignals();
    this.isAdvancing = true;
    try {
      for (let left = MAX_FRAMES_A_TEST; left > 0 && !call.isDone; left--) {
        const frameBytes = inlet.peek();
        if (frameBytes < 0) break;
        const { region, at } = inlet;
        if (!reader.matchInPlace(peer, region, at, frameBytes, expected))
          reader.onFrame(peer, region, at, frameBytes);
        inlet.consume();
      }
    } finally {
      this.isAdvancing = false;
    }
  }

  /** A poll stops at the frame that ends the latest call, and frames for others may lie behind it. */
  private catchUp(): void {
    while (this.poll() && this.satisfied && this.holds > 0);
  }

  private openInlet(peer: number): Inlet | null {
    if (this.inlets[peer] === undefined) this.inlets[peer] = this.transport.inlet?.(peer) ?? null;
    return this.inlets[peer] as Inlet | null;
  }

  private runTasks(): boolean {
    const tasks = this.tasks;
    this.tasks = [];
    for (const task of tasks) task();
    return true;
  }
}

const isAborted = (call: Unarmed): boolean => call.isAborted;
