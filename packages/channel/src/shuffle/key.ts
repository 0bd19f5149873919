/** What rows may be grouped or sorted by. */
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";

/** Dates are equal if their times are, and lists if their elements are. Others are as in a `Map`. */
export type Key = string | number | bigint | boolean | null | Date | readonly Key[];

const MAX_KEY_DEPTH = 32;

export function notAKey(value: unknown): RankwiseError {
  return invalidArgument(
    `a key must be a string, a number, a bigint, a boolean, null, a Date or a list of keys, not ${show(value)}`,
  );
}

/** Also stops at a list that holds itself. */
export function checkKeyDepth(depth: number): void {
  if (depth < MAX_KEY_DEPTH) return;
  throw invalidArgument(`the lists of a key may nest ${MAX_KEY_DEPTH} levels deep`);
}

/** A text that is the same for two keys only if they are equal. */
export function textOfKey(key: Key): string {
  if (typeof key === "string") return `${key.length}"${key}`;
  if (typeof key === "bigint") return `${key}n`;
  if (typeof key !== "object" || key === null) return `${key}`;
  return Array.isArray(key) ? `[${key.map(textOfKey).join()}]` : `@${(key as Date).getTime()}`;
}
