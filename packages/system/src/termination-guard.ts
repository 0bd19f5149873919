/**
 * A thread that is terminated while koffi loads or binds a function aborts the whole process, as koffi
 * then fails to throw. So threads count themselves into a shared word, and their owner waits for them.
 */
const BARRED = 1 << 30;
/** A thread that died inside would hold the barring up for ever. */
const BAR_PATIENCE_MS = 10_000;

let threadGuard: Int32Array | undefined;

export const newTerminationGuard = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** For a thread whose owner may terminate it. */
export function useTerminationGuard(guard: Int32Array): void {
  threadGuard = guard;
}

/** Runs `work` whole, or not at all if this thread is about to be terminated. */
export function uninterrupted<T>(work: () => T): T | undefined {
  const guard = threadGuard;
  if (guard === undefined) return work();
  const isBarred = Atomics.add(guard, 0, 1) >= BARRED;
  // So that nested work counts once.
  threadGuard = undefined;
  try {
    return isBarred ? undefined : work();
  } finally {
    threadGuard = guard;
    Atomics.sub(guard, 0, 1);
    Atomics.notify(guard, 0);
  }
}

/** Waits for uninterrupted work to end, and lets no more begin. The threads must then be terminated. */
export function prepareTermination(guard: Int32Array): void {
  let word = Atomics.or(guard, 0, BARRED) | BARRED;
  while (word !== BARRED && Atomics.wait(guard, 0, word, BAR_PATIENCE_MS) !== "timed-out")
    word = Atomics.load(guard, 0);
}
