import { checkInteger } from "@rankwise/core/internal";
import { checkBooleans, checkDimension, checkIntegers, MAX_RANKS } from "./checks.js";

/**
 * An immutable snapshot of a grid, and of one rank's place in it. Dimensions count from 0, and
 * asking for one that does not exist throws `ERR_INVALID_ARGUMENT`.
 */
export class CartParms {
  /** How many ranks lie along each dimension. */
  readonly dims: readonly number[];
  /** Which dimensions wrap around. */
  readonly periods: readonly boolean[];
  /** Where the rank is. */
  readonly coords: readonly number[];

  /** Copies the three lists, which must be equally long. */
  constructor(dims: readonly number[], periods: readonly boolean[], coords: readonly number[]) {
    this.dims = Object.freeze(checkIntegers("dims", dims, 1, MAX_RANKS));
    this.periods = Object.freeze(checkBooleans("periods", periods, dims.length));
    this.coords = Object.freeze(checkIntegers("coords", coords, 0, MAX_RANKS, dims.length));
    for (const [d, coord] of coords.entries()) checkInteger(`coords[${d}]`, coord, 0, dims[d] - 1);
    Object.freeze(this);
  }

  /** The number of dimensions. */
  getDimCount(): number {
    return this.dims.length;
  }

  /** How many ranks lie along `dimension`. */
  getDim(dimension: number): number {
    return this.dims[checkDimension(dimension, this.dims.length)];
  }

  /** Whether `dimension` wraps around. */
  getPeriod(dimension: number): boolean {
    return this.periods[checkDimension(dimension, this.dims.length)];
  }

  /** The rank's coordinate in `dimension`. */
  getCoord(dimension: number): number {
    return this.coords[checkDimension(dimension, this.dims.length)];
  }
}
