/** The wait and test calls over lists. */
import type { WaitOptions } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { type Entry, entriesOf } from "./entry.js";
import { ALL, ANY, pollAndTake, SOME } from "./selection.js";
import type { GeneralizedRequest, Ready, Waitable, Yielded } from "./types.js";
import { waitFor } from "./waiting.js";

/** A tuple for a tuple, and an array for any other iterable. */
type YieldedByEach<List> = List extends readonly unknown[]
  ? { -readonly [Index in keyof List]: Yielded<List[Index]> }
  : YieldedByOne<List>[];

type YieldedByOne<List> = List extends Iterable<infer Item> ? Yielded<Item> : never;

function nonEmpty(call: string, entries: Entry[]): Entry[] {
  if (entries.length > 0) return entries;
  throw invalidArgument(`${call}: the list is empty, so nothing can be ready; check its length`);
}

/**
 * Waits for every request and promise, and gives what they yield in the list's order. It rejects at
 * the first failure, and then consumes only the request that failed.
 */
export async function waitAll<const List extends Iterable<Waitable>>(
  list: List,
  options?: WaitOptions,
): Promise<YieldedByEach<List>> {
  const entries = entriesOf("waitAll", list, true);
  return (await waitFor("waitAll", entries, ALL, options)) as YieldedByEach<List>;
}

/** Waits until an item is ready, and takes the one with the lowest index. The rest stay alive. */
export async function waitAny<List extends Iterable<Waitable>>(
  list: List,
  options?: WaitOptions,
): Promise<Ready<YieldedByOne<List>>> {
  const entries = nonEmpty("waitAny", entriesOf("waitAny", list, true));
  return (await waitFor("waitAny", entries, ANY, options)) as Ready<YieldedByOne<List>>;
}

/** Waits until an item is ready, and takes all that are. An empty list gives `[]`. */
export async function waitSome<List extends Iterable<Waitable>>(
  list: List,
  options?: WaitOptions,
): Promise<Ready<YieldedByOne<List>>[]> {
  const entries = entriesOf("waitSome", list, true);
  const selection = entries.length === 0 ? ALL : SOME;
  return (await waitFor("waitSome", entries, selection, options)) as Ready<YieldedByOne<List>>[];
}

/** Polls each request once. Gives what `waitAll` would, or `undefined` and consumes nothing. */
export function testAll<const List extends Iterable<GeneralizedRequest>>(
  list: List,
): YieldedByEach<List> | undefined {
  const entries = entriesOf("testAll", list, false);
  return pollAndTake("testAll", entries, ALL) as YieldedByEach<List> | undefined;
}

/** Polls each request once. Gives what `waitAny` would, or `undefined`. */
export function testAny<List extends Iterable<GeneralizedRequest>>(
  list: List,
): Ready<YieldedByOne<List>> | undefined {
  const entries = nonEmpty("testAny", entriesOf("testAny", list, false));
  return pollAndTake("testAny", entries, ANY) as Ready<YieldedByOne<List>> | undefined;
}

/** Polls each request once. Gives what `waitSome` would, or `[]`. */
export function testSome<List extends Iterable<GeneralizedRequest>>(
  list: List,
): Ready<YieldedByOne<List>>[] {
  const entries = entriesOf("testSome", list, false);
  return (pollAndTake("testSome", entries, SOME) ?? []) as Ready<YieldedByOne<List>>[];
}
