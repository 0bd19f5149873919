/** The contract between a progress engine and the things that it drives. */

/** Something that advances when polled: a rank's communication, or a set of requests. */
export interface ProgressSource {
  /** Does what can be done without waiting, and says whether anything happened. */
  poll(): boolean;
  /**
   * Watches for work for a few microseconds, or with `yielding` gives the core away once.
   * It runs no callback. The engine polls afterwards.
   */
  linger?(yielding: boolean): void;
  /** Nothing has happened for a while: a chance for work that is better avoided. */
  idle?(): boolean;
  /** The event loop is about to turn, so what is still waiting may wait for long. */
  onSliceEnd?(): void;
  /** Called every few tens of ms while the engine is busy, and so never idle. */
  tick?(): void;
  /**
   * The engine is about to sleep. The source arranges for `wake` to be called when it has work,
   * or returns false if it has some already.
   */
  park(): boolean;
  /** The engine polls again, so no wake-up is needed. */
  unpark(): void;
}

/** Something that is waited for. */
export interface Goal {
  readonly isDone: boolean;
  /** Advances it as far as that goes without waiting, and says whether it has been reached. */
  test(): boolean;
}

export interface Lingering {
  /** As `ProgressSource.linger`. */
  linger(yielding: boolean): void;
}

/** A source that a thread can block on, with its event loop standing still. */
export interface BlockingSource extends Lingering {
  /** As `poll`, but it runs none of the user's callbacks. */
  advance(): boolean;
  /** Blocks until there may be work, or for `timeoutMs`. */
  sleep(timeoutMs: number, goal: Goal, hasDeadline: boolean): void;
  /** Does what the event loop would have seen to by now. */
  attend(): void;
}

/** Decides when sources are polled, and keeps time. A simulated network brings its own. */
export interface ProgressEngine {
  /** The time so far in which somebody awaited progress, and there was none. */
  readonly waitedMs: number;
  add(source: ProgressSource): void;
  remove(source: ProgressSource): void;
  /** Somebody now awaits progress: poll eagerly, and keep the thread alive. */
  hold(): void;
  /** Ends one `hold`. */
  release(): void;
  /** Something is open that peers may call on: keep the thread alive, but do not spin for it. */
  retain(): void;
  unretain(): void;
  /** A wait can end without any peer's help, so the thread is not stuck until `unpin`. */
  pin(): void;
  unpin(): void;
  /** Has the sources polled soon, but never within this call. */
  wake(): void;
  /** Tests `goal` for some microseconds, with `source` lingering between. Says whether it was reached. */
  watch(goal: Goal, source: Lingering | undefined): boolean;
  /** Blocks the thread until `goal` is reached, and says so, or until `timeoutMs` have passed. */
  block(goal: Goal, source: BlockingSource, timeoutMs: number): boolean;
  /** A blocking call has ended. A loop of those must still see to `source` now and then. */
  afterBlocking(source: BlockingSource): void;
  /** Whether a call that finished at once may resolve at once. If not, timers are starving. */
  mayGoOn(): boolean;
  /** A promise of `value` for a call that finished at once, delayed when timers are starving. */
  settled<T>(value: T): Promise<T>;
  /** The time in ms, from any origin. */
  now(): number;
  /** Calls back after `delayMs`, which may be 0 or huge. Returns a function that cancels. */
  setTimer(delayMs: number, callback: () => void): () => void;
}
