/** Moves tiles to and from the global array, which the root holds. Each tile is one message. */

import type { TypedArray } from "@rankwise/core";
import { arrayWasDetached, elementTypeOf, newArrayToFill } from "@rankwise/core/internal";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";
import { type blockLayout, stridesOf } from "@rankwise/topology/internal";
import { Patch } from "./patch.js";

/** Bounds the packed tiles that the root holds at once. */
const MAX_TILES_IN_FLIGHT = 4;

/** A field, as far as moving whole tiles needs it. */
export interface Tiling {
  readonly layout: ReturnType<typeof blockLayout>;
  readonly data: TypedArray;
  /** The tile within `data`. */
  readonly owned: Patch;
}

function tileIn(whole: TypedArray, { layout }: Tiling, rank: number): Patch {
  const { tiles, components } = layout;
  return new Patch(whole, stridesOf(tiles.shape, components), tiles.of(rank), components);
}

function bufferFor(patch: Patch, { data }: Tiling): TypedArray {
  return newArrayToFill(elementTypeOf(data), patch.length);
}

function flatten(patch: Patch, tiling: Tiling): TypedArray {
  return patch.view ?? patch.pack(bufferFor(patch, tiling));
}

function* receiveInto<T>(
  steps: Steps<T>,
  from: number,
  patch: Patch,
  tiling: Tiling,
): Algorithm<void> {
  const carrier = patch.view ?? bufferFor(patch, tiling);
  yield steps.receive(from, carrier);
  if (patch.view === undefined) patch.unpack(carrier);
}

/** `whole` is given at the root alone. */
export function* gatherTiles<T extends TypedArray>(
  steps: Steps<T | undefined>,
  tiling: Tiling,
  whole: T | undefined,
): Algorithm<T | undefined> {
  const { owned } = tiling;
  if (whole === undefined) {
    steps.send(steps.root, flatten(owned, tiling));
    return undefined;
  }
  const { length } = whole;
  // Always through a copy, since `whole` may overlap the tile.
  tileIn(whole, tiling, steps.rank).unpack(owned.pack(bufferFor(owned, tiling)));
  for (let rank = 0; rank < steps.size; rank++) {
    if (rank !== steps.rank) yield* receiveInto(steps, rank, tileIn(whole, tiling, rank), tiling);
    if (whole.length !== length) throw arrayWasDetached();
  }
  return whole;
}

/** `whole` is given at the root alone, and does not overlap the tile. */
export function* scatterTiles(
  steps: Steps<void>,
  tiling: Tiling,
  whole: TypedArray | undefined,
): Algorithm<void> {
  if (whole === undefined) return yield* receiveInto(steps, steps.root, tiling.owned, tiling);
  const { length } = whole;
  for (let rank = 0; rank < steps.size; rank++) {
    if (rank === steps.rank) continue;
    yield MAX_TILES_IN_FLIGHT - 1;
    if (whole.length !== length) throw arrayWasDetached();
    steps.send(rank, flatten(tileIn(whole, tiling, rank), tiling));
  }
  tiling.owned.unpack(flatten(tileIn(whole, tiling, steps.rank), tiling));
}
