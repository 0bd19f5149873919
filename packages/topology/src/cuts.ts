/** Where a global array is cut into tiles. */
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import type { Box } from "./box.js";
import { checkIntegers, checkList } from "./checks.js";
import { evenRange } from "./even-range.js";
import { checkGrid, type GridShape, gridCoords } from "./grid.js";

/** For each dimension, the indices at which its tiles start, or `undefined` for even tiles. */
export type Cuts = readonly (ArrayLike<number> | null | undefined)[];

function checkStarts(d: number, given: unknown, tiles: number, length: number): number[] {
  const starts = given as ArrayLike<unknown>;
  if (typeof starts !== "object" || starts.length !== tiles) {
    throw invalidArgument(
      `cuts[${d}] must list where each of the ${tiles} tiles of that dimension starts, ` +
        `beginning with 0, not ${show(given)}`,
    );
  }
  if (starts[0] !== 0) {
    throw invalidArgument(
      `cuts[${d}][0] must be 0, where the first tile starts, not ${show(starts[0])}`,
    );
  }
  const checked = [0];
  for (let i = 1; i < tiles; i++) {
    checked.push(checkInteger(`cuts[${d}][${i}]`, starts[i], checked[i - 1], length));
  }
  return checked;
}

/** A global array's tiles, checked. */
export class Tiles {
  readonly shape: readonly number[];
  /** As `Cuts`. */
  readonly starts: readonly (readonly number[] | undefined)[];
  private readonly dims: readonly number[];

  constructor(
    private readonly grid: GridShape,
    shape: readonly number[],
    cuts: Cuts | undefined,
  ) {
    const { dims } = checkGrid(grid);
    const lengths = checkIntegers("shape", shape, 0, Number.MAX_SAFE_INTEGER, dims.length);
    const given = cuts === undefined ? [] : checkList("cuts", cuts, dims.length);
    this.dims = dims;
    this.shape = Object.freeze(lengths);
    this.starts = dims.map((tiles, d) =>
      given[d] === undefined || given[d] === null
        ? undefined
        : checkStarts(d, given[d], tiles, lengths[d]),
    );
  }

  /** The tile of `rank`. */
  of(rank: number): Box {
    const ranges = gridCoords(this.grid, rank).map((coord, d) => this.range(d, coord));
    return {
      offset: ranges.map(({ start }) => start),
      shape: ranges.map(({ start, end }) => end - start),
    };
  }

  /** How thick each tile along dimension `d` is. */
  lengthsAlong(d: number): number[] {
    return Array.from({ length: this.dims[d] }, (_, coord) => {
      const { start, end } = this.range(d, coord);
      return end - start;
    });
  }

  private range(d: number, coord: number): { start: number; end: number } {
    const starts = this.starts[d];
    if (starts === undefined) return evenRange(this.shape[d], this.dims[d], coord);
    return { start: starts[coord], end: starts[coord + 1] ?? this.shape[d] };
  }
}

/**
 * The part of a global array of this `shape` that belongs to `rank`. A dimension without `cuts` is
 * cut as `evenRange` cuts it, so a tile is empty where there are more ranks than cells.
 */
export function gridTile(
  grid: GridShape,
  rank: number,
  shape: readonly number[],
  cuts?: Cuts,
): Box {
  return new Tiles(grid, shape, cuts).of(rank);
}
