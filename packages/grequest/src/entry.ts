/** Requests and promises behind one face, so that a wait can mix them. */
import { invalidArgument, isThenable, show } from "@rankwise/core/internal";

/** Told that an entry became ready, or that it failed or was freed. It must run no user code. */
export type Listener = (failed: boolean) => void;

export interface Entry {
  /** `take` may be called. */
  readonly ready: boolean;
  /** `take` will throw. */
  readonly failed: boolean;
  /** Polling may bring it closer to being ready. */
  readonly pollable: boolean;
  readonly listeners: Set<Listener>;
  pollOnce(): void;
  /** Consumes the entry: returns what it yields, or throws its error. */
  take(call: string): unknown;
  /** Undoes `take` for a call that failed part-way, so that the next `take` yields the same. */
  giveBack(yielded: unknown): void;
}

export interface RequestEntry extends Entry {
  checkAlive(call: string): void;
}

// ESM and CommonJS copies of this package get loaded together, and must accept each other's requests.
export const REQUEST_BRAND = Symbol.for("rankwise.request.1");

class PromiseEntry implements Entry {
  ready = false;
  failed = false;
  readonly pollable = false;
  readonly listeners = new Set<Listener>();
  private outcome: unknown;

  constructor(promise: PromiseLike<unknown>) {
    Promise.resolve(promise).then(
      (value) => this.settle(value, false),
      (error) => this.settle(error, true),
    );
  }

  pollOnce(): void {}

  take(): unknown {
    if (this.failed) throw this.outcome;
    return this.outcome;
  }

  giveBack(): void {}

  private settle(outcome: unknown, failed: boolean): void {
    this.outcome = outcome;
    this.failed = failed;
    this.ready = true;
    for (const listener of this.listeners) listener(failed);
  }
}

/** A reaction cannot be taken off a promise, so each gets one however often it is waited for. */
const promiseEntries = new WeakMap<object, PromiseEntry>();

function entryOfPromise(promise: PromiseLike<unknown>): Entry {
  let entry = promiseEntries.get(promise);
  if (entry === undefined) {
    entry = new PromiseEntry(promise);
    promiseEntries.set(promise, entry);
  }
  return entry;
}

function isRequest(value: unknown): value is RequestEntry {
  return typeof value === "object" && value !== null && REQUEST_BRAND in value;
}

/** Checks a whole list before anything in it is polled or consumed. */
export function entriesOf(call: string, list: unknown, takesPromises: boolean): Entry[] {
  if (typeof (list as Iterable<unknown> | undefined)?.[Symbol.iterator] !== "function") {
    throw invalidArgument(`${call}: expected a list, not ${show(list)}`);
  }
  const seen = new Set<RequestEntry>();
  return Array.from(list as Iterable<unknown>, (item, index) => {
    if (isRequest(item)) {
      item.checkAlive(`${call}, item ${index}`);
      if (seen.has(item)) {
        throw invalidArgument(`${call}: item ${index} repeats a request; list each one once`);
      }
      seen.add(item);
      return item;
    }
    if (!isThenable(item)) {
      const expected = takesPromises ? "a request or a promise" : "a request";
      throw invalidArgument(`${call}: item ${index} must be ${expected}, not ${show(item)}`);
    }
    if (takesPromises) return entryOfPromise(item);
    const mend = `use ${call.replace("test", "wait")} with { timeout: 0 }`;
    throw invalidArgument(`${call}: item ${index} is a promise, which cannot be tested; ${mend}`);
  });
}
