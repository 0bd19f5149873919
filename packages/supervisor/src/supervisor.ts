/** Runs calls on all ranks of a fleet, and ends the job when one fails, is stuck, or all are done. */
import type { RankwiseError } from "@rankwise/core";
import { packError } from "@rankwise/core/internal";
import { type Clock, REAL_CLOCK } from "./clock.js";
import { ConcurrentCalls } from "./concurrent/concurrent-calls.js";
import { overstayError } from "./concurrent/running-call.js";
import type { Order, Report, Status } from "./control.js";
import { deadlockError, stallReport, timeoutError } from "./diagnosis.js";
import { interruption, isSecondary, rankFailure, rankLost, withCutLink } from "./failure.js";
import type { Fleet, FleetEvents } from "./fleet.js";
import { faultAtEnd, unevenTallies } from "./hidden-faults.js";
import { Leftovers } from "./leftovers.js";
import { Prober } from "./prober.js";
import { EXIT_GRACE_MS, Shutdown } from "./shutdown.js";
import type { Survey } from "./survey.js";
import { Survival } from "./survival.js";
import { Task } from "./task.js";
import { watch, watchLater } from "./watchdog.js";

/** How long ranks get to run their `finally` blocks after a failure. */
const STOP_GRACE_MS = 500;
/** How long ranks get to unwind from a call that failed elsewhere, before a group gives up. */
const RECOVERY_GRACE_MS = 30_000;
const SURVEY_PATIENCE_MS = 500;
/** How long the frames of a group's call get to land, or a rank that was taken for lost to answer. */
const LANDING_PATIENCE_MS = 400;

export interface SupervisorOptions {
  size: number;
  /** 0 for no stall reports. */
  stallMs: number;
  /** Whether the ranks live on after a call in which one threw, or all were stuck. */
  recovers: boolean;
  note(text: string): void;
  trace?: { add(rank: number, batch: Uint8Array): void; close(): void };
  clock?: Clock;
}

export class Supervisor implements FleetEvents {
  /** Resolves once every rank is gone, with the error that ended the job if there is one. */
  readonly ended: Promise<RankwiseError | undefined>;
  /** A rank's process got a signal that asks the job to stop. */
  onSignal = (_signal: string, _isUrgent: boolean): void => {};
  /** Whether a rank's error is only the request to stop, as a call that took `comm.signal` throws it. */
  isStopRequest = (_error: RankwiseError): boolean => false;
  /** A group's calls that have a communicator each. None may run during `call`. */
  readonly concurrent: ConcurrentCalls;
  private readonly fleet: Fleet;
  private readonly clock: Clock;
  private readonly prober: Prober;
  private readonly leftovers: Leftovers;
  private readonly survival: Survival;
  private readonly shutdown: Shutdown;
  private readonly exitCodes: number[];
  private readonly alive = new Set<number>();
  private task: Task | undefined;
  /** The latest task that ran an export. */
  private callTask: Task | undefined;
  private failure: RankwiseError | undefined;
  private finishing = false;
  /** The job will fail once the ranks have said what they were doing. */
  private timedOut = false;
  private onEnded = (_: RankwiseError | undefined): void => {};
  /** Rejects what is waiting for the ranks, once they are all gone. */
  private readonly waiters = new Set<(error: unknown) => void>();

  constructor(
    private readonly options: SupervisorOptions,
    startFleet: (events: FleetEvents) => Fleet,
  ) {
    for (let rank = 0; rank < options.size; rank++) this.alive.add(rank);
    this.ended = new Promise((resolve) => {
      this.onEnded = resolve;
    });
    this.clock = options.clock ?? REAL_CLOCK;
    this.prober = new Prober(options.size, this.clock, (order) => this.broadcast(order));
    this.leftovers = new Leftovers((text) => options.note(text), options.recovers);
    this.shutdown = new Shutdown({
      clock: this.clock,
      alive: this.alive,
      failure: () => this.failure,
      note: (text) => options.note(text),
      terminateRanks: () => this.fleet.terminate(),
    });
    this.survival = new Survival({
      size: options.size,
      prober: this.prober,
      send: (rank, order) => this.fleet.send(rank, order),
      note: (text) => options.note(text),
      stop: (error) => this.stop(error),
    });
    this.concurrent = new ConcurrentCalls({
      ...options,
      recoveryMs: RECOVERY_GRACE_MS,
      clock: this.clock,
      prober: this.prober,
      hasFailed: () => this.failure !== undefined,
      send: (rank, order) => this.fleet.send(rank, order),
      stop: (error) => this.stop(error),
      warn: (text) => this.leftovers.warn(text),
    });
    this.exitCodes = new Array(options.size).fill(0);
    this.fleet = startFleet(this);
  }

  /** True once the job has failed or is finishing. */
  get isOver(): boolean {
    return this.failure !== undefined || this.finishing;
  }

  /** What a command should exit with, once the job has ended. */
  get exitStatus(): number {
    if (this.failure !== undefined) return this.failure.status ?? 1;
    return this.exitCodes.find((code) => code !== 0) ?? 0;
  }

  /** From now on the job goes on when a rank is lost, unless that is its last. */
  survive(): void {
    this.survival.isOn = true;
  }

  async load(url: string, path: string): Promise<void> {
    await this.perform({ type: "load", url, path });
  }

  /** Gives each rank's serialized result. One that `isCancellable` may wait for `comm.signal` alone. */
  async call(
    name: string,
    args: Uint8Array,
    wantsResult: boolean,
    isCancellable = false,
  ): Promise<(Uint8Array | undefined)[]> {
    const { recovers } = this.options;
    const order = { type: "call", name, args, wantsResult, inGroup: recovers } as const;
    const { values, failure, returns } = await this.perform(order, isCancellable);
    if (!recovers) return values;
    const isBroken = [...returns.values()].some(({ tallies: [world] }) => world.calls < 0);
    const error = failure ?? (isBroken ? undefined : unevenTallies(returns));
    if (error === undefined && !isBroken) {
      await this.leftovers.afterCall(returns.values(), async () =>
        this.survey(await this.unlessEnded(this.prober.afterLanding(LANDING_PATIENCE_MS))),
      );
      return values;
    }
    await this.renewWorld();
    if (error !== undefined) throw error;
    return values;
  }

  /** Closes every communicator of idle ranks, and gives them a new world. */
  async renewWorld(): Promise<void> {
    if (this.failure === undefined) this.shutdown.cancelDeadline();
    await this.perform({ type: "restart" });
  }

  get hasLeftOpen(): boolean {
    return this.callTask?.hasLeftOpen === true;
  }

  /** Fails a group's running `call`. Unless the ranks leave it within `graceMs`, the job ends. */
  cancelCall(name: string, error: RankwiseError, graceMs: number): void {
    const task = this.callTask;
    if (task === undefined || task.isDone || this.failure !== undefined) return;
    this.failTask(error);
    this.shutdown.setDeadline(graceMs, () => {
      const within = [...this.alive].filter((rank) => !task.answered.has(rank));
      this.stop(overstayError(within, name, graceMs, error));
    });
  }

  /** As `stop`, but the ranks get no time to unwind. */
  kill(error: RankwiseError): void {
    this.stop(error);
    if (this.alive.size > 0) this.shutdown.force();
  }

  /** Lets the last frames land, reports what was left undone, and has the ranks exit. */
  async finish(): Promise<void> {
    // Ranks that go on talking after they have returned get as long as any other leftover work.
    const survey = this.survey(await this.unlessEnded(this.prober.atRest(EXIT_GRACE_MS)));
    const fault = faultAtEnd(survey);
    if (fault !== undefined) this.stop(fault);
    if (this.failure === undefined) {
      this.leftovers.warnOfUnread(survey);
      this.dismiss();
    }
    const failure = await this.ended;
    if (failure !== undefined) throw failure;
  }

  /** Sets `comm.stopping` on every rank, and leaves the rest to the job. */
  askToStop(reason: RankwiseError): void {
    this.broadcast({ type: "stop", error: packError(reason) });
  }

  /** Ends the job with `error`, unless it has failed already. */
  stop(error: RankwiseError): void {
    if (this.alive.size === 0) return;
    if (this.failure !== undefined) {
      if (isSecondary(this.failure) && !isSecondary(error)) this.failure = error;
      return;
    }
    this.failure = error;
    this.interrupt(error);
    this.shutdown.setDeadline(STOP_GRACE_MS, () => this.shutdown.force());
    this.terminateIfUnwound();
    if (!isSecondary(error)) return;
    this.prober.within(LANDING_PATIENCE_MS).then((statuses) => {
      if (this.failure === error) this.failure = withCutLink(error, this.survey(statuses));
    });
  }

  /** Ends the job with `ERR_TIMEOUT`, and says what each rank was doing. */
  async timeOut(timeoutMs: number): Promise<void> {
    this.timedOut = true;
    const statuses = await this.prober.within(SURVEY_PATIENCE_MS);
    this.stop(timeoutError(this.survey(statuses), timeoutMs));
  }

  onReport(rank: number, report: Report): void {
    if (this.survival.lost.has(rank)) return;
    if (report.type === "vote" || report.type === "withdrawal") {
      this.survival.onReport(rank, report);
    } else if (report.type === "status") {
      this.prober.onStatus(rank, report.round, report.status);
    } else if (report.type === "groupReport") {
      this.concurrent.onReport(rank, report.bytes);
      this.terminateIfUnwound();
    } else if (report.type === "trace") {
      this.options.trace?.add(rank, report.batch);
    } else if (report.type === "signalled") {
      this.onSignal(report.signal, report.isUrgent);
    } else if (report.type === "exitCode") {
      this.exitCodes[rank] = report.code;
    } else if (report.type === "failed") {
      // It is lost like any other, once it is gone.
      if (report.mishap === "exited" && this.survival.isOn) return;
      const error = rankFailure(rank, report.mishap, report.error);
      if (report.mishap !== "threw") this.stop(error);
      else if (this.task && this.isStopRequest(error)) this.task.thrownRequest ??= error;
      else this.failTask(error);
      if (report.mishap !== "uncaught" && report.mishap !== "aborted") this.answer(rank);
    } else if (report.type === "returned") {
      const isSound = this.failure === undefined && this.task?.failure === undefined;
      if (isSound) this.leftovers.onReturned(rank, report);
      this.task?.returns.set(rank, report);
      this.answer(rank);
    } else {
      this.answer(rank);
    }
  }

  onGone(rank: number, how: string, exitCode?: number): void {
    // The job's `exit` listeners run after the rank's last report.
    if (this.finishing && !this.shutdown.isForced && exitCode !== undefined)
      this.exitCodes[rank] = exitCode & 255;
    const isOutlived = !this.isOver && this.survival.outlive(rank, how);
    if (!isOutlived && !this.finishing && !this.shutdown.isForced) this.stop(rankLost(rank, how));
    this.alive.delete(rank);
    this.answer(rank);
    if (this.alive.size > 0) {
      // Many ranks on few cores exit one after another, and none of them is being kept open.
      if (this.finishing && !this.shutdown.isForced && this.failure === undefined)
        this.shutdown.awaitExits();
      return;
    }
    this.shutdown.cancelDeadline();
    this.fleet.dispose();
    this.options.trace?.close();
    for (const reject of this.waiters) reject(this.failure);
    this.concurrent.onEnded(this.failure);
    this.onEnded(this.failure);
  }

  private async perform(order: Order, isCancellable = false): Promise<Task> {
    const task = new Task(this.options.size);
    if (this.failure !== undefined) throw await this.ended;
    this.task = task;
    if (order.type === "call") this.callTask = task;
    for (const rank of this.survival.lost) task.answer(rank);
    this.broadcast(order);
    const startWatching = this.options.recovers ? watchLater : watch;
    const stopWatching = startWatching(this.prober, this.clock, this.options.stallMs, {
      resolve: (statuses) => this.survival.freeStranded(statuses),
      onDeadlock: (statuses) => {
        // Ranks that are stuck after a failure are not its cause.
        if (task.thrownRequest !== undefined) this.stop(task.thrownRequest);
        if (this.failure !== undefined) return;
        const mayAwaitSignal = isCancellable && task.failure === undefined;
        if (mayAwaitSignal && statuses.every(({ waiting }) => waiting === 0)) return;
        const error = deadlockError(this.survey(statuses));
        // Interrupting frees only ranks that wait in a call of ours.
        const isFreeable = statuses.every(
          ({ waiting }, rank) => waiting > 0 || task.answered.has(rank),
        );
        if (isFreeable) this.failTask(error);
        else this.stop(error);
      },
      onStall: (statuses) =>
        this.options.note(stallReport(this.survey(statuses), this.options.stallMs)),
    });
    await this.unlessEnded(task.done).finally(stopWatching);
    if (task.thrownRequest !== undefined) this.stop(task.thrownRequest);
    if (this.failure !== undefined || this.timedOut) throw await this.ended;
    return task;
  }

  private unlessEnded<T>(promise: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.alive.size === 0) reject(this.failure);
      this.waiters.add(reject);
      promise.then(resolve).finally(() => this.waiters.delete(reject));
    });
  }

  private answer(rank: number): void {
    this.task?.answer(rank);
    this.terminateIfUnwound();
  }

  private failTask(error: RankwiseError): void {
    const { task } = this;
    if (!this.options.recovers || task === undefined || error.code === "ERR_PEER_LOST") {
      this.stop(error);
    } else if (task.failure === undefined && this.failure === undefined) {
      task.failure = error;
      this.interrupt(error);
      this.shutdown.setDeadline(RECOVERY_GRACE_MS, () => this.stop(error));
    }
  }

  private interrupt(error: RankwiseError): void {
    this.broadcast({ type: "interrupt", error: packError(interruption(error)) });
  }

  private terminateIfUnwound(): void {
    if (this.failure === undefined) return;
    const isIdle = [...this.alive].every((rank) => this.concurrent.isIdle(rank));
    const isUnwound = isIdle && (this.task?.isDone ?? true);
    // After a secondary error, the grace period is what lets the real cause come in.
    if (isUnwound && !isSecondary(this.failure)) this.shutdown.force();
  }

  private dismiss(): void {
    this.finishing = true;
    this.broadcast({ type: "finish" });
    this.shutdown.awaitExits();
  }

  private broadcast(order: Order): void {
    for (const rank of this.alive) this.fleet.send(rank, order);
  }

  private survey(statuses: (Status | undefined)[]): Survey {
    if (this.concurrent.isBusy) return this.concurrent.survey(statuses);
    return { statuses, returned: this.task?.answered ?? new Set() };
  }
}
