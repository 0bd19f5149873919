/** The public shapes of requests, their callbacks and their results. */
import type { WaitOptions } from "@rankwise/core";

/** The outcome of a request, as its `query` callback filled it in. */
export interface RequestStatus<Value = unknown> {
  /** False unless `query` sets it. */
  cancelled: boolean;
  /** `undefined` unless `query` sets it. */
  value: Value;
}

/** Outside work that can be waited for, tested and cancelled. `using` frees it, if nothing has. */
export interface GeneralizedRequest<State = unknown, Value = unknown> extends Disposable {
  /** What the request was started with. Every callback gets it. */
  readonly state: State;
  /** Declares the work done. It may be called once, from anywhere, also after `free`. */
  complete(): void;
  /** Runs the `cancel` callback. The request stays incomplete until `complete` is called. */
  cancel(): void;
  /** Gives up the result. The work is still driven, and the `free` callback runs at its end. */
  free(): void;
  /** Polls once. If the request is complete, frees it and returns its status. */
  test(): RequestStatus<Value> | undefined;
  /** As `test`, but leaves the request alive. */
  peek(): RequestStatus<Value> | undefined;
  /** Waits for completion and frees the request. A cancelled wait leaves the request alive. */
  wait(options?: WaitOptions): Promise<RequestStatus<Value>>;
}

/** What a request does at each step of its life. An error from any of these fails the request. */
export interface RequestCallbacks<State = unknown, Value = unknown> {
  /**
   * Checks on the work without blocking, and calls `request.complete()` if it is done. Returning
   * `true` says that it advanced, and asks for the next poll soon. While a promise that it returned
   * is pending, it is not called again.
   */
  poll?(state: State, request: GeneralizedRequest<State, Value>): unknown;
  /** Fills in the status of a complete request, synchronously. */
  query?(state: State, status: RequestStatus<Value>): void;
  /** Releases what the state holds. It runs exactly once. */
  free?(state: State): void;
  /** Asks the work to stop. `completed` says whether it is too late. */
  cancel?(state: State, completed: boolean): void;
}

/** The argument of `startRequest`. */
export interface RequestOptions<State = unknown, Value = unknown>
  extends RequestCallbacks<State, Value> {
  /** Any value, for the callbacks to share. */
  state?: State;
}

/** The argument of `defineRequestClass`. */
export interface RequestClassCallbacks<State = unknown, Value = unknown>
  extends RequestCallbacks<State, Value> {
  /**
   * Gets all of the class's incomplete requests when the thread would otherwise sleep. It blocks, or
   * returns a promise, until one of them is done or `timeoutMs` have passed.
   */
  wait?(requests: GeneralizedRequest<State, Value>[], timeoutMs: number): unknown;
}

/** Requests that share their callbacks, and are waited for together. */
export interface RequestClass<State = unknown, Value = unknown> {
  /** Starts a request of this class. */
  allocate(state: State): GeneralizedRequest<State, Value>;
}

/** What the lists of `waitAll`, `waitAny` and `waitSome` hold. */
export type Waitable = GeneralizedRequest | PromiseLike<unknown>;

/** What an item of a list yields: a request its status, and a promise its value. */
export type Yielded<Item> =
  Item extends GeneralizedRequest<unknown, infer Value> ? RequestStatus<Value> : Awaited<Item>;

/** An item that was ready: its place in the list, and what it yielded. */
export interface Ready<Value = unknown> {
  index: number;
  value: Value;
}
