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

// ESM and CommonJS copies of this class get loaded together, and must recognise each other.
const BRAND = Symbol.for("rankwise.error");

/** The one error class of Rankwise. Its message names the rank, the call, the cause and a mend. */
export class RankwiseError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }

  static override [Symbol.hasInstance](value: unknown): value is RankwiseError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

Object.defineProperties(RankwiseError.prototype, {
  [BRAND]: { value: true },
  name: { value: "RankwiseError", writable: true, configurable: true },
});
