/** Runs the calls of a group that have a communicator each, so that one can fail alone. */
import type { RankwiseError } from "@rankwise/core";
import type { Clock } from "../clock.js";
import type { Order, Status } from "../control.js";
import { deadlockError, stallReport } from "../diagnosis.js";
import { interruption, rankFailure } from "../failure.js";
import type { Prober } from "../prober.js";
import type { Survey } from "../survey.js";
import { watch } from "../watchdog.js";
import {
  decodeReport,
  decodeThrown,
  encodeOrders,
  encodeThrown,
  type GroupOrder,
  NOTICE_WINDOW_MS,
  OrderKind,
  type ReceivedReport,
} from "./codec.js";
import { QuietWatch } from "./quiet-watch.js";
import {
  type CallOutcome,
  type CallRequest,
  isDeadlocked,
  leftoverOf,
  overstayError,
  RunningCall,
  strandedError,
  unevenCalls,
} from "./running-call.js";
import { type Slot, Slots } from "./slots.js";

const MAX_CALL_NUMBER = 2 ** 30;

/** What these calls need of their supervisor. */
export interface Supervision {
  readonly size: number;
  readonly stallMs: number;
  /** How long ranks get to leave a call that has failed elsewhere. */
  readonly recoveryMs: number;
  readonly clock: Clock;
  readonly prober: Prober;
  hasFailed(): boolean;
  send(rank: number, order: Order): void;
  stop(error: RankwiseError): void;
  note(text: string): void;
  /** As `note`, but each text only once. */
  warn(text: string): void;
}

export class ConcurrentCalls {
  private readonly calls = new Map<number, RunningCall>();
  /** Calls on all ranks that wait for a slot, oldest first. */
  private readonly slotless: RunningCall[] = [];
  private readonly slots: Slots;
  private readonly quietWatch: QuietWatch;
  /** For each rank, the orders that the next flush sends. */
  private readonly unsent: GroupOrder[][];
  /** For each rank, the calls that it has yet to leave, in the order it begins them. */
  private readonly within: Set<RunningCall>[];
  /** For each rank: a call that was sent up to this time may have begun with no notice of its own. */
  private readonly unannouncedUntilMs: number[];
  /** For each rank, the numbers of its communicators for calls on one rank that no call has now. */
  private readonly spares: number[][];
  private lastAlone = 0;
  private lastNumber = 0;

  constructor(private readonly supervision: Supervision) {
    const { size, clock, prober, stallMs } = supervision;
    this.unsent = Array.from({ length: size }, () => []);
    this.spares = Array.from({ length: size }, () => []);
    this.within = Array.from({ length: size }, () => new Set());
    this.unannouncedUntilMs = new Array(size).fill(-Infinity);
    this.slots = new Slots(size, (order) => {
      for (const orders of this.unsent) orders.push(order);
    });
    this.quietWatch = new QuietWatch(
      clock,
      () => this.isBusy && !supervision.hasFailed(),
      () =>
        watch(prober, clock, stallMs, {
          onDeadlock: (statuses) => this.onDeadlock(statuses),
          onStall: (statuses) => supervision.note(stallReport(this.survey(statuses), stallMs)),
        }),
    );
  }

  get isBusy(): boolean {
    return this.calls.size > 0;
  }

  /** Whether a rank is in none of these calls. */
  isIdle(rank: number): boolean {
    return this.within[rank].size === 0;
  }

  survey(statuses: readonly (Status | undefined)[]): Survey {
    const ranks = [...this.within.keys()];
    return { statuses, returned: new Set(ranks.filter((rank) => this.isIdle(rank))) };
  }

  /** Starts a call on one rank or on all, as of the next `flush`. */
  start(request: CallRequest, rank: number | undefined): RunningCall {
    this.lastNumber = (this.lastNumber % MAX_CALL_NUMBER) + 1;
    const call = new RunningCall(this.lastNumber, request, rank, this.supervision.size);
    this.calls.set(call.number, call);
    if (rank === undefined) this.slotless.push(call);
    else {
      call.alone = this.spares[rank].pop() ?? ++this.lastAlone;
      const { name, args } = request;
      this.order(call, rank, {
        call: call.number,
        name,
        arguments: args,
        communicators: [call.alone],
      });
    }
    this.quietWatch.onActivity();
    return call;
  }

  /** Sends each rank its orders, in one message. */
  flush(): void {
    if (this.slotless.length > 0) this.fillSlots();
    for (let rank = 0; rank < this.unsent.length; rank++) {
      if (this.unsent[rank].length === 0) continue;
      const bytes = encodeOrders(this.unsent[rank]);
      this.unsent[rank] = [];
      this.supervision.send(rank, { type: "groupOrders", bytes });
    }
  }

  /** Interrupts a call. With `graceMs`, the job ends unless its ranks leave it within that. */
  cancel(call: RunningCall, error: RankwiseError, graceMs?: number): void {
    if (!this.calls.has(call.number) || this.supervision.hasFailed()) return;
    if (!call.isSent) {
      this.slotless.splice(this.slotless.indexOf(call), 1);
      this.end(call, { results: [], error });
      return;
    }
    if (call.failure === undefined) {
      call.failure = error;
      const bytes = encodeThrown(interruption(error));
      const order = { kind: OrderKind.Cancel, call: call.number, error: bytes };
      for (const rank of call.ranksWithin) this.unsent[rank].push(order);
    }
    if (graceMs !== undefined) this.setDeadline(call, error, graceMs);
    this.quietWatch.onActivity();
    this.flush();
  }

  onReport(rank: number, bytes: Uint8Array): void {
    const report = decodeReport(bytes);
    const call = this.calls.get(report.call);
    this.quietWatch.onActivity();
    if (report.slot > 0) {
      this.slots.onRenewed(rank, report);
      this.flush();
      return;
    }
    if (report.call === 0)
      this.unannouncedUntilMs[rank] = this.supervision.clock.now() + NOTICE_WINDOW_MS;
    if (call === undefined) return;
    if (report.results.length === 0 && !report.error?.length) {
      call.begunOn.push(rank);
      return;
    }
    this.within[rank].delete(call);
    call.unanswered--;
    const isFirstFailure = report.error?.length && call.failure === undefined;
    const error = isFirstFailure
      ? rankFailure(rank, "threw", decodeThrown(report.error as Uint8Array))
      : undefined;
    if (call.slot !== undefined) {
      call.reports[rank] = report;
      this.onLeft(call, call.slot, error);
    } else {
      const { results, elapsedMs } = report;
      this.spares[rank].push(call.alone);
      this.conclude(call, { results, error: call.failure ?? error, elapsedMs });
    }
  }

  /** The slots' communicators were closed along with the ranks' world, while no call ran. */
  renewSlots(): void {
    this.slots.renewFree();
    this.flush();
  }

  /** The ranks are gone, and `error` is why. */
  onEnded(error: RankwiseError | undefined): void {
    this.slotless.length = 0;
    for (const call of [...this.calls.values()]) this.end(call, { results: [], error });
  }

  private order(call: RunningCall, rank: number, order: GroupOrder): void {
    if (!call.isSent) call.sentAtMs = this.supervision.clock.now();
    call.isSent = true;
    this.within[rank].add(call);
    this.unsent[rank].push(order);
  }

  /** A rank that earlier calls keep from beginning this one is not to blame, and gets longer. */
  private setDeadline(call: RunningCall, error: RankwiseError, graceMs: number): void {
    const isOldest = this.within.map((calls) => calls.values().next().value === call);
    const mayHaveBegun = (rank: number): boolean =>
      isOldest[rank] ||
      call.begunOn.includes(rank) ||
      call.sentAtMs <= this.unannouncedUntilMs[rank];
    const onDeadline = (): void => {
      const late = call.ranksWithin.filter(mayHaveBegun);
      if (late.length > 0)
        this.supervision.stop(overstayError(late, call.request.name, graceMs, error));
      else this.setDeadline(call, error, graceMs);
    };
    call.cancelDeadline?.();
    call.cancelDeadline = this.supervision.clock.setTimer(graceMs, onDeadline, true);
  }

  private fillSlots(): void {
    while (this.slotless.length > 0 && !this.supervision.hasFailed()) {
      const slot = this.slots.take();
      if (slot === undefined) break;
      const call = this.slotless.shift() as RunningCall;
      const { name, args } = call.request;
      const order: GroupOrder = { call: call.number, slot: slot.number, name, arguments: args };
      if (slot.opening !== undefined) Object.assign(order, slot.opening);
      slot.opening = undefined;
      call.slot = slot;
      for (let rank = 0; rank < this.within.length; rank++) this.order(call, rank, order);
    }
    this.slots.expect(this.slotless.length);
  }

  /** A rank has left a call on all ranks. `error` is the first that any has thrown. */
  private onLeft(call: RunningCall, slot: Slot, error: RankwiseError | undefined): void {
    if (error?.code === "ERR_PEER_LOST") this.supervision.stop(error);
    else if (error !== undefined) this.cancel(call, error, this.supervision.recoveryMs);
    call.failure ??= error;
    if (call.unanswered > 0) return;
    const reports = call.reports as ReceivedReport[];
    const failure = call.failure ?? unevenCalls(reports);
    const isSound = failure === undefined && reports.every(({ collectives }) => collectives >= 0);
    const leftover = isSound ? leftoverOf(reports) : undefined;
    if (leftover) this.supervision.warn(`a call of ${call.request.name} returned with ${leftover}`);
    if (isSound && leftover === undefined) this.slots.release(slot);
    else this.slots.renew(slot);
    this.flush();
    const results = failure === undefined ? reports.map((report) => report.results[0]) : [];
    this.conclude(call, { results, error: failure });
  }

  /** A call that fails along with the job ends with the job's own error, once that is known. */
  private conclude(call: RunningCall, outcome: CallOutcome): void {
    if (outcome.error === undefined || !this.supervision.hasFailed()) this.end(call, outcome);
  }

  private end(call: RunningCall, outcome: CallOutcome): void {
    call.cancelDeadline?.();
    this.calls.delete(call.number);
    this.quietWatch.onActivity();
    call.request.onEnd(outcome);
  }

  /** Fails the calls that wait in a call of ours. The others may only have been held up by those. */
  private onDeadlock(statuses: Status[]): void {
    if (this.supervision.hasFailed()) return;
    const error = deadlockError(this.survey(statuses));
    const calls = [...this.calls.values()].filter((call) => call.isSent && !call.cancelDeadline);
    const stuck = calls.filter((call) => isDeadlocked(call, statuses));
    for (const call of stuck) this.cancel(call, error, this.supervision.recoveryMs);
    if (stuck.length > 0 || calls.some((call) => call.request.isCancellable)) return;
    const failed = [...this.calls.values()].find((call) => call.failure);
    this.supervision.stop(
      failed?.failure ? strandedError(failed.request.name, failed.failure, error) : error,
    );
  }
}
