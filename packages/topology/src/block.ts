/**
 * Block decomposition. A global array is cut into one tile a rank, and each rank stores its tile
 * inside a halo: a border that mirrors the nearest cells of its neighbours.
 */
import { checkBoolean, checkInteger, invalidArgument } from "@rankwise/core/internal";
import { type Box, cellCount, stridesOf } from "./box.js";
import { checkIntegers, checkOptions } from "./checks.js";
import { evenRange } from "./even-range.js";
import { checkGrid, type GridShape, gridCoords, neighborSlots } from "./grid.js";

export interface BlockOptions {
  /** The shape of the global array. */
  readonly shape: readonly number[];
  /** The width of the halo in cells. By default, 1. */
  readonly halo?: number;
  /** Whether diagonal neighbours exchange too. By default, false. */
  readonly corners?: boolean;
}

/** What a rank swaps with the neighbour in one direction. Both boxes index its own storage. */
export interface HaloTransfer {
  /** May be the rank itself, or recur in the list, if a periodic dimension has 1 or 2 ranks. */
  readonly neighbor: number;
  /** Names the direction of travel, and equals the `receiveLabel` of the neighbour's transfer. */
  readonly sendLabel: number;
  readonly receiveLabel: number;
  readonly send: Box;
  readonly receive: Box;
}

/** One rank's storage. As a `Box`, it is the tile's place in the global array. */
export interface BlockLayout extends Box {
  readonly globalShape: readonly number[];
  readonly halo: number;
  readonly corners: boolean;
  /** Of the storage, halo included, in elements. */
  readonly strides: readonly number[];
  /** Of the storage, halo included, in elements. */
  readonly length: number;
  /** The tile's place in the storage. */
  readonly owned: Box;
}

/**
 * The part of a global array of this `shape` that belongs to `rank`. Each dimension is cut as
 * `evenRange` cuts it, so a tile is empty where there are more ranks than cells.
 */
export function gridTile(grid: GridShape, rank: number, shape: readonly number[]): Box {
  const { dims } = checkGrid(grid);
  const lengths = checkIntegers("shape", shape, 0, Number.MAX_SAFE_INTEGER, dims.length);
  const ranges = gridCoords(grid, rank).map((coord, d) => evenRange(lengths[d], dims[d], coord));
  return {
    offset: ranges.map(({ start }) => start),
    shape: ranges.map(({ start, end }) => end - start),
  };
}

/** Looks at the extreme tiles and not the caller's, so that every rank reaches the same verdict. */
function checkTilesFit(grid: GridShape, shape: readonly number[], halo: number): void {
  const thinnest = gridTile(grid, cellCount(grid.dims) - 1, shape).shape;
  const d = thinnest.findIndex((length) => length < halo);
  if (d >= 0) {
    throw invalidArgument(
      `shape[${d}] = ${shape[d]} over dims[${d}] = ${grid.dims[d]} leaves a tile ${thinnest[d]} ` +
        `thick, thinner than the halo of ${halo}; use a larger shape, a smaller halo or fewer ` +
        "ranks in that dimension",
    );
  }
  const largest = gridTile(grid, 0, shape).shape.map((length) => length + 2 * halo);
  if (!Number.isSafeInteger(cellCount(largest))) {
    throw invalidArgument(
      `a tile of [${largest.join(", ")}] cells is too large to index; use a smaller shape`,
    );
  }
}

export function blockLayout(grid: GridShape, rank: number, options: BlockOptions): BlockLayout {
  checkOptions(options, "{ shape: [100, 100] }");
  const { halo: wantedHalo = 1, corners = false } = options;
  const halo = checkInteger("halo", wantedHalo, 0, Number.MAX_SAFE_INTEGER);
  checkBoolean("corners", corners);
  const { offset, shape } = gridTile(grid, rank, options.shape);
  checkTilesFit(grid, options.shape, halo);
  const stored = shape.map((length) => length + 2 * halo);
  return {
    globalShape: Object.freeze([...options.shape]),
    halo,
    corners,
    offset: Object.freeze(offset),
    shape: Object.freeze(shape),
    strides: Object.freeze(stridesOf(stored)),
    length: cellCount(stored),
    owned: { offset: shape.map(() => halo), shape },
  };
}

/** Each direction (-1, 0 or 1 a dimension) in which `rank` has a neighbour. */
function neighborDirections(
  grid: GridShape,
  rank: number,
  corners: boolean,
): { steps: number[]; neighbor: number }[] {
  const found = [{ steps: grid.dims.map(() => 0), neighbor: rank }];
  const slots = neighborSlots(grid, rank);
  for (let d = 0; d < grid.dims.length; d++) {
    for (const base of corners ? [...found] : [found[0]]) {
      for (const side of [0, 1]) {
        const beside = slots[2 * d + side];
        if (beside === null) continue;
        // A step along one dimension changes the rank by the same amount whatever the others are.
        found.push({
          steps: base.steps.with(d, side === 0 ? -1 : 1),
          neighbor: base.neighbor + beside - rank,
        });
      }
    }
  }
  return found.slice(1);
}

/** Reads the steps as digits in base 3, which gives a number below 3^dimensions. */
function directionLabel(steps: number[]): number {
  return steps.reduce((label, step) => label * 3 + step + 1, 0);
}

/**
 * The transfers that fill a rank's halo. They read only owned cells and write disjoint parts of the
 * halo, so all may run at once. Nothing is listed past an open edge.
 */
export function haloTransfers(grid: GridShape, rank: number, layout: BlockLayout): HaloTransfer[] {
  const { shape: tile, halo, corners } = layout;
  if (halo === 0) return [];
  return neighborDirections(grid, rank, corners).map(({ steps, neighbor }) => {
    const shape = steps.map((step, d) => (step === 0 ? tile[d] : halo));
    const sendOffset = steps.map((step, d) => (step === 1 ? tile[d] : halo));
    return {
      neighbor,
      sendLabel: directionLabel(steps),
      receiveLabel: directionLabel(steps.map((step) => -step)),
      send: { offset: sendOffset, shape },
      receive: { offset: sendOffset.map((index, d) => index + steps[d] * halo), shape },
    };
  });
}
