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
  /** New ranks can take calls. */
  onReady = (): void => {};

  private started!: Started;
  private isReady = false;
  private isRetired = false;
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
    return this.isReady && !supervisor.isOver ? supervisor : undefined;
  }

  /** The first start is not tried again: its caller is there to hear why it failed. */
  async begin(options: WaitOptions): Promise<void> {
    await this.start(options);
    this.keep({ timeout: options.timeout }).then(this.onClosed);
  }

  /** Lets idle ranks exit. It rejects with a fault that shows only then. */
  async finish(): Promise<void> {
    this.retire();
    try {
      if (this.supervisor !== undefined) await this.supervisor.finish();
      else if (!this.started.supervisor.isOver)
        this.destroy(new RankwiseError("ERR_CLOSED", "the group is closed"));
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
    const { init } = this.plan;
    this.isReady = false;
    this.started = this.startRanks();
    const { supervisor, output, loaded } = this.started;
    const stopWatching = stopOnCancel(supervisor, options);
    try {
      await loaded;
      if (init !== undefined) await supervisor.call(init.name, init.args, false);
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

  private async keep(options: WaitOptions): Promise<RankwiseError | undefined> {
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
        failure = await this.start(options).then(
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
