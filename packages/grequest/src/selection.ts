/** What "all", "any" and "some" take from a list. The wait and the test calls share these rules. */
import type { Entry } from "./entry.js";
import type { Ready } from "./types.js";

export interface Selection<Result> {
  /** Whether every entry must be ready, rather than one. */
  readonly needsAll: boolean;
  /** Consumes entries and gives the result, or gives `undefined` and consumes nothing. */
  take(call: string, entries: readonly Entry[]): Result | undefined;
}

/** Takes every entry or, if one throws, only that one: the others keep their results. */
function takeEach(call: string, entries: readonly Entry[]): unknown[] {
  const yielded: unknown[] = [];
  try {
    for (const entry of entries) yielded.push(entry.take(call));
  } catch (error) {
    for (const [index, value] of yielded.entries()) entries[index].giveBack(value);
    throw error;
  }
  return yielded;
}

export const ONE: Selection<unknown> = {
  needsAll: true,
  take: (call, [entry]) => (entry.ready ? entry.take(call) : undefined),
};

export const ALL: Selection<unknown[]> = {
  needsAll: true,
  take(call, entries) {
    // A failure is thrown at once, since the others may never finish without it.
    entries.find((entry) => entry.failed)?.take(call);
    return entries.every((entry) => entry.ready) ? takeEach(call, entries) : undefined;
  },
};

export const ANY: Selection<Ready> = {
  needsAll: false,
  take(call, entries) {
    const index = entries.findIndex((entry) => entry.ready);
    return index < 0 ? undefined : { index, value: entries[index].take(call) };
  },
};

export const SOME: Selection<Ready[]> = {
  needsAll: false,
  take(call, entries) {
    const indices = [...entries.keys()].filter((index) => entries[index].ready);
    if (indices.length === 0) return undefined;
    const ready = indices.map((index) => entries[index]);
    return takeEach(call, ready).map((value, place) => ({ index: indices[place], value }));
  },
};

/** Polls each entry once, and takes what is there. */
export function pollAndTake<Result>(
  call: string,
  entries: readonly Entry[],
  selection: Selection<Result>,
): Result | undefined {
  for (const entry of entries) entry.pollOnce();
  return selection.take(call, entries);
}
