/** Words and checks that keep error messages alike across packages. */
import { inspect } from "node:util";
import { type ErrorFields, RankwiseError } from "./error.js";
import { originOf, withOrigin } from "./error-origin.js";

/** A short, one-line picture of any value. */
export function show(value: unknown): string {
  const options = { depth: 0, maxArrayLength: 4, maxStringLength: 40, breakLength: Infinity };
  const [line] = inspect(value, options).split("\n", 1);
  return line.length > 200 ? `${line.slice(0, 197)}...` : line;
}

/** Lists integers with runs joined and a long tail cut: "0, 2-5, 9". */
export function listNumbers(numbers: Iterable<number>): string {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const runs: string[] = [];
  let next = 0;
  while (next < sorted.length && runs.length < 12) {
    let last = next;
    while (sorted[last + 1] === sorted[last] + 1) last++;
    if (last < next + 2) last = next;
    runs.push(last === next ? `${sorted[next]}` : `${sorted[next]}-${sorted[last]}`);
    next = last + 1;
  }
  return runs.join(", ") + (next < sorted.length ? ` and ${sorted.length - next} more` : "");
}

/** "rank 3", or "ranks 0, 2-5". */
export function listRanks(ranks: Iterable<number>): string {
  const distinct = new Set(ranks);
  return `${distinct.size === 1 ? "rank" : "ranks"} ${listNumbers(distinct)}`;
}

export function invalidArgument(message: string): RankwiseError {
  return new RankwiseError("ERR_INVALID_ARGUMENT", message);
}

export function lacksFloat16(): RankwiseError {
  return new RankwiseError(
    "ERR_MISMATCH",
    `a peer sent a Float16Array, which Node ${process.versions.node} lacks: ` +
      "run every rank on Node 24 or later, or send a Float32Array",
  );
}

export function arrayWasDetached(): RankwiseError {
  return invalidArgument("the array was detached or resized before the call had settled");
}

/** Returns `value` if it is an integer from `min` to `max`, and throws otherwise. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) {
    return (value as number) + 0; // -0 becomes 0
  }
  throw invalidArgument(`${name} must be an integer from ${min} to ${max}, not ${show(value)}`);
}

/** The same fault in other words. It keeps its fields, except those that are given. */
export function reword(error: RankwiseError, message: string, fields?: ErrorFields): RankwiseError {
  const { code, rank, call, ranks, status } = error;
  const kept = { rank, call, ranks, status, ...("cause" in error && { cause: error.cause }) };
  return withOrigin(new RankwiseError(code, message, { ...kept, ...fields }), originOf(error));
}

/** Gives the rank and the call to an error that a lower layer raised, unless it has a rank. */
export function inCall(error: unknown, rank: number, call: string): unknown {
  if (!(error instanceof RankwiseError) || error.rank !== undefined) return error;
  const message = `Rank ${rank}, ${call}: ${error.message}`;
  return reword(error, message, { rank, call });
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw invalidArgument(`${name} must be true or false, not ${show(value)}`);
}
