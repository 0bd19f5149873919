/** Ends a job from outside: at once, or by asking first and allowing a grace. It outlasts restarts. */
import { constants } from "node:os";
import { RankwiseError } from "@rankwise/core";
import { isError } from "@rankwise/core/internal";
import { REAL_CLOCK, type Supervisor } from "@rankwise/supervisor/internal";

/** The longest that one timer can wait, which is 24 days. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** The causes of an error may form a circle. */
const MAX_WRAPPINGS = 8;

export class Stopper {
  /** The first request to stop. After a process signal, its `status` is 128 + that. */
  request: RankwiseError | undefined;
  /** Resolves when the job's time is up. */
  readonly forced: Promise<RankwiseError>;
  onForced = (_: RankwiseError): void => {};
  private force: RankwiseError | undefined;
  private supervisor: Supervisor | undefined;
  private hasTimedOut = false;
  private cancelTimer = (): void => {};

  constructor(private readonly graceMs: number | undefined) {
    this.forced = new Promise((resolve) => {
      this.onForced = resolve;
    });
  }

  /** Whether the job has been told to end, and so must not start again. */
  get hasStopped(): boolean {
    return this.request !== undefined || this.hasTimedOut;
  }

  /** Passes on any request that has come already. */
  attach(supervisor: Supervisor): void {
    this.supervisor = supervisor;
    supervisor.onSignal = this.onSignal;
    supervisor.isStopRequest = (error) => this.force === undefined && this.isRequest(error);
    if (this.force !== undefined) supervisor.stop(this.force);
    else if (this.request !== undefined) supervisor.askToStop(this.request);
  }

  readonly onSignal = (signal: string, isUrgent: boolean): void => {
    const status = 128 + constants.signals[signal as NodeJS.Signals];
    this.stop(new RankwiseError("ERR_ABORTED", `stopped by ${signal}`, { status }), isUrgent);
  };

  async timeOut(timeoutMs: number): Promise<void> {
    this.hasTimedOut = true;
    await this.supervisor?.timeOut(timeoutMs);
  }

  stop(request: RankwiseError, isUrgent = false): void {
    const { graceMs } = this;
    const isFirst = this.request === undefined;
    this.request ??= request;
    if (isUrgent || graceMs === undefined) {
      this.end(this.request);
    } else if (isFirst) {
      this.supervisor?.askToStop(request);
      const late = `${request.message}, and the job did not end within its grace of ${graceMs / 1000} s`;
      const { status, cause } = request;
      const expire = (): void =>
        this.end(new RankwiseError("ERR_ABORTED", late, { status, cause }));
      this.cancelTimer = REAL_CLOCK.setTimer(Math.min(graceMs, MAX_TIMER_MS), expire, true);
    }
  }

  /** Whether `error` is only the request, perhaps as a call that took `comm.signal` threw it. */
  isRequest(error: unknown): boolean {
    for (let depth = 0, at = error; depth < MAX_WRAPPINGS && isError(at); depth++, at = at.cause) {
      if (at instanceof RankwiseError && at.message === this.request?.message) return true;
    }
    return false;
  }

  dispose(): void {
    this.cancelTimer();
  }

  private end(error: RankwiseError): void {
    this.force ??= error;
    this.supervisor?.stop(this.force);
    this.onForced(this.force);
  }
}
