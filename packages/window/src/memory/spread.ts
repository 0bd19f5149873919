/**
 * Sends an array from one rank of a list to the others, down a binomial tree. It goes in chunks, so
 * that a rank passes one on while the next arrives, and each lands where it belongs.
 */
import type { TypedArray } from "@rankwise/core";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";

const CHUNK_BYTES = 2 ** 20;
const MAX_SENDS_IN_FLIGHT = 8;

/** `ranks[0]` has the elements. Every rank of the list calls this, with an array of one length. */
export function* spread(
  steps: Steps<unknown>,
  ranks: readonly number[],
  array: TypedArray,
): Algorithm<void> {
  const place = ranks.indexOf(steps.rank);
  const children: number[] = [];
  for (let span = 1; (place & span) === 0 && place + span < ranks.length; span *= 2) {
    children.unshift(ranks[place + span]);
  }
  const chunkLength = CHUNK_BYTES / array.BYTES_PER_ELEMENT;
  for (let start = 0; start < array.length; start += chunkLength) {
    const chunk = array.subarray(start, start + chunkLength);
    if (place > 0) yield steps.receive(ranks[place & (place - 1)], chunk);
    for (const child of children) steps.send(child, chunk);
    yield MAX_SENDS_IN_FLIGHT;
  }
}
