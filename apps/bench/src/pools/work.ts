/** What the tasks of both pools do. As a module, it is also piscina's. */
import { setTimeout as sleep } from "node:timers/promises";

/** About a millisecond's worth. A count, since a spin on the clock would hide time lost to other threads. */
const STEPS = 400_000;
export const AWAIT_MS = 20;
export const BINS = 256;

export const echo = (id: number): number => id;

export function compute(id: number): number {
  let state = id | 1;
  for (let step = 0; step < STEPS; step++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  // Xorshift never reaches 0, but V8 cannot know that.
  return state === 0 ? -1 : id;
}

export const wait = (id: number): Promise<number> => sleep(AWAIT_MS, id);

/** A shard's part of the answer to a query. */
export const partOfSum = (query: number): number => query + 1;
export const partOfHistogram = (query: number): Float64Array =>
  new Float64Array(BINS).fill(query + 1);
