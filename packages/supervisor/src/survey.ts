/** What the supervisor knows of the ranks, and the words that its reports share. */
import type { Details, Status } from "./control.js";

export const SAME_CALLS =
  "Every rank must make the same collective calls in the same order, with the same root, op, type and length.";

/** What is known of the ranks. A rank that did not answer has no status. */
export interface Survey {
  readonly statuses: readonly (Status | undefined)[];
  readonly returned: ReadonlySet<number>;
}

export const on = (communicator: string): string =>
  communicator === "world" ? "" : ` on communicator ${communicator}`;
export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function detailsByRank({ statuses }: Survey): [number, Details][] {
  return statuses.flatMap((status, rank): [number, Details][] =>
    status?.details ? [[rank, status.details]] : [],
  );
}
