/**
 * Block decomposition. A global array is cut into one tile a rank, and each rank stores its tile
 * inside a halo: a border that mirrors the nearest cells of its neighbours.
 */
import { checkBoolean, checkInteger, invalidArgument } from "@rankwise/core/internal";
import { type Box, cellCount, stridesOf } from "./box.js";
import { checkIntegers, checkOptions } from "./checks.js";
import { type Cuts, Tiles } from "./cuts.js";
import { type GridShape, neighborSlots } from "./grid.js";

export interface BlockOptions {
  /** The shape of the global array. */
  readonly shape: readonly number[];
  /** The width of the halo in cells, or one for each dimension. By default, 1. */
  readonly halo?: number | readonly number[];
  /** The elements in each cell. By default, 1. */
  readonly components?: number;
  readonly cuts?: Cuts;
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
  readonly tiles: Tiles;
  readonly halos: readonly number[];
  readonly components: number;
  readonly corners: boolean;
  /** Of the storage, halo included, in elements. */
  readonly strides: readonly number[];
  /** Of the storage, halo included, in elements. */
  readonly length: number;
  /** The tile's place in the storage. */
  readonly owned: Box;
}

function checkHalos(halo: unknown, dimCount: number): number[] {
  const MAX = Number.MAX_SAFE_INTEGER;
  if (Array.isArray(halo)) return checkIntegers("halo", halo, 0, MAX, dimCount);
  return new Array(dimCount).fill(checkInteger("halo", halo, 0, MAX));
}

/** Looks at all tiles and not just the caller's, so that every rank reaches the same verdict. */
function checkTilesFit(tiles: Tiles, halos: readonly number[], components: number): void {
  const largest = halos.map((halo, d) => {
    const lengths = tiles.lengthsAlong(d);
    const thinnest = lengths.reduce((a, b) => Math.min(a, b));
    if (thinnest >= halo) return lengths.reduce((a, b) => Math.max(a, b)) + 2 * halo;
    const [cause, cure] =
      tiles.starts[d] === undefined
        ? [
            `shape[${d}] = ${tiles.shape[d]} over dims[${d}] = ${lengths.length}`,
            "a larger shape, a smaller halo or fewer ranks in that dimension",
          ]
        : [`cuts[${d}]`, "other cuts or a smaller halo"];
    throw invalidArgument(
      `${cause} leaves a tile ${thinnest} thick, thinner than the halo of ${halo}; use ${cure}`,
    );
  });
  if (!Number.isSafeInteger(cellCount(largest) * components)) {
    throw invalidArgument(
      `a tile of [${largest.join(", ")}] cells is too large to index; use a smaller shape`,
    );
  }
}

export function blockLayout(grid: GridShape, rank: number, options: BlockOptions): BlockLayout {
  checkOptions(options, "{ shape: [100, 100] }");
  const { halo = 1, corners = false, components = 1 } = options;
  checkBoolean("corners", corners);
  checkInteger("components", components, 1, Number.MAX_SAFE_INTEGER);
  const tiles = new Tiles(grid, options.shape, options.cuts);
  const { offset, shape } = tiles.of(rank);
  const halos = Object.freeze(checkHalos(halo, shape.length));
  checkTilesFit(tiles, halos, components);
  const stored = shape.map((length, d) => length + 2 * halos[d]);
  return {
    tiles,
    halos,
    corners,
    components,
    offset: Object.freeze(offset),
    shape: Object.freeze(shape),
    strides: Object.freeze(stridesOf(stored, components)),
    length: cellCount(stored) * components,
    owned: { offset: halos, shape },
  };
}

/** Each direction (-1, 0 or 1 a dimension) in which `rank` has a neighbour. */
function neighborDirections(
  grid: GridShape,
  rank: number,
  { halos, corners }: BlockLayout,
): { steps: number[]; neighbor: number }[] {
  const found = [{ steps: grid.dims.map(() => 0), neighbor: rank }];
  const slots = neighborSlots(grid, rank);
  for (let d = 0; d < grid.dims.length; d++) {
    if (halos[d] === 0) continue;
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
  const { shape: tile, halos } = layout;
  return neighborDirections(grid, rank, layout).map(({ steps, neighbor }) => {
    const shape = steps.map((step, d) => (step === 0 ? tile[d] : halos[d]));
    const sendOffset = steps.map((step, d) => (step === 1 ? tile[d] : halos[d]));
    return {
      neighbor,
      sendLabel: directionLabel(steps),
      receiveLabel: directionLabel(steps.map((step) => -step)),
      send: { offset: sendOffset, shape },
      receive: { offset: sendOffset.map((index, d) => index + steps[d] * halos[d]), shape },
    };
  });
}
