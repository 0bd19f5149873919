/** The promise driver: it tests on the spot, and only then leaves the operation to the engine. */
import type { RankwiseError, WaitOptions } from "@rankwise/core";
import { abortedError, rejectAtCaller, timeoutError } from "@rankwise/core/internal";
import type { Unarmed } from "../device.js";
import type { Operation } from "./operation.js";

/** Arming waits for the event loop, which may take a millisecond, so a shorter timeout cannot. */
const MIN_LAZY_TIMEOUT_MS = 2;

const ignore = (): void => {};

/** A promise of the operation's result. */
export function promised<T>(operation: Operation<T>): Promise<T> {
  const { endpoint, engine } = operation.context;
  endpoint.promisedCalls = (endpoint.promisedCalls + 1) & 0xffffff;
  if (!operation.test()) {
    const watches = endpoint.shouldWatch();
    if (!(watches && endpoint.watchCall(operation))) return suspend(operation, watches);
  }
  try {
    return engine.settled(operation.take());
  } catch (error) {
    return Promise.reject(error);
  }
}

function suspend<T>(operation: Operation<T>, wasWatched: boolean): Promise<T> {
  const { context, signal, timeout } = operation;
  const waiter = new Waiter(operation, wasWatched);
  const promise = new Promise<T>((resolve) => {
    waiter.resolve = resolve;
  });
  operation.waiter = waiter;
  operation.site = context.beginCall();
  if (signal !== undefined || timeout !== undefined) waiter.limit(signal, timeout);
  return promise;
}

/** Settles a promise when its operation is done, and cancels that by its signal and timeout. */
class Waiter<T> implements Unarmed {
  resolve: (outcome: T | Promise<never>) => void = ignore;
  private readonly number: number;
  private limits: WaitOptions | undefined = undefined;
  private deadlineMs = 0.5;
  private stopWatching: (() => void) | undefined = undefined;

  constructor(
    private readonly operation: Operation<T>,
    private readonly wasWatched: boolean,
  ) {
    const { endpoint } = operation.context;
    this.number = endpoint.latestCall = endpoint.promisedCalls;
  }

  get isAborted(): boolean {
    return this.limits?.signal?.aborted === true;
  }

  limit(signal: AbortSignal | undefined, timeout: number | undefined): void {
    this.limits = { signal, timeout };
    if (timeout !== undefined) this.deadlineMs = this.operation.context.engine.now() + timeout;
    if (timeout !== undefined && timeout < MIN_LAZY_TIMEOUT_MS) this.arm();
    else this.operation.context.endpoint.armLater(this);
  }

  arm(): void {
    const { signal, timeout } = this.limits as WaitOptions;
    if (signal?.aborted) {
      this.cancel(abortedError(signal));
      return;
    }
    const leftMs = timeout && Math.max(this.deadlineMs - this.operation.context.engine.now(), 0);
    this.watch({ signal, timeout: leftMs }, (error) =>
      this.cancel(error.code === "ERR_TIMEOUT" ? timeoutError(timeout as number) : error),
    );
  }

  onDone(): void {
    const { operation } = this;
    const { context } = operation;
    const { endpoint } = context;
    if (this.stopWatching !== undefined) this.stopWatching();
    else if (this.limits !== undefined) endpoint.disarm(this);
    // The frames behind this one can wait for the calls that its caller makes next.
    if (this.number === endpoint.latestCall) endpoint.satisfied = true;
    if (this.wasWatched) endpoint.onVainWatch(this.number !== endpoint.promisedCalls);
    try {
      this.resolve(operation.take());
    } catch (error) {
      rejectAtCaller(this.resolve, error, operation.site);
    }
    context.endCall();
  }

  private watch(limits: WaitOptions, cancel: (error: RankwiseError) => void): void {
    this.stopWatching = this.operation.context.endpoint.watch(limits, cancel);
  }

  private cancel(error: RankwiseError): void {
    const againMs = this.operation.cancel(error);
    const isPending = this.operation.waiter === this;
    if (againMs !== undefined && isPending)
      this.watch({ timeout: againMs }, () => this.cancel(error));
  }
}
