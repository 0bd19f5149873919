/**
 * One rank's part in one collective call. A subclass reacts to messages. This class numbers the
 * call, cancels it, and settles it only once no peer can touch its arrays.
 */
import type { RankwiseError, TypedArray, WaitOptions } from "@rankwise/core";
import { abortedError, checkWaitOptions } from "@rankwise/core/internal";
import { Call, FailureKind, type FrameParts } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import type { CallSite } from "../context/wait.js";
import { NO_HEADER } from "../wire/envelope.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import type { Outgoing, SendListener } from "../wire/outgoing.js";
import { RollCall } from "./roll-call.js";
import { describeCall, type Signature } from "./signature.js";

export abstract class CollectiveCall<T> implements Signature, SendListener {
  sequence = 0;
  /** It has completed or failed, though transfers may still be ending. */
  isOver = false;
  site: CallSite = undefined;
  rollCall: RollCall | undefined = undefined;
  /** Sends that have not ended. */
  sendsInFlight = 0;
  /** The targets of its next sends, which a `QuickCall` has made already. */
  alreadySentTo: number[] | undefined = undefined;

  private takesInFlight = 0;
  private outgoing: Set<Outgoing> | undefined = undefined;
  private finalResult: T | undefined = undefined;
  private failure: { error: unknown } | undefined = undefined;
  private aborted = false;
  private settled = false;
  private resolve: ((result: T) => void) | undefined = undefined;
  private reject: ((error: unknown) => void) | undefined = undefined;
  private stopWatching: (() => void) | undefined = undefined;

  constructor(
    readonly context: ContextCore,
    readonly fingerprint: number,
    readonly root: number,
    readonly count: number,
  ) {}

  /** The call has its number. What this or the next two throw fails the call on every rank. */
  protected abstract onStart(): void;
  /** It must `take`, hold or discard the message. Those of one source come in order. */
  protected abstract onMessage(message: Incoming): void;
  /** A send that could not leave at once has ended. */
  protected abstract onSent(): void;
  /** The call is over: discard any message that is still held. */
  protected abstract onOver(aborted: boolean): void;
  /** The ranks that it waits to hear from. */
  protected abstract awaitedSources(): number[] | undefined;

  /** No peer can touch the call's arrays any more, however it ended. */
  protected onSettled(): void {}

  /** Starts the call. It throws only before the call counts as made: pass that to `refuse`. */
  run(options: WaitOptions | undefined): Promise<T> {
    const { context } = this;
    if (context.failure !== undefined && context.collectives.isBroken) context.checkSound();
    if (context.closed && this.fingerprint !== Call.Close) context.checkOpen();
    const cancellable = checkWaitOptions(options);
    if (cancellable && options?.signal?.aborted) {
      const error = context.inCall(abortedError(options.signal), describeCall(this));
      context.failEverywhere(error, context.collectives.next);
      return Promise.reject(error);
    }
    context.collectives.begin(this as CollectiveCall<unknown>);
    if (this.settled) {
      if (this.failure === undefined) return context.engine.settled(this.finalResult as T);
      return Promise.reject(context.inCall(this.failure.error, describeCall(this)));
    }
    const promise = new Promise<T>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    this.site = context.beginCall();
    if (cancellable) {
      this.stopWatching = context.endpoint.watch(options as WaitOptions, (error) =>
        this.cancel(error),
      );
    }
    return promise;
  }

  /** Sends a carrier, which must not change while the send is in flight. */
  sendCarrier(
    to: number,
    valueType: number,
    carrier: TypedArray,
    header: FrameParts = NO_HEADER,
  ): void {
    if (this.aborted || (this.alreadySentTo !== undefined && this.skipSend(to))) return;
    const { context } = this;
    const { envelope } = context.collectives;
    envelope.tag = this.sequence;
    envelope.valueType = valueType;
    envelope.fingerprint = this.fingerprint;
    envelope.root = this.root;
    envelope.count = this.count;
    if (context.trySend(to, envelope, header, carrier)) return;
    this.sendsInFlight++;
    this.outgoing ??= new Set();
    this.outgoing.add(context.enqueue(to, envelope, header, carrier, this));
  }

  /** As `Inbox.take`. Whichever of its methods is called, `sink` must then call `onTakeEnded`. */
  take(message: Incoming, into: TypedArray | undefined, sink: Sink): void {
    this.takesInFlight++;
    this.context.inbox.take(message, into, sink);
  }

  onTakeEnded(): void {
    this.takesInFlight--;
    if (this.isOver) this.settleIfQuiet();
  }

  /** The call rejects on this rank alone, once it has done its part for the others. */
  rejectAtEnd(error: unknown): void {
    this.failure ??= { error };
  }

  /** Fails the call on every rank. The communicator stays sound. */
  fail(cause: unknown): void {
    if (this.aborted || this.settled) return;
    const error = this.context.inCall(cause, describeCall(this));
    this.context.collectives.tellAll(FailureKind.Call, this.sequence, { error });
    this.abort(error);
  }

  /** Fails the call on this rank. */
  abort(error: unknown): void {
    if (this.aborted || this.settled) return;
    const { collectives, outbox } = this.context;
    this.aborted = this.isOver = true;
    this.failure = { error };
    collectives.markFailed(this.sequence);
    this.onOver(true);
    for (const message of this.outgoing ?? []) outbox.to(message.peer).abandon(message);
    this.settleIfQuiet();
  }

  start(): void {
    try {
      if (!this.isOver) this.onStart();
    } catch (error) {
      this.fail(error);
    }
  }

  deliver(message: Incoming): void {
    if (this.isOver || this.rollCall !== undefined) {
      if (this.isOver && !this.aborted) this.context.collectives.mismatch(this, message);
      this.context.inbox.discard(message);
      return;
    }
    try {
      this.onMessage(message);
    } catch (error) {
      this.fail(error);
      this.context.inbox.discard(message);
    }
  }

  onSendEnded(message: Outgoing, delivered: boolean, error?: unknown): void {
    this.sendsInFlight--;
    this.outgoing?.delete(message);
    try {
      if (!delivered) this.fail(error ?? this.context.failure?.error);
      else if (!this.isOver) this.onSent();
    } catch (thrown) {
      this.fail(thrown);
    }
    if (this.isOver) this.settleIfQuiet();
  }

  waitsFor(): number[] | undefined {
    const sources = this.awaitedSources();
    const targets = Array.from(this.outgoing ?? [], ({ peer }) => this.context.rankOfPeer(peer));
    return sources && [...new Set([...sources, ...targets])];
  }

  /** The call resolves with `result` once its sends have ended. */
  protected complete(result: T): void {
    if (this.isOver) return;
    this.isOver = true;
    this.finalResult = result;
    this.onOver(false);
    this.settleIfQuiet();
  }

  private skipSend(to: number): boolean {
    const sentTo = this.alreadySentTo?.shift();
    if (sentTo === undefined || sentTo === to) return sentTo === to;
    throw new Error(`the quick attempt sent to rank ${sentTo}, and the algorithm sends to ${to}`);
  }

  private cancel(error: RankwiseError): void {
    const { context } = this;
    const failCommunicator = (cause: RankwiseError): void =>
      context.failEverywhere(context.inCall(cause, describeCall(this)), this.sequence);
    if (this.aborted) return;
    if (error.code !== "ERR_TIMEOUT") failCommunicator(error);
    else this.rollCall = new RollCall(context, this.sequence, error, failCommunicator);
  }

  private settleIfQuiet(): void {
    if (this.settled || this.sendsInFlight + this.takesInFlight > 0) return;
    if (this.rollCall !== undefined) {
      if (!this.aborted) return;
      this.rollCall.stop();
    }
    const { context, failure } = this;
    this.settled = true;
    this.onSettled();
    context.collectives.end(this as CollectiveCall<unknown>);
    if (this.resolve === undefined) return;
    if (this.stopWatching !== undefined) this.stopWatching();
    if (failure === undefined) this.resolve(this.finalResult as T);
    else this.reject?.(context.inCall(failure.error, describeCall(this)));
    context.endCall();
  }
}
