/** What went wrong, in a form that programs can test. */
export type ErrorCode =
  | "ERR_INVALID_ARGUMENT"
  | "ERR_TRUNCATED"
  | "ERR_MISMATCH"
  | "ERR_DEADLOCK"
  | "ERR_TIMEOUT"
  | "ERR_ABORTED"
  | "ERR_PEER_LOST"
  | "ERR_LIMIT"
  | "ERR_PROTOCOL"
  | "ERR_CLOSED";

/** The fields that an error has only where they apply. */
export type ErrorFields = Pick<RankwiseError, "cause" | "rank" | "call" | "ranks" | "status">;

// ESM and CommonJS copies of this class get loaded together, and must recognise each other.
const BRAND = Symbol.for("rankwise.error");

/** The one error class of Rankwise. Its fields are for programs, and its message is for people. */
export class RankwiseError extends Error {
  readonly code: ErrorCode;
  /** The rank, in the job, on which the fault arose. It may not be the one that sees the error. */
  declare readonly rank?: number;
  /** The call that failed on that rank, as the message shows it. */
  declare readonly call?: string;
  /** With `ERR_PEER_LOST`: the ranks, in the job, that were lost. */
  declare readonly ranks?: readonly number[];
  /** The exit status that `comm.abort` asked for. */
  declare readonly status?: number;

  constructor(code: ErrorCode, message: string, options?: ErrorFields) {
    super(message, options);
    this.code = code;
    if (options?.rank !== undefined) this.rank = options.rank;
    if (options?.call !== undefined) this.call = options.call;
    if (options?.ranks !== undefined) this.ranks = options.ranks;
    if (options?.status !== undefined) this.status = options.status;
  }

  static override [Symbol.hasInstance](value: unknown): value is RankwiseError {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this, and is then `this`.
    if (this !== RankwiseError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

Object.defineProperties(RankwiseError.prototype, {
  [BRAND]: { value: true },
  name: { value: "RankwiseError", writable: true, configurable: true },
});
