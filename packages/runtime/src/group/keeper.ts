/** Keeps a group supplied with ranks: it starts them, runs `init`, and replaces them when they end. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { reword } from "@rankwise/core/internal";
import { REAL_CLOCK, type Supervisor } from "@rankwise/supervisor/internal";
import { type Started, stopOnCancel } from "../launcher/start.js";
import type { GroupPlan } from "./options.js";

const MAX_FAILED_STARTS = 5;
const FIRST_PAUSE_MS = 100;
const MAX_PAUSE_MS = 5000;
/** Ranks that end sooner than this are replaced after ever longer pauses, as failed starts are. */
const SETTLED_MS = 1000;

export class Keeper {
  /** Resolves once no rank is left or will come, with the error that ended the group. */
  readonly closed: Promise<RankwiseError | undefined>;
  restarts = 0;
  /** Whether `init` left communicators open, which a failed call on all ranks closes. */
  keepsCommunicators = false;
  /** New ranks can take calls. */
  onReady = (): void => {};

  private started!: Started;
  private isReady = false;
  private isRetired = false;
  private limits: WaitOptions = {};
  /** Of ranks that have lost the communicators of `init`, and take no call until it has run again. */
  private stale: Supervisor | undefined;
  private mending: Supervisor | undefined;
  /** What the ranks were stopped with because they are no longer wanted. That is no failure. */
  private dismissal: RankwiseError | undefined;
  private endPause = (): void => {};
  private onClosed = (_: RankwiseError | undefined): void => {};

  constructor(
    private readonly plan: GroupPlan,
    private readonly startRanks: () => Started,
  ) {
    this.closed = new Promise((resolve) => {
      this.onClosed = resolve;
    });
  }

  /** The supervisor of ranks that can take calls now. */
  get supervisor(): Supervisor | undefined {
    const { supervisor } = this.started;
    return this.isReady && !supervisor.isOver && supervisor !== this.stale ? supervisor : undefined;
  }

  get isStale(): boolean {
    return this.stale !== undefined && !this.stale.isOver;
  }

  /** Holds calls back from these ranks until `mend` is done. Gives whether that is news. */
  markStale(supervisor: Supervisor | undefined): boolean {
    if (this.plan.init === undefined || supervisor === undefined) return false;
    if (supervisor !== this.supervisor) return false;
    this.stale = supervisor;
    return true;
  }

  /** Runs `init` again on stale ranks, which must be in no call. If it fails, they end. */
  async mend(): Promise<void> {
    const supervisor = this.stale;
    if (supervisor === undefined || supervisor === this.mending) return;
    this.mending = supervisor;
    const stopWatching = stopOnCancel(supervisor, this.limits);
    try {
      await supervisor.renewWorld();
      await this.runInit(supervisor);
      supervisor.concurrent.renewSlots();
      this.stale = this.mending = undefined;
    } catch (error) {
      supervisor.stop(error as RankwiseError);
    } finally {
      stopWatching();
    }
    this.onReady();
  }

  /** The first start is not tried again: its caller is there to hear why it failed. */
  async begin(options: WaitOptions): Promise<void> {
    await this.start(options);
    this.limits = { timeout: options.timeout };
    this.keep().then(this.onClosed);
  }

  /** Lets idle ranks exit. It rejects with a fault that shows only then. */
  async finish(): Promise<void> {
    this.retire();
    try {
      if (this.supervisor !== undefined) await this.supervisor.finish();
      else if (!this.started.supervisor.isOver)
        this.destroy(new RankwiseError("ERR_CLOSED", "the group is closed"));
    } catch (error) {
      if (error !== this.dismissal) throw error;
    } finally {
      await this.closed;
    }
  }

  destroy(reason: RankwiseError): void {
    this.retire();
    this.dismissal ??= reason;
    this.started.supervisor.kill(this.dismissal);
  }

  private retire(): void {
    this.isRetired = true;
    this.endPause();
  }

  /** Rejects only once the ranks are gone. */
  private async start(options: WaitOptions): Promise<void> {
    this.isReady = false;
    this.started = this.startRanks();
    const { supervisor, output, loaded } = this.started;
    const stopWatching = stopOnCancel(supervisor, options);
    try {
      await loaded;
      await this.runInit(supervisor);
      this.isReady = true;
    } catch (error) {
      supervisor.stop(error as RankwiseError);
      await supervisor.ended;
      await output.flush();
      throw error;
    } finally {
      stopWatching();
    }
  }

  private async runInit(supervisor: Supervisor): Promise<void> {
    const { init } = this.plan;
    if (init === undefined) return;
    await supervisor.call(init.name, init.args, false);
    this.keepsCommunicators = supervisor.hasLeftOpen;
  }

  private async keep(): Promise<RankwiseError | undefined> {
    for (let setbacks = 0, failedStarts = 0; ; setbacks++) {
      const readyAt = REAL_CLOCK.now();
      let failure = await this.started.supervisor.ended;
      if (REAL_CLOCK.now() - readyAt >= SETTLED_MS) setbacks = 0;
      if (failure === this.dismissal) failure = undefined;
      if (failure === undefined || !this.plan.restarts || this.isRetired) {
        await this.started.output.flush();
        return failure;
      }
      for (failedStarts = 0; failure !== undefined; failedStarts++) {
        if (failedStarts === MAX_FAILED_STARTS) return gaveUp(failure);
        this.started.output.note(`${failure.message}\nStarting the group's ranks again.`);
        void this.started.output.flush();
        await this.pause(setbacks + failedStarts);
        if (this.isRetired) return undefined;
        failure = await this.start(this.limits).then(
          () => undefined,
          (error: RankwiseError) => error,
        );
        if (this.isRetired && failure !== undefined) return undefined;
      }
      this.restarts++;
      this.onReady();
    }
  }

  private pause(setbacks: number): Promise<void> {
    const pauseMs = setbacks && Math.min(FIRST_PAUSE_MS * 2 ** (setbacks - 1), MAX_PAUSE_MS);
    return new Promise((resolve) => {
      const cancel = REAL_CLOCK.setTimer(pauseMs, resolve, true);
      this.endPause = () => {
        cancel();
        resolve();
      };
    });
  }
}

function gaveUp(last: RankwiseError): RankwiseError {
  const message = `The ranks failed to start ${MAX_FAILED_STARTS} times in a row. The last time: ${last.message}`;
  return reword(last, message);
}
