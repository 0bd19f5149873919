/**
 * One run of a user's callback, from its call until its promise has settled. A call that the callback
 * makes, before or after an `await`, can ask which run it belongs to. Back-pressure needs that: a
 * callback that waits for a window may be the very one that keeps the window shut.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { isThenable } from "@rankwise/core/internal";

interface Tracking {
  readonly storage: AsyncLocalStorage<CallbackRun>;
  openRuns: number;
  isStopScheduled: boolean;
}

// Copies of this package get loaded together, and a callback of one may call an object of the other.
const TRACKING = Symbol.for("rankwise.callbackRuns.1");

const scope = globalThis as { [TRACKING]?: Tracking };
scope[TRACKING] ??= { storage: new AsyncLocalStorage(), openRuns: 0, isStopScheduled: false };
const tracking = scope[TRACKING];

/** Before Node 24, tracking doubles the cost of the thread's every `await`, and restarting it takes 1.4 µs. */
function stopTrackingSoon(): void {
  if (tracking.isStopScheduled) return;
  tracking.isStopScheduled = true;
  setImmediate(() => {
    tracking.isStopScheduled = false;
    if (tracking.openRuns === 0) tracking.storage.disable();
  }).unref();
}

/** The unfinished run that the caller belongs to, if there is one. */
export function currentRun(): CallbackRun | undefined {
  const run = tracking.storage.getStore();
  return run?.isOver ? undefined : run;
}

/** What a subclass overrides must not run the user's code. */
export abstract class CallbackRun {
  isOver = false;
  /** Its calls of `publish` or `multicast` that wait for room. It is not over before they are. */
  waitingSends = 0;
  /** Its calls of `contribute` that wait for room. */
  waitingContributions = 0;
  private hasSettled = false;

  /** It waits for a window. */
  get isStalled(): boolean {
    return this.waitingSends + this.waitingContributions > 0;
  }

  /** One of its calls has begun to wait. */
  protected abstract onStalled(): void;
  /** A run that `start` left unfinished is over. */
  protected abstract onFinished(): void;
  protected abstract onRejected(error: unknown): void;

  /** Says whether the run is over already. Throws what `callback` throws. */
  start(callback: () => unknown): boolean {
    let outcome: unknown;
    tracking.openRuns++;
    try {
      outcome = tracking.storage.run(this, callback);
    } catch (error) {
      this.end();
      throw error;
    }
    if (isThenable(outcome)) this.follow(outcome);
    else if (this.waitingSends > 0) this.hasSettled = true;
    else this.end();
    return this.isOver;
  }

  onSendWaits(): void {
    this.waitingSends++;
    this.onStalled();
  }

  onSendEnded(): void {
    this.waitingSends--;
    this.finishIfDone();
  }

  onContributionWaits(): void {
    this.waitingContributions++;
    this.onStalled();
  }

  onContributionEnded(): void {
    this.waitingContributions--;
  }

  private follow(outcome: PromiseLike<unknown>): void {
    Promise.resolve(outcome).then(
      () => {
        this.hasSettled = true;
        this.finishIfDone();
      },
      (error) => {
        this.end();
        this.onRejected(error);
      },
    );
  }

  private finishIfDone(): void {
    if (!this.hasSettled || this.waitingSends > 0) return;
    this.end();
    this.onFinished();
  }

  private end(): void {
    this.isOver = true;
    if (--tracking.openRuns === 0) stopTrackingSoon();
  }
}
