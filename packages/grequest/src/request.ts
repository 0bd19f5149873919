/**
 * The life of one request. Two things end apart: the work, by `complete` or by a failure, and the
 * user's handle, by `free` or by the wait or test that consumes it. The `free` callback runs when
 * both have ended.
 */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { DISPOSE, invalidArgument, isThenable, show } from "@rankwise/core/internal";
import type { Batch } from "./batch.js";
import { threadDriver } from "./driver.js";
import { type Listener, REQUEST_BRAND, type RequestEntry } from "./entry.js";
import { ONE } from "./selection.js";
import type { GeneralizedRequest, RequestCallbacks, RequestStatus } from "./types.js";
import { markUnreported, raiseUncaught, reported } from "./unreported.js";
import { waitFor } from "./waiting.js";

export class Request<State = unknown, Value = unknown>
  implements GeneralizedRequest<State, Value>, RequestEntry
{
  readonly listeners = new Set<Listener>();
  workEnded = false;
  handleEnded = false;
  abandoned = false;
  private completeWasCalled = false;
  private freeHasRun = false;
  private polling = false;
  /** Boxed, since anything can be thrown. */
  private failure: { error: unknown } | undefined = undefined;
  private givenBack: RequestStatus<Value> | undefined = undefined;

  constructor(
    readonly state: State,
    private readonly callbacks: RequestCallbacks<State, Value>,
    readonly batch?: Batch,
  ) {
    threadDriver().add(this);
  }

  get [REQUEST_BRAND](): true {
    return true;
  }

  get ready(): boolean {
    return this.workEnded || this.handleEnded;
  }

  get failed(): boolean {
    return this.failure !== undefined || this.handleEnded;
  }

  get pollable(): boolean {
    return !this.workEnded && this.callbacks.poll !== undefined;
  }

  complete(): void {
    if (this.completeWasCalled) {
      throw invalidArgument("request.complete: the request is complete already; call it only once");
    }
    this.completeWasCalled = true;
    // Outside work cannot know that its request has failed meanwhile.
    if (this.workEnded) return;
    this.endWork();
    if (this.handleEnded) this.runFree();
    else this.notify();
  }

  cancel(): void {
    this.checkAlive("request.cancel");
    if (this.freeHasRun) return;
    try {
      this.callbacks.cancel?.(this.state, this.workEnded);
    } catch (error) {
      if (!this.handleEnded) this.fail(error);
      throw reported(error);
    }
  }

  free(): void {
    this.checkAlive("request.free");
    this.endHandle();
    if (this.failure && !this.abandoned) this.freeAndThrow(this.failure.error);
    if (this.workEnded) this.runFree();
  }

  [DISPOSE](): void {
    if (!this.handleEnded) this.free();
  }

  test(): RequestStatus<Value> | undefined {
    this.checkAlive("request.test");
    this.pollOnce();
    return this.workEnded ? this.take("request.test") : undefined;
  }

  peek(): RequestStatus<Value> | undefined {
    this.checkAlive("request.peek");
    this.pollOnce();
    if (!this.workEnded) return undefined;
    this.checkAlive("request.peek");
    try {
      return this.status();
    } catch (error) {
      if (!this.failed) this.fail(error);
      throw reported(error);
    }
  }

  wait(options?: WaitOptions): Promise<RequestStatus<Value>> {
    return waitFor("request.wait", [this], ONE, options) as Promise<RequestStatus<Value>>;
  }

  checkAlive(call: string): void {
    if (!this.handleEnded) return;
    throw new RankwiseError(
      "ERR_CLOSED",
      `${call}: the request was freed, by free() or by the wait or test that took its result; ` +
        "keep that result, or look with peek()",
    );
  }

  /** Returns whether the work advanced. */
  pollOnce(): boolean {
    if (!this.pollable || this.polling) return false;
    this.polling = true;
    let outcome: unknown;
    try {
      outcome = this.callbacks.poll?.(this.state, this);
    } catch (error) {
      this.fail(error);
    }
    if (isThenable(outcome)) this.finishPoll(outcome);
    else this.polling = false;
    return outcome === true || this.workEnded;
  }

  take(call: string): RequestStatus<Value> {
    this.checkAlive(call);
    this.endHandle();
    let status: RequestStatus<Value>;
    try {
      status = this.status();
    } catch (error) {
      this.freeAndThrow(error);
    }
    this.runFree();
    return status;
  }

  giveBack(status: unknown): void {
    this.givenBack = status as RequestStatus<Value>;
    this.handleEnded = false;
  }

  /** Ends the work with a callback's error, which waits for whoever consumes the request. */
  fail(error: unknown): void {
    if (this.abandoned) return;
    if (this.failure) {
      warnOfSecond(error);
      return;
    }
    this.failure = { error };
    markUnreported(error);
    if (!this.workEnded) this.endWork();
    this.notify();
    if (!this.handleEnded) return;
    try {
      this.freeAndThrow(error);
    } catch {
      raiseUncaught(error);
    }
  }

  /** Stops the work for good: cancels it, frees its state, and fails its waits with `reason`. */
  abandon(reason: unknown): void {
    if (this.workEnded) return;
    this.abandoned = true;
    this.failure = { error: reason };
    this.endWork();
    this.notify();
    const cancel = (): void => this.callbacks.cancel?.(this.state, false);
    for (const cleanUp of [cancel, () => this.runFree()]) {
      try {
        cleanUp();
      } catch (error) {
        warnOfSecond(error);
      }
    }
  }

  private async finishPoll(pending: PromiseLike<unknown>): Promise<void> {
    try {
      if ((await pending) === true) threadDriver().noteProgress();
    } catch (error) {
      this.fail(error);
    }
    this.polling = false;
  }

  private status(): RequestStatus<Value> {
    if (this.failure) throw this.failure.error;
    if (this.givenBack) return this.givenBack;
    const status = { cancelled: false, value: undefined as Value };
    this.callbacks.query?.(this.state, status);
    return status;
  }

  private endWork(): void {
    this.workEnded = true;
    threadDriver().remove(this);
  }

  private endHandle(): void {
    this.handleEnded = true;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener(this.failed);
  }

  private runFree(): void {
    if (this.freeHasRun) return;
    this.freeHasRun = true;
    this.callbacks.free?.(this.state);
  }

  private freeAndThrow(error: unknown): never {
    try {
      this.runFree();
    } catch (second) {
      warnOfSecond(second);
    }
    throw reported(error);
  }
}

/** A request reports its first error, so a later one can only be a warning. */
function warnOfSecond(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : show(error);
  process.emitWarning(`a callback threw after its request had failed: ${text}`, "RankwiseWarning");
}
