/** Errors of callbacks that no call has thrown yet. One that is still here at the end must not vanish. */

// ESM and CommonJS copies of this package get loaded together, and must share the record.
const UNREPORTED = Symbol.for("rankwise.unreportedRequestErrors.1");
const scope = globalThis as { [UNREPORTED]?: Set<unknown> };

export function markUnreported(error: unknown): void {
  if (scope[UNREPORTED] === undefined) {
    const errors = new Set<unknown>();
    scope[UNREPORTED] = errors;
    process.on("beforeExit", () => {
      const [first] = errors;
      if (errors.delete(first)) throw first;
    });
  }
  scope[UNREPORTED].add(error);
}

/** Returns the error, for the caller to throw. It counts for every request that it failed. */
export function reported(error: unknown): unknown {
  scope[UNREPORTED]?.delete(error);
  return error;
}

/** The errors of this thread's requests that no call has thrown, oldest first. */
export function unreportedRequestErrors(): Iterable<unknown> {
  return scope[UNREPORTED] ?? [];
}

/** An error that no waiter can receive becomes an uncaught exception rather than being dropped. */
export function raiseUncaught(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}
