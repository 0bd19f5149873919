/** The public face of grids and fields. */

import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import type { BlockingMessages, Context } from "@rankwise/messaging";
import type { CallForm, In, Outcome } from "@rankwise/messaging/internal";
import type { CartParms } from "@rankwise/topology";

/** The shape of a Cartesian grid. Every rank passes the same `dims` and `periods`. */
export interface CartesianOptions extends WaitOptions {
  /** How many ranks lie along each dimension. Zeros are filled as `dimsCreate` fills them. */
  dims: readonly number[];
  /** Which dimensions wrap around. By default, none. */
  periods?: readonly boolean[];
}

/** Has a 0 among its first three `dims` or as its last, so the grid takes in every rank. */
export interface FillingOptions extends CartesianOptions {
  dims:
    | readonly [0, ...number[]]
    | readonly [number, 0, ...number[]]
    | readonly [number, number, 0, ...number[]]
    | readonly [...number[], 0];
}

/** The width of a halo in cells: one for all dimensions, or one for each. */
export type Halo = number | readonly number[];

/** A global array, to be cut into one tile a rank. Every rank passes the same. */
export interface FieldOptions<H extends Halo = number> {
  /** The shape of the global array, with one entry for each dimension of the grid. */
  shape: readonly number[];
  /** The width of the halo in cells, or a list with one for each dimension. By default, 1. */
  halo?: H;
  /** Whether the halo's corners are filled too, from diagonal neighbours. By default, false. */
  corners?: boolean;
  /** How many values each cell has, side by side. They are the last axis of the global array. */
  components?: number;
  /**
   * For each dimension, the index at which each of its tiles starts, beginning with 0. A dimension
   * whose entry is `undefined` is cut evenly.
   */
  cuts?: readonly (ArrayLike<number> | null | undefined)[];
}

/** Which rank holds the global array. */
export interface FieldRootOptions extends WaitOptions {
  /** By default, 0. */
  root?: number;
}

/** A field's collective calls, in either form. */
export interface FieldCalls<T extends TypedArray, F extends CallForm> {
  /**
   * Collective. Fills the halo, except past an open edge. Until it settles, the tile may be read,
   * and cells at least `halo` inside it may be written.
   */
  exchange(options?: In<F, WaitOptions>): Outcome<F, void>;
  /** Collective. The global array, with no halo, at the root; `undefined` on other ranks. */
  gather(options?: In<F, FieldRootOptions & { into?: T }>): Outcome<F, T | undefined>;
  /** Collective. Fills each tile from the root's global array. Other ranks pass `undefined`. */
  scatter(whole: T | undefined, options?: In<F, FieldRootOptions>): Outcome<F, void>;
}

/** This rank's tile of a global array, inside a halo that mirrors its neighbours' nearest cells. */
export interface Field<T extends TypedArray = TypedArray, H extends Halo = number>
  extends FieldCalls<T, "promised">,
    Disposable {
  /**
   * The tile and its halo, row-major, in shared memory. It starts zeroed. In two dimensions,
   * cell (i, j) of the tile is `data[(i + halo) * strides[0] + j + halo]`. With `components`, value
   * c of that cell is `data[(i + halo) * strides[0] + (j + halo) * strides[1] + c]`.
   */
  readonly data: T;
  /** The tile's length in each dimension, without its halo. */
  readonly shape: readonly number[];
  /** The global index of the tile's first cell. */
  readonly offset: readonly number[];
  /** How many elements of `data` one step in each dimension spans. */
  readonly strides: readonly number[];
  /** The width of the halo in cells. It is a list if it was given as one. */
  readonly halo: H;
  /** How many values each cell has. */
  readonly components: number;

  /** `exchange`, `gather` and `scatter` in blocking form. */
  readonly sync: FieldCalls<T, "blocking">;

  /**
   * Collective. Writes the global array as a NumPy `.npy` file, which appears whole or not at all.
   * Until it settles, the tile may be read but not written.
   * @param path The same file on every rank.
   * @example
   * await field.save("temperature.npy");
   */
  save(path: string | URL, options?: WaitOptions): Promise<void>;
  /**
   * Collective. Fills each tile, but not its halo, from a `.npy` file of the field's type and shape.
   * @param path The same file on every rank. Any number of ranks may have saved it.
   * @example
   * await field.load("temperature.npy");
   * await field.exchange();
   */
  load(path: string | URL, options?: WaitOptions): Promise<void>;

  /** Gives the memory back once pending calls have settled, and not only when `data` is unreachable.
   * Later calls are `ERR_CLOSED`. */
  free(): void;
}

/** The calls between neighbours, in either form. */
export interface NeighborCalls<F extends CallForm> {
  /**
   * Collective. Sends `value` to each neighbour, and gives theirs by slot: `undefined` past an open
   * edge. With `into`, the list holds consecutive views of it.
   */
  neighborAllGather<T extends TypedArray>(
    value: TypedArray,
    options: In<F, WaitOptions & { into: T }>,
  ): Outcome<F, (T | undefined)[]>;
  neighborAllGather<T>(value: T, options?: In<F, WaitOptions>): Outcome<F, (T | undefined)[]>;

  /** Collective. As `neighborAllGather`, with a part for each slot: `parts[s]` lands in slot `s ^ 1`. */
  neighborAllToAll<T extends TypedArray>(
    parts: readonly (TypedArray | undefined)[],
    options: In<F, WaitOptions & { into: T }>,
  ): Outcome<F, (T | undefined)[]>;
  neighborAllToAll<T>(
    parts: readonly T[],
    options?: In<F, WaitOptions>,
  ): Outcome<F, (T | undefined)[]>;
}

/**
 * What a grid adds to a communicator. Ranks are row-major. A rank has two neighbour slots a
 * dimension: slot 2d is the minus side of dimension d, and slot 2d + 1 the plus side.
 */
export interface GridMethods extends NeighborCalls<"promised"> {
  /** How many ranks lie along each dimension. */
  readonly dims: readonly number[];
  /** Which dimensions wrap around. */
  readonly periods: readonly boolean[];
  /** Where this rank is. */
  readonly coords: readonly number[];
  /** `dims`, `periods` and `coords` as one immutable snapshot. */
  readonly parms: CartParms;

  /** The rank at `coords`. They wrap in a periodic dimension, and must lie inside an open one. */
  rankOf(coords: readonly number[]): number;
  /** Where `rank` is. */
  coordsOf(rank: number): number[];
  /** The partners for passing data `by` steps (1 by default) along `dimension`; null past an open edge. */
  shift(dimension: number, by?: number): { from: number | null; to: number | null };

  /**
   * Allocates this rank's tile of a global array. It does not communicate.
   * @example
   * const velocity = grid.block(Float64Array, { shape: [512, 512], components: 2, halo: [2, 1] });
   */
  block<T extends TypedArray>(Type: TypedArrayConstructor<T>, options: FieldOptions): Field<T>;
  block<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    options: FieldOptions<readonly number[]>,
  ): Field<T, readonly number[]>;
  block<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    options: FieldOptions<Halo>,
  ): Field<T, Halo>;
}

/** A `Context` whose ranks lie on a Cartesian grid. */
export interface GridContext extends Context, GridMethods {
  readonly sync: BlockingMessages & NeighborCalls<"blocking">;
  /** Collective. The grid through this rank that has only the dimensions to `keep`. */
  sub(keep: readonly boolean[], options?: WaitOptions): Promise<GridContext>;
}
