/**
 * Numbers a communicator's collective calls, pairs each arriving message with its call, and checks
 * that both ranks made the same call, whether that is still to come here, running, or over.
 */
import { RankwiseError } from "@rankwise/core";
import { type Failure, FailureKind, Lane } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import { MAX_REPORTS, type WaitReport } from "../context/wait.js";
import { newEnvelope } from "../wire/envelope.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming } from "../wire/incoming.js";
import type { CollectiveCall } from "./collective-call.js";
import { QuickCall } from "./quick-call.js";
import { callName, describeCall, isSameCall, type Signature } from "./signature.js";

/** In place of a sequence number: a failure spares no call. */
export const EVERY_CALL = -1;
const SEQUENCE_MASK = 0x7fffffff;
/** How many finished calls can be named in a mismatch. */
const HISTORY = 256;
/** How many failed calls may still have messages on their way. */
const MAX_FAILED = 4096;

/** Sequence numbers wrap at 2^31. */
export function isBefore(a: number, b: number): boolean {
  return (a - b) << 1 < 0;
}

export class CollectiveOrder {
  /** The sequence number of the next call. */
  next = 0;
  /** Each call fills this in to send. */
  readonly envelope = newEnvelope();
  readonly quick: QuickCall;
  /** Messages of calls that this rank has not made yet. */
  readonly early = new Map<number, Incoming[]>();

  /** Usually one call runs at a time, and needs no map. */
  private current: CollectiveCall<unknown> | undefined = undefined;
  private readonly others = new Map<number, CollectiveCall<unknown>>();
  private readonly earlyFailures = new Map<number, { error: unknown }>();
  private readonly failed = new Set<number>();
  private failedFrom: number | undefined = undefined;
  /** A fingerprint, root and count for each call. */
  private readonly history = new Float64Array(3 * HISTORY);

  constructor(private readonly context: ContextCore) {
    this.envelope.lane = Lane.Collective;
    this.quick = new QuickCall(context, this);
  }

  /** No call is running, and no later one is known to have failed. */
  get isIdle(): boolean {
    return this.current === undefined && this.earlyFailures.size === 0;
  }

  /** Whether the next call is beyond a failure of the communicator. */
  get isBroken(): boolean {
    return this.isCutOff(this.next);
  }

  /** Gives a call its number, and starts it. */
  begin(call: CollectiveCall<unknown>): void {
    const { sent, targets } = this.quick;
    if (sent > 0) call.alreadySentTo = targets.slice(0, sent);
    const sequence = this.takeSequence(call);
    call.sequence = sequence;
    if (this.current === undefined) this.current = call;
    else this.others.set(sequence, call);
    if (this.early.size === 0 && this.earlyFailures.size === 0) {
      call.start();
      return;
    }
    const { messages, failure } = this.takeEarly(sequence);
    for (const message of messages) this.agrees(call, message);
    if (failure) call.abort(failure.error);
    call.start();
    for (const message of messages) call.deliver(message);
  }

  end(call: CollectiveCall<unknown>): void {
    if (this.current === call) this.current = undefined;
    else this.others.delete(call.sequence);
  }

  /**
   * Rejects a call whose arguments are bad. It still counts as made, and fails on the other ranks
   * too, so that none waits for it and later calls still pair up.
   */
  refuse(call: number, cause: unknown): Promise<never> {
    const { context } = this;
    const error = context.inCall(cause, callName(call));
    if (!this.isBroken && cause !== context.failure?.error && !context.closed) {
      const sequence = this.takeSequence({ fingerprint: call, root: -1, count: 0 });
      for (const message of this.takeEarly(sequence).messages) context.inbox.discard(message);
      this.markFailed(sequence);
      this.tellAll(FailureKind.Call, sequence, { error });
    }
    return Promise.reject(error);
  }

  onMessage(message: Incoming): void {
    const sequence = message.tag;
    const call = this.find(sequence);
    const { inbox } = this.context;
    if (call !== undefined) {
      this.agrees(call, message);
      call.deliver(message);
    } else if (this.failed.has(sequence) || this.isCutOff(sequence)) {
      inbox.discard(message);
    } else if (isBefore(sequence, this.next)) {
      this.mismatch(this.remembered(sequence), message);
      inbox.discard(message);
    } else {
      inbox.hold(message, true);
      const messages = this.early.get(sequence);
      if (messages === undefined) this.early.set(sequence, [message]);
      else messages.push(message);
    }
  }

  onFailure(source: number, { kind, sequence }: Failure, reported: Reported): void {
    const made = isBefore(sequence, this.next);
    if (kind === FailureKind.RollCall) {
      this.tell(source, made ? FailureKind.Arrived : FailureKind.NotArrived, sequence);
    } else if (kind === FailureKind.Arrived || kind === FailureKind.NotArrived) {
      this.find(sequence)?.rollCall?.answer(source, kind === FailureKind.Arrived);
    } else if (reported === undefined) {
      throw new Error("it reported a failure without an error");
    } else if (kind === FailureKind.Communicator) {
      this.context.fail(reported.error, sequence);
    } else if (made) {
      this.find(sequence)?.abort(reported.error);
    } else if (!this.earlyFailures.has(sequence)) {
      this.earlyFailures.set(sequence, reported);
    }
  }

  /** Messages that come for this call from now on are dropped. */
  markFailed(sequence: number): void {
    this.failed.add(sequence);
    if (this.failed.size > MAX_FAILED)
      this.failed.delete(this.failed.values().next().value as number);
  }

  failFrom(sequence: number, error: unknown): void {
    if (sequence === EVERY_CALL || !this.isCutOff(sequence)) this.failedFrom = sequence;
    for (const call of this.running()) if (this.isCutOff(call.sequence)) call.abort(error);
    for (const early of this.early.keys()) {
      if (!this.isCutOff(early)) continue;
      for (const message of this.takeEarly(early).messages) this.context.inbox.discard(message);
    }
  }

  /** `sequence`, or an earlier call that this rank has not finished. */
  earliestOpen(sequence: number): number {
    const open = [...this.running().map((call) => call.sequence), this.next];
    return open.reduce((a, b) => (isBefore(b, a) ? b : a), sequence);
  }

  tellAll(kind: number, sequence: number, reported?: Reported): void {
    for (let rank = 0; rank < this.context.size; rank++) {
      if (rank !== this.context.rank) this.tell(rank, kind, sequence, reported);
    }
  }

  /** Fails the communicator because `message` belongs to another call than this rank made. */
  mismatch(own: Signature | undefined, message: Incoming): void {
    const { context } = this;
    const theirs = describeCall(message);
    const ours = own === undefined ? "something else" : describeCall(own);
    const difference = theirs.startsWith("block.")
      ? " on a field of another type, shape, halo or corners"
      : " with other arguments";
    const calls = [
      `rank ${context.rank} called ${ours}`,
      `rank ${message.source} called ${theirs}${theirs === ours ? difference : ""}`,
    ];
    if (message.source < context.rank && theirs !== ours) calls.reverse();
    const error = new RankwiseError(
      "ERR_MISMATCH",
      `ranks disagree on collective call ${message.tag + 1}: ${calls.join(", but ")}. Every rank ` +
        "must make the same collective calls in the same order, with the same root, op, type and length",
    );
    context.failEverywhere(error, message.tag);
  }

  reports(): WaitReport[] {
    return this.running()
      .slice(0, MAX_REPORTS)
      .map((call) =>
        this.context.report(describeCall(call), call.site, call.waitsFor(), call.sequence),
      );
  }

  /** The call that this rank made as number `sequence`, if that was recent. */
  remembered(sequence: number): Signature | undefined {
    const age = (this.next - sequence) & SEQUENCE_MASK;
    if (age === 0 || age > HISTORY) return undefined;
    const at = 3 * (sequence % HISTORY);
    return {
      fingerprint: this.history[at],
      root: this.history[at + 1],
      count: this.history[at + 2],
    };
  }

  /** Counts a call as made, and returns its number. */
  takeSequence({ fingerprint, root, count }: Signature): number {
    this.quick.sent = 0;
    const sequence = this.next;
    const at = 3 * (sequence % HISTORY);
    this.history[at] = fingerprint;
    this.history[at + 1] = root;
    this.history[at + 2] = count;
    this.next = (sequence + 1) & SEQUENCE_MASK;
    return sequence;
  }

  private takeEarly(sequence: number): { messages: Incoming[]; failure: Reported } {
    const early = {
      messages: this.early.get(sequence) ?? [],
      failure: this.earlyFailures.get(sequence),
    };
    this.early.delete(sequence);
    this.earlyFailures.delete(sequence);
    return early;
  }

  private agrees(call: CollectiveCall<unknown>, message: Incoming): void {
    if (!isSameCall(message, call) && !call.isOver) this.mismatch(call, message);
  }

  private find(sequence: number): CollectiveCall<unknown> | undefined {
    if (this.current !== undefined && this.current.sequence === sequence) return this.current;
    return this.others.size === 0 ? undefined : this.others.get(sequence);
  }

  private running(): CollectiveCall<unknown>[] {
    return [...(this.current ? [this.current] : []), ...this.others.values()];
  }

  private isCutOff(sequence: number): boolean {
    const { failedFrom } = this;
    return (
      failedFrom !== undefined && (failedFrom === EVERY_CALL || !isBefore(sequence, failedFrom))
    );
  }

  private tell(to: number, kind: number, sequence: number, reported?: Reported): void {
    const { context } = this;
    const failure = { communicator: context.idAt(to), epoch: context.epoch, sequence, kind };
    context.notify(to, { failure }, reported);
  }
}
