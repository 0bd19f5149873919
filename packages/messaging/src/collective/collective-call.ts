/**
 * One rank's part in one collective call, as an operation. Its algorithm reacts to messages or to
 * the board. This class numbers the call, cancels it, and ends it only once no peer can touch its arrays.
 */
import type { RankwiseError, TypedArray } from "@rankwise/core";
import { Call, FailureKind, type FrameParts, Lane } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import type { WaitReport } from "../context/reports.js";
import { ANY_PEER } from "../device.js";
import { checkLimits, Finished, type Form, Operation } from "../operation/operation.js";
import { NO_HEADER } from "../wire/envelope.js";
import { Expectation } from "../wire/expectation.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import type { Outgoing, SendListener } from "../wire/outgoing.js";
import type { BoardCall, BoardTurns } from "./board-turns.js";
import type { CollectiveOrder, RunningCall } from "./collective-order.js";
import { ROLL_CALL_MS, RollCall } from "./roll-call.js";
import { describeCall } from "./signature.js";

/** What any of these throws fails the call on every rank. */
export interface CollectiveAlgorithm {
  /** The call has its number. */
  onStart(): void;
  /** It must `take`, hold or discard the message. Those of one source come in order. */
  onMessage(message: Incoming): void;
  /** The message that the call was told to `expect` has filled its array. */
  onInPlace(): void;
  /** A send that could not leave at once has ended. */
  onSent(): void;
  /** The call has its turn on the board, or the step that it published is complete. */
  onBoard(): void;
  /** The call has failed: discard any message that is still held. */
  onAborted(): void;
  /** The call is done, however it ended, and no peer can touch its arrays. */
  onDone(): void;
  /** The ranks whose messages it waits for, or undefined for any. */
  awaitedSources(): number[] | undefined;
  /** The user's code that it waits for on this rank, in the words of a report. */
  awaitedCode?(): string | undefined;
}

export class CollectiveCall<T>
  extends Operation<T>
  implements RunningCall, BoardCall, SendListener
{
  fingerprint = 0;
  root = 0;
  count = 0;
  sequence = 0;
  isOver = false;
  /** What failed it arose on this rank. */
  hasFailedHere = false;
  /** From `start` until `take`. */
  isInUse = false;
  /** Sends that have not ended. */
  sendsInFlight = 0;
  /** The rank of the job whose frame it expects next. That only speeds a test up. */
  peer = ANY_PEER;

  private readonly order: CollectiveOrder;
  private readonly turns: BoardTurns | undefined;
  private readonly expected: Expectation;
  /** Looked up once: among more than four classes of algorithm, V8 would search at each call. */
  private readonly events: Pick<
    CollectiveAlgorithm,
    "onStart" | "onInPlace" | "onBoard" | "onDone"
  >;
  private isOnBoard = false;
  private takesInFlight = 0;
  private outgoing: Set<Outgoing> | undefined = undefined;
  private result: T | undefined = undefined;
  private isAborted = false;
  private rollCall: RollCall | undefined = undefined;

  constructor(
    context: ContextCore,
    private readonly algorithm: CollectiveAlgorithm,
  ) {
    super(context);
    this.order = context.collectives;
    this.turns = context.board;
    const { onStart, onInPlace, onBoard, onDone } = algorithm;
    this.events = { onStart, onInPlace, onBoard, onDone };
    this.expected = new Expectation(
      this,
      context.idAt(context.rank),
      context.epoch,
      Lane.Collective,
    );
  }

  /** Makes the object ready for a call with this signature. */
  prepare(fingerprint: number, root: number, count: number): void {
    this.fingerprint = fingerprint;
    this.root = root;
    this.count = count;
    this.isDone = this.isOver = this.isAborted = this.hasFailedHere = false;
    this.failure = this.rollCall = undefined;
  }

  /** It throws only before the call counts as made: pass that to `CollectiveOrder.refused`. */
  start(signal: AbortSignal | undefined, timeout: number | undefined, form: Form): Operation<T> {
    const { context } = this;
    context.endpoint.checkSignals();
    const aborted = checkLimits(context, signal, timeout, form);
    if (context.failure !== undefined || context.closed) this.checkMayStart();
    if (aborted !== undefined) return this.abortedAtStart(aborted);
    this.isInUse = true;
    this.signal = signal;
    this.timeout = timeout;
    const { tracer } = context.endpoint;
    if (tracer !== undefined) this.slice = tracer.recorder.begin(describeCall(this), context.name);
    this.order.begin(this);
    return this;
  }

  test(): boolean {
    if (this.isDone) return true;
    if (this.isOnBoard) (this.turns as BoardTurns).test();
    else this.context.endpoint.advanceFrom(this.peer, this, this.expected);
    return this.isDone;
  }

  /** A timeout first asks which ranks have made the call. Either way the communicator fails. */
  cancel(error: RankwiseError): number | undefined {
    const { context } = this;
    if (this.isAborted) return undefined;
    if (error.code !== "ERR_TIMEOUT" || this.rollCall !== undefined) {
      this.failCommunicator(this.rollCall?.error() ?? error);
      return undefined;
    }
    this.expected.into = undefined;
    this.rollCall = new RollCall(context.rank, context.size, error);
    this.order.tellAll(FailureKind.RollCall, this.sequence);
    return ROLL_CALL_MS;
  }

  take(): T {
    const { result, failure } = this;
    this.isInUse = false;
    this.result = undefined;
    if (failure !== undefined) throw this.context.inCall(failure.error, describeCall(this));
    return result as T;
  }

  /** Sends a carrier, which must not change while the send is in flight. */
  sendCarrier(
    to: number,
    valueType: number,
    carrier: TypedArray,
    header: FrameParts = NO_HEADER,
  ): void {
    if (this.isAborted) return;
    const { context } = this;
    const { envelope } = this.order;
    envelope.tag = this.sequence;
    envelope.valueType = valueType;
    envelope.fingerprint = this.fingerprint;
    envelope.root = this.root;
    envelope.count = this.count;
    this.trace();
    if (context.trySend(to, envelope, header, carrier)) return;
    this.sendsInFlight++;
    this.outgoing ??= new Set();
    this.outgoing.add(context.enqueue(to, envelope, header, carrier, this));
  }

  /** As `Inbox.take`. `sink` must end by calling `onTakeEnded`, or `onLost`. */
  receive(message: Incoming, into: TypedArray | undefined, sink: Sink): void {
    this.takesInFlight++;
    this.trace();
    this.context.inbox.take(message, into, sink);
  }

  /** Says that a whole value from rank `from`, if that is the call's next message, is to fill `into`. */
  expect(from: number, into: TypedArray | undefined): void {
    const { expected } = this;
    this.peer = this.context.peers[from];
    expected.set(this.peer, this.rollCall === undefined ? into : undefined, this.sequence);
    expected.fingerprint = this.fingerprint;
    expected.root = this.root;
    expected.count = this.count;
  }

  onInPlace(): void {
    try {
      this.events.onInPlace.call(this.algorithm);
    } catch (error) {
      this.fail(error);
    }
  }

  onTakeEnded(): void {
    this.takesInFlight--;
    if (this.isOver) this.endIfQuiet();
  }

  onLost(error: unknown): void {
    if (error !== undefined) this.fail(error);
    this.onTakeEnded();
  }

  /** Queues the call for the board. The algorithm's `onBoard` follows, perhaps at once. */
  enterBoard(): void {
    this.isOnBoard = true;
    (this.turns as BoardTurns).enter(this);
  }

  /** The call's end does this too. */
  leaveBoard(): void {
    this.isOnBoard = false;
    (this.turns as BoardTurns).leave(this);
  }

  /** The call ends with `result` once its sends have ended. */
  complete(result: T): void {
    if (this.isOver) return;
    this.isOver = true;
    this.result = result;
    this.endIfQuiet();
  }

  /** The call fails on this rank alone, once it has done its part for the others. */
  rejectAtEnd(error: unknown): void {
    this.failure ??= { error };
  }

  /** Fails the call on every rank. The communicator stays sound. */
  fail(cause: unknown): void {
    if (this.isAborted || this.isDone) return;
    const error = this.context.inCall(cause, describeCall(this));
    this.hasFailedHere = true;
    this.order.tellAll(FailureKind.Call, this.sequence, { error });
    this.abort(error);
  }

  abort(error: unknown): void {
    if (this.isAborted || this.isDone) return;
    this.isAborted = this.isOver = true;
    this.expected.into = undefined;
    this.failure = { error };
    this.order.markFailed(this.sequence);
    // This keeps the call open until all its sends have been given up.
    this.takesInFlight++;
    this.algorithm.onAborted();
    for (const message of this.outgoing ?? [])
      this.context.outbox.to(message.peer).abandon(message);
    this.onTakeEnded();
  }

  run(): void {
    try {
      if (!this.isOver) this.events.onStart.call(this.algorithm);
    } catch (error) {
      this.fail(error);
    }
  }

  deliver(message: Incoming): void {
    this.expected.into = undefined;
    if (this.isOver || this.rollCall !== undefined) {
      if (this.isOver && !this.isAborted) this.onExtraMessage(message);
      this.context.inbox.discard(message);
      return;
    }
    try {
      this.algorithm.onMessage(message);
    } catch (error) {
      this.fail(error);
      this.context.inbox.discard(message);
    }
  }

  /** A message that the call has no use for shows that its sender made another. */
  onExtraMessage(message: Incoming): void {
    this.order.mismatch(this, message, message.source, this.sequence);
  }

  onBoard(): void {
    try {
      // A call that has timed out leaves `into` alone, and waits only for its roll call.
      if (!this.isOver && this.rollCall === undefined) this.events.onBoard.call(this.algorithm);
    } catch (error) {
      this.fail(error);
    }
  }

  onSendEnded(message: Outgoing, delivered: boolean, error?: unknown): void {
    this.sendsInFlight--;
    this.outgoing?.delete(message);
    try {
      if (!delivered) this.fail(error ?? this.context.failure?.error);
      else if (!this.isOver) this.algorithm.onSent();
    } catch (thrown) {
      this.fail(thrown);
    }
    if (this.isOver) this.endIfQuiet();
  }

  onRollCall(rank: number, hasArrived: boolean): void {
    if (this.rollCall?.answer(rank, hasArrived)) this.failCommunicator(this.rollCall.error());
  }

  report(): WaitReport {
    const { context } = this;
    const sources = this.isOnBoard ? this.turns?.absent() : this.algorithm.awaitedSources();
    const targets = Array.from(this.outgoing ?? [], ({ peer }) => context.rankOfPeer(peer));
    const ranks = sources && [...new Set([...sources, ...targets])];
    const report = context.report(describeCall(this), this.site, ranks, this.sequence);
    const awaitedCode = this.algorithm.awaitedCode?.();
    return awaitedCode === undefined ? report : { ...report, awaitedCode };
  }

  private trace(): void {
    if (this.slice === undefined) return;
    const { tracer } = this.context.endpoint;
    if (tracer !== undefined) tracer.current = this.slice;
  }

  private checkMayStart(): void {
    const { context } = this;
    if (this.order.isBroken) context.checkSound();
    if (context.closed && this.fingerprint !== Call.Close) context.checkOpen();
  }

  private abortedAtStart(cause: RankwiseError): Finished {
    const error = this.context.inCall(cause, describeCall(this));
    this.context.failEverywhere(error, this.order.next);
    return new Finished(this.context, { error });
  }

  private failCommunicator(cause: RankwiseError): void {
    this.context.failEverywhere(this.context.inCall(cause, describeCall(this)), this.sequence);
  }

  private endIfQuiet(): void {
    if (this.isDone || this.sendsInFlight + this.takesInFlight > 0) return;
    if (this.rollCall !== undefined && !this.isAborted) return;
    if (this.isOnBoard) this.leaveBoard();
    this.events.onDone.call(this.algorithm);
    this.order.end(this);
    this.finish();
  }
}
