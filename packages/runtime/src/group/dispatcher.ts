/** Takes a group's calls from the queue to the ranks and back, and cancels them on the way. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import {
  type CallOutcome,
  REAL_CLOCK,
  type Supervisor,
  usedClosed,
} from "@rankwise/supervisor/internal";
import { Admission } from "./admission.js";
import { ALL_RANKS, type GroupCall } from "./group-call.js";
import type { Keeper } from "./keeper.js";
import type { GroupPlan } from "./options.js";
import type { GroupStats } from "./types.js";

const RESOLVED = Promise.resolve();

const closedBy = (cause: RankwiseError | undefined): RankwiseError =>
  cause === undefined
    ? new RankwiseError("ERR_CLOSED", "the group is closed")
    : new RankwiseError("ERR_CLOSED", `the group has closed: ${cause.message}`, { cause });

export class Dispatcher {
  private readonly admission: Admission;
  /** Calls that have their place, until they are sent. */
  private admitted: GroupCall[] = [];
  private readonly placed = new Set<GroupCall>();
  private readonly endListeners = new Set<(error: RankwiseError) => void>();
  private running = 0;
  private completed = 0;
  private failed = 0;
  /** Makes the error for calls that are too late. */
  private refusal: (() => RankwiseError) | undefined;
  /** The call whose cancellation is closing the group. */
  private culprit: GroupCall | undefined;
  private onIdle: (() => void) | undefined;
  private cancelDrainDeadline: (() => void) | undefined;

  constructor(
    size: number,
    readonly plan: GroupPlan,
    private readonly keeper: Keeper,
  ) {
    this.admission = new Admission(size, plan.concurrency);
    keeper.onReady = () => this.admit();
    // Running calls end with their ranks' own error.
    keeper.closed.then((cause) => this.refuseWaiting(() => closedBy(cause)));
  }

  /** A call on all ranks then has them to itself, and gets their world as its `comm`. */
  get usesWorld(): boolean {
    return this.plan.concurrency === 1;
  }

  stats(): GroupStats {
    const { running, completed, failed } = this;
    const { restarts } = this.keeper;
    return { queued: this.admission.queued, running, completed, failed, restarts };
  }

  submit(call: GroupCall, options?: WaitOptions): void {
    if (this.refusal !== undefined) {
      this.fail(call, this.refusal());
      return;
    }
    this.enqueue(call);
    this.admit();
    const { maxQueue } = this.plan;
    if (call.state === "queued" && !call.isBatch && this.admission.queuedCalls > maxQueue) {
      const message = `the group's queue is full, with maxQueue at ${maxQueue}: try again later`;
      this.cancel(call, new RankwiseError("ERR_LIMIT", message));
    } else if (options !== undefined) {
      call.isCancellable = true;
      call.stopWatching = watchCancellation(threadEngine(), options, (error) =>
        this.cancel(call, error, error.code === "ERR_TIMEOUT" ? options.timeout : undefined),
      );
    }
  }

  /**
   * Nobody wants a batch's outcome any more. If it is running, it is cancelled with `error` where the
   * group survives that. Otherwise it is interrupted with no deadline, which never costs the ranks.
   */
  abandon(call: GroupCall, error?: RankwiseError): void {
    const { supervisor, concurrent } = call;
    const hasDeadline = concurrent !== undefined && error !== undefined && this.plan.restarts;
    const reason = error ?? new RankwiseError("ERR_ABORTED", "the map has ended");
    call.isSettled ||= !hasDeadline;
    if (concurrent === undefined || hasDeadline) this.cancel(call, reason);
    else supervisor?.concurrent.cancel(concurrent, reason);
  }

  /** Tells `listener` once the group has ended, or now if it has. Gives a function that stops that. */
  watchEnd(listener: (error: RankwiseError) => void): () => void {
    if (this.refusal !== undefined) listener(this.refusal());
    else this.endListeners.add(listener);
    return () => this.endListeners.delete(listener);
  }

  /** Resolves once no call is waiting or running. */
  whenIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.onIdle = resolve;
      this.admit();
    });
  }

  /** Rejects the calls that have no outcome yet, and all later ones. */
  refuseAll(refusal: () => RankwiseError): void {
    for (const call of this.placed) this.fail(call, refusal());
    this.refuseWaiting(refusal);
  }

  private refuseWaiting(refusal: () => RankwiseError): void {
    this.refusal ??= refusal;
    for (let call = this.admission.someCall; call; call = this.admission.someCall)
      this.cancel(call, refusal());
    for (const listener of this.endListeners) listener(this.refusal());
  }

  private enqueue(call: GroupCall): void {
    call.state = "queued";
    this.admission.add(call);
  }

  private admit(): void {
    if (this.running === 0) {
      this.cancelDrainDeadline?.();
      this.cancelDrainDeadline = undefined;
    }
    if (this.keeper.isStale) {
      if (this.running === 0) void this.keeper.mend();
      return;
    }
    if (this.keeper.supervisor !== undefined) {
      for (let call = this.admission.admit(); call; call = this.admission.admit()) {
        call.state = "admitted";
        this.placed.add(call);
        this.running += call.args.length;
        if (this.admitted.push(call) === 1) RESOLVED.then(this.sendAdmitted);
      }
    }
    if (this.onIdle !== undefined && this.admission.queued + this.running === 0) this.onIdle();
  }

  private readonly sendAdmitted = (): void => {
    const { supervisor } = this.keeper;
    const calls = this.admitted;
    this.admitted = [];
    for (const call of calls) {
      if (call.state !== "admitted") continue;
      if (supervisor !== undefined) this.send(call, supervisor);
      else {
        this.release(call);
        if (this.refusal !== undefined) this.fail(call, this.refusal());
        else this.enqueue(call);
      }
    }
    if (supervisor !== undefined) supervisor.concurrent.flush();
    else this.admit();
  };

  private send(call: GroupCall, supervisor: Supervisor): void {
    const { name, args, rank, isCancellable } = call;
    const onEnd = (outcome: CallOutcome): void => this.onEnd(call, outcome);
    call.state = "running";
    call.supervisor = supervisor;
    if (rank !== ALL_RANKS || !this.usesWorld) {
      const request = { name, args, isCancellable, onEnd };
      call.concurrent = supervisor.concurrent.start(request, rank < 0 ? undefined : rank);
      return;
    }
    // Without restarts, cancelling would close the group just as a deadlock does, and say less.
    const mayAwaitSignal = isCancellable && this.plan.restarts;
    supervisor.call(name, args[0].serialized as Uint8Array, true, mayAwaitSignal).then(
      (results) => onEnd({ results: results.map((serialized) => ({ serialized })) }),
      (error) => onEnd({ results: [], error }),
    );
  }

  private onEnd(call: GroupCall, outcome: CallOutcome): void {
    const { error } = outcome;
    this.release(call);
    // That init kept its own comm shows only when a call finds it closed.
    if (error !== undefined && (this.closesKept(call) || usedClosed(error)))
      this.drain(call.supervisor);
    // The culprit is told once the ranks are gone, even if they finished it meanwhile.
    if (call === this.culprit && outcome.error === undefined) {
      call.supervisor?.ended.then((error) => this.fail(call, error ?? closedBy(undefined)));
    } else if (this.isBystander(call, outcome)) this.fail(call, closedBy(outcome.error));
    else this.settle(call, outcome);
    this.admit();
  }

  /** Whether the ranks close communicators of `init` when this running call fails. */
  private closesKept({ rank, concurrent }: GroupCall): boolean {
    return this.keeper.keepsCommunicators && rank === ALL_RANKS && concurrent?.isSent !== false;
  }

  /** Empties the ranks for `init`. A running call may be waiting for a queued one, hence the deadline. */
  private drain(supervisor: Supervisor | undefined): void {
    if (!this.keeper.markStale(supervisor)) return;
    const { graceMs } = this.plan;
    const message = `the call was cancelled so that init can run again: ${graceMs / 1000} s ago, a failed call of the group closed the communicators that init had made`;
    const cancelRunning = (): void => {
      for (const { concurrent } of [...this.placed]) {
        if (concurrent === undefined || concurrent.cancelDeadline !== undefined) continue;
        const error = new RankwiseError("ERR_ABORTED", message);
        supervisor?.concurrent.cancel(concurrent, error, graceMs);
      }
    };
    this.cancelDrainDeadline?.();
    this.cancelDrainDeadline = REAL_CLOCK.setTimer(graceMs, cancelRunning);
  }

  /** It must not seem that this call's own signal or timeout ended it. */
  private isBystander(call: GroupCall, { error }: CallOutcome): boolean {
    return error !== undefined && this.culprit !== undefined && call !== this.culprit;
  }

  private cancel(call: GroupCall, error: RankwiseError, timeoutMs?: number): void {
    const { supervisor, concurrent, state } = call;
    const { restarts, graceMs } = this.plan;
    if (state === "over") return;
    if (supervisor === undefined) {
      if (state === "queued") this.admission.remove(call);
      else this.release(call);
      call.state = "over";
      this.fail(call, error);
      this.admit();
    } else if (restarts || concurrent?.isSent === false) {
      if (this.closesKept(call)) this.drain(supervisor);
      this.fail(call, error);
      if (concurrent !== undefined) supervisor.concurrent.cancel(concurrent, error, graceMs);
      else supervisor.cancelCall(call.name, error, graceMs);
    } else if (!supervisor.isOver) {
      this.culprit ??= call;
      if (timeoutMs === undefined) supervisor.stop(error);
      else supervisor.timeOut(timeoutMs);
    }
  }

  private release(call: GroupCall): void {
    call.state = "over";
    this.placed.delete(call);
    this.running -= call.args.length;
    this.admission.release(call);
  }

  private fail(call: GroupCall, error: RankwiseError): void {
    this.settle(call, { results: [], error });
  }

  private settle(call: GroupCall, outcome: CallOutcome): void {
    if (call.isSettled) return;
    call.isSettled = true;
    call.stopWatching?.();
    if (outcome.error !== undefined) this.failed++;
    if (call.isBatch) this.completed += outcome.results.length;
    else if (outcome.error === undefined) this.completed++;
    call.onOutcome(outcome);
  }
}
