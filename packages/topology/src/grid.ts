/** Cartesian grids. Ranks are row-major: in 2×3×4, the cell (1, 0, 2) is rank 14. */
import { checkInteger, invalidArgument } from "@rankwise/core/internal";
import { cellCount, stridesOf } from "./box.js";
import { checkBooleans, checkDimension, checkIntegers, checkOptions, MAX_RANKS } from "./checks.js";
import { dimsCreate } from "./dims-create.js";

/** The shape of a Cartesian grid of ranks. */
export interface GridShape {
  /** How many ranks lie along each dimension. */
  readonly dims: readonly number[];
  /** Which dimensions wrap around. By default, none. */
  readonly periods?: readonly boolean[];
}

/** A checked, frozen grid of `size` cells. */
export interface ResolvedGrid extends Required<GridShape> {
  readonly size: number;
}

const { MAX_SAFE_INTEGER } = Number;
const EXAMPLE = "{ dims: [2, 3] }";

export function checkGrid(grid: GridShape, maxSize = MAX_RANKS): ResolvedGrid {
  checkOptions(grid, EXAMPLE);
  const dims = checkIntegers("dims", grid.dims, 1, MAX_RANKS);
  const periods =
    grid.periods === undefined
      ? dims.map(() => false)
      : checkBooleans("periods", grid.periods, dims.length);
  const size = cellCount(dims);
  if (size > maxSize) {
    throw invalidArgument(
      `dims [${dims.join(", ")}] need ${size} ranks, but no more than ${maxSize} can take part; ` +
        "use a smaller grid",
    );
  }
  return Object.freeze({ dims: Object.freeze(dims), periods: Object.freeze(periods), size });
}

/**
 * Fits a grid to `ranks` ranks. With a zero in `dims` it uses them all; without one it may be
 * smaller, and ranks from its `size` up are left over.
 */
export function resolveGrid(grid: GridShape, ranks: number): ResolvedGrid {
  checkOptions(grid, EXAMPLE);
  checkInteger("ranks", ranks, 1, MAX_RANKS);
  const given = checkIntegers("dims", grid.dims, 0, MAX_RANKS);
  const dims = given.includes(0) ? dimsCreate(ranks, given) : given;
  return checkGrid({ dims, periods: grid.periods }, ranks);
}

function wrap(coord: number, length: number): number {
  return ((coord % length) + length) % length;
}

/** The coordinates of `rank`, in row-major order. */
export function gridCoords(grid: GridShape, rank: number): number[] {
  const { dims, size } = checkGrid(grid);
  const checked = checkInteger("rank", rank, 0, size - 1);
  return stridesOf(dims).map((stride, d) => Math.floor(checked / stride) % dims[d]);
}

/** The rank at `coords`. They wrap in a periodic dimension, and must lie inside an open one. */
export function gridRank(grid: GridShape, coords: readonly number[]): number {
  const { dims, periods } = checkGrid(grid);
  const checked = checkIntegers("coords", coords, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER, dims.length);
  return checked.reduce((rank, coord, d) => {
    if (!periods[d] && (coord < 0 || coord >= dims[d])) {
      throw invalidArgument(
        `coords[${d}] is ${coord}, outside a dimension that is not periodic; ` +
          `use 0 to ${dims[d] - 1}, or set periods[${d}]`,
      );
    }
    return rank * dims[d] + wrap(coord, dims[d]);
  }, 0);
}

/**
 * When every rank passes data `by` steps along `dimension`, `rank` receives from `from` and sends
 * to `to`. Either is null past an open edge.
 */
export function gridShift(
  grid: GridShape,
  rank: number,
  dimension: number,
  by = 1,
): { from: number | null; to: number | null } {
  const { dims, periods } = checkGrid(grid);
  const coord = gridCoords(grid, rank)[checkDimension(dimension, dims.length)];
  checkInteger("by", by, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
  const length = dims[dimension];
  const stride = stridesOf(dims)[dimension];
  const step = (distance: number): number | null => {
    // Reducing the distance first keeps the sum exact.
    const target = periods[dimension]
      ? wrap(coord + (distance % length), length)
      : coord + distance;
    return target >= 0 && target < length ? rank + (target - coord) * stride : null;
  };
  return { from: step(-by), to: step(by) };
}

/**
 * The neighbour in each slot, or null past an open edge. Slot 2d is the minus side of dimension d,
 * and 2d + 1 the plus side. What is sent from slot s lands in the neighbour's slot s ^ 1.
 */
export function neighborSlots(grid: GridShape, rank: number): (number | null)[] {
  return gridCoords(grid, rank).flatMap((_, dimension) => {
    const { from, to } = gridShift(grid, rank, dimension);
    return [from, to];
  });
}

export interface SubGrid extends ResolvedGrid {
  /** Its ranks in the parent grid, ascending. `members[0]` tells it apart from its siblings. */
  readonly members: readonly number[];
  /** The caller's index in `members`. */
  readonly rank: number;
}

/** The grid through `rank` that spans the dimensions marked in `keep`. */
export function subGrid(grid: GridShape, rank: number, keep: readonly boolean[]): SubGrid {
  const { dims, periods } = checkGrid(grid);
  const kept = checkBooleans("keep", keep, dims.length);
  const members = gridCoords(grid, rank).reduce(
    (prefixes, coord, d) => {
      const along = kept[d] ? Array.from({ length: dims[d] }, (_, index) => index) : [coord];
      return prefixes.flatMap((prefix) => along.map((index) => prefix * dims[d] + index));
    },
    [0],
  );
  const isKept = (_: unknown, d: number): boolean => kept[d];
  const shape = checkGrid({ dims: dims.filter(isKept), periods: periods.filter(isKept) });
  return { ...shape, members, rank: members.indexOf(rank) };
}
