/** How an array is cut among ranks. Piece r runs from `bounds[r]` up to `bounds[r + 1]`. */

import { RankwiseError } from "@rankwise/core";
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";
import { evenRange } from "@rankwise/topology";

export type Bounds = readonly number[];

export function evenBounds(length: number, size: number): Bounds {
  const bounds = [0];
  for (let rank = 0; rank < size; rank++) bounds.push(evenRange(length, size, rank).end);
  return bounds;
}

export function boundsFrom(counts: ArrayLike<number>, length: number, size: number): Bounds {
  if (typeof counts !== "object" || counts?.length !== size) {
    throw invalidArgument(`counts must list ${size} lengths, one a rank, not ${show(counts)}`);
  }
  const bounds = [0];
  for (let rank = 0; rank < size; rank++) {
    bounds.push(bounds[rank] + checkInteger(`counts[${rank}]`, counts[rank], 0, length));
  }
  if (bounds[size] === length) return bounds;
  throw invalidArgument(`counts must add up to the array's length, ${length}, not ${bounds[size]}`);
}

/** The first rank whose pieces differ, or -1. */
export function firstDifference(a: Bounds, b: ArrayLike<number>): number {
  return a.slice(1).findIndex((bound, rank) => bound !== b[rank + 1]);
}

/**
 * Compares bounds with the rank below, and only then runs `algorithm`. Every piece needs data from
 * every rank, so none finishes unless all agree. Costs one hop, and P - 1 messages of 8 (P + 1) bytes.
 */
export function* afterComparing(
  steps: Steps<unknown>,
  bounds: Bounds,
  algorithm: Algorithm<unknown>,
): Algorithm<unknown> {
  const { rank, size } = steps;
  if (rank + 1 < size) steps.send(rank + 1, Float64Array.from(bounds));
  if (rank === 0) return yield* algorithm;
  const theirs = new Float64Array(size + 1);
  yield steps.receive(rank - 1, theirs);
  const at = firstDifference(bounds, theirs);
  if (at < 0) return yield* algorithm;
  const error = new RankwiseError(
    "ERR_MISMATCH",
    `ranks disagree on counts[${at}]: rank ${rank - 1} gave ${theirs[at + 1] - theirs[at]}, but ` +
      `rank ${rank} gave ${bounds[at + 1] - bounds[at]}. Every rank must pass the same counts`,
  );
  steps.context.failEverywhere(steps.context.inCall(error, "reduceScatter"), steps.call.sequence);
  return undefined;
}
