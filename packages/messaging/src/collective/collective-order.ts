/**
 * Numbers a communicator's collective calls, pairs each arriving message with its call, and checks
 * that both ranks made the same call, whether that is still to come here, running, or over.
 */
import { RankwiseError } from "@rankwise/core";
import { type Failure, FailureKind, Lane } from "@rankwise/protocol/internal";
import type { ContextBase } from "../context/context-base.js";
import { MAX_REPORTS, type WaitReport } from "../context/reports.js";
import { Finished, type Operation } from "../operation/operation.js";
import { damagedFrame } from "../wire/damaged-frame.js";
import { newEnvelope } from "../wire/envelope.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming } from "../wire/incoming.js";
import {
  callName,
  describeCall,
  isFieldCall,
  isSameCall,
  NO_ROOT,
  type Signature,
} from "./signature.js";

/** A collective call, as far as its order needs it. */
export interface RunningCall extends Signature {
  sequence: number;
  /** It has completed or failed, though transfers may still be ending. */
  readonly isOver: boolean;
  /** It has its number, and may send. */
  run(): void;
  deliver(message: Incoming): void;
  /** Fails it on this rank. */
  abort(error: unknown): void;
  /** A rank says whether it has made the call, which has timed out here. */
  onRollCall(rank: number, hasArrived: boolean): void;
  report(): WaitReport;
}

/** In place of a sequence number: a failure spares no call. */
export const EVERY_CALL = -1;
const SEQUENCE_MASK = 0x7fffffff;
/** How many finished calls can be named in a mismatch. */
const HISTORY = 256;
/** How many failed calls are known by number. Messages for any call before those are dropped. */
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
  /** Messages of calls that this rank has not made yet. */
  readonly early = new Map<number, Incoming[]>();

  /** Usually one call runs at a time, and needs no map. */
  private current: RunningCall | undefined = undefined;
  private readonly others = new Map<number, RunningCall>();
  private readonly earlyFailures = new Map<number, { error: unknown }>();
  private readonly failed = new Set<number>();
  private lastForgotten: number | undefined = undefined;
  private failedFrom: number | undefined = undefined;
  /** A fingerprint, root and count for each call. */
  private readonly history = new Float64Array(3 * HISTORY);

  constructor(private readonly context: ContextBase) {
    this.envelope.lane = Lane.Collective;
  }

  /** Whether the next call is beyond a failure of the communicator. */
  get isBroken(): boolean {
    return this.isCutOff(this.next);
  }

  /** Gives a call its number, and starts it. */
  begin(call: RunningCall): void {
    const sequence = this.takeSequence(call);
    call.sequence = sequence;
    if (this.current === undefined) this.current = call;
    else this.others.set(sequence, call);
    if (this.early.size + this.earlyFailures.size === 0) call.run();
    else this.catchUp(call);
  }

  private catchUp(call: RunningCall): void {
    const { messages, failure } = this.takeEarly(call.sequence);
    for (const message of messages) this.agrees(call, message);
    if (failure) call.abort(failure.error);
    call.run();
    for (const message of messages) call.deliver(message);
  }

  end(call: RunningCall): void {
    if (this.current === call) this.current = undefined;
    else this.others.delete(call.sequence);
  }

  /**
   * Rejects a call whose arguments are bad. It still counts as made, and fails on the other ranks
   * too, so that none waits for it and later calls still pair up.
   */
  refused(call: number, cause: unknown): Operation<never> {
    const { context } = this;
    const error = context.inCall(cause, callName(call));
    if (!this.isBroken && cause !== context.failure?.error && !context.closed) {
      const sequence = this.takeSequence({ fingerprint: call, root: NO_ROOT, count: 0 });
      for (const message of this.takeEarly(sequence).messages) context.inbox.discard(message);
      this.markFailed(sequence);
      this.tellAll(FailureKind.Call, sequence, { error });
    }
    return new Finished(context, { error });
  }

  /** As `refused`, for a call that has only the promise form. */
  async refuse(call: number, cause: unknown): Promise<never> {
    return this.refused(call, cause).take();
  }

  onMessage(message: Incoming): void {
    const sequence = message.tag;
    const call = this.find(sequence);
    if (call === undefined) {
      this.onUnexpected(message);
      return;
    }
    this.agrees(call, message);
    call.deliver(message);
  }

  private onUnexpected(message: Incoming): void {
    const sequence = message.tag;
    const { inbox } = this.context;
    if (isBefore(sequence, this.next) || this.isCutOff(sequence)) {
      this.compare(message, message.source, sequence);
      inbox.discard(message);
      return;
    }
    inbox.hold(message, true);
    const messages = this.early.get(sequence);
    if (messages === undefined) this.early.set(sequence, [message]);
    else messages.push(message);
  }

  /** A rank is in call `sequence`, which this one has made. Says whether that shows a mismatch. */
  compare(theirs: Signature, source: number, sequence: number): boolean {
    const call = this.find(sequence);
    if (this.hasFailed(sequence) || (call !== undefined && isSameCall(theirs, call))) return false;
    this.mismatch(call ?? this.remembered(sequence), theirs, source, sequence);
    return true;
  }

  onFailure(source: number, { kind, sequence }: Failure, reported: Reported): void {
    const made = isBefore(sequence, this.next);
    if (kind === FailureKind.RollCall) {
      this.tell(source, made ? FailureKind.Arrived : FailureKind.NotArrived, sequence);
    } else if (kind === FailureKind.Arrived || kind === FailureKind.NotArrived) {
      this.find(sequence)?.onRollCall(source, kind === FailureKind.Arrived);
    } else if (reported === undefined) {
      throw damagedFrame("it reported a failure without an error");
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
    if (this.failed.size <= MAX_FAILED) return;
    [this.lastForgotten] = this.failed;
    this.failed.delete(this.lastForgotten);
  }

  private hasFailed(sequence: number): boolean {
    const { lastForgotten, next } = this;
    const ageOf = (call: number): number => (next - call) & SEQUENCE_MASK;
    const isForgotten = lastForgotten !== undefined && ageOf(sequence) >= ageOf(lastForgotten);
    return isForgotten || this.failed.has(sequence) || this.isCutOff(sequence);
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

  /** Fails the communicator because rank `source` made call `sequence` otherwise. */
  mismatch(own: Signature | undefined, other: Signature, source: number, sequence: number): void {
    const { context } = this;
    const theirs = describeCall(other);
    const ours = own === undefined ? "something else" : describeCall(own);
    const difference = isFieldCall(other)
      ? " on a field of another type, shape, halo or corners, or with other components or cuts"
      : " with other arguments";
    const calls = [
      `rank ${context.rank} called ${ours}`,
      `rank ${source} called ${theirs}${theirs === ours ? difference : ""}`,
    ];
    if (source < context.rank && theirs !== ours) calls.reverse();
    const error = new RankwiseError(
      "ERR_MISMATCH",
      `ranks disagree on collective call ${sequence + 1}: ${calls.join(", but ")}. Every rank ` +
        "must make the same collective calls in the same order, with the same root, op, type and length",
    );
    context.failEverywhere(error, sequence);
  }

  reports(): WaitReport[] {
    return this.running()
      .slice(0, MAX_REPORTS)
      .map((call) => call.report());
  }

  /** The call that this rank made as number `sequence`, if that was recent. */
  private remembered(sequence: number): Signature | undefined {
    const age = (this.next - sequence) & SEQUENCE_MASK;
    if (age === 0 || age > HISTORY) return undefined;
    const at = 3 * (sequence & (HISTORY - 1));
    return {
      fingerprint: this.history[at],
      root: this.history[at + 1],
      count: this.history[at + 2],
    };
  }

  /** Counts a call as made, and returns its number. */
  private takeSequence({ fingerprint, root, count }: Signature): number {
    const sequence = this.next;
    const at = 3 * (sequence & (HISTORY - 1));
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

  private agrees(call: RunningCall, message: Incoming): void {
    if (!isSameCall(message, call) && !call.isOver)
      this.mismatch(call, message, message.source, message.tag);
  }

  private find(sequence: number): RunningCall | undefined {
    if (this.current !== undefined && this.current.sequence === sequence) return this.current;
    return this.others.size === 0 ? undefined : this.others.get(sequence);
  }

  private running(): RunningCall[] {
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
