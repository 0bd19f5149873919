/** Boxes in row-major arrays, where the last index varies fastest. */

/** A rectangular part of an array of any number of dimensions. */
export interface Box {
  /** The index of its first cell, in each dimension. */
  readonly offset: readonly number[];
  /** Its length in cells, in each dimension. */
  readonly shape: readonly number[];
}

/** A box as stretches of a flat array: each is `runLength` elements long, from one of `starts`. */
export interface Runs {
  readonly starts: readonly number[];
  readonly runLength: number;
}

export function cellCount(shape: readonly number[]): number {
  return shape.reduce((count, length) => count * length, 1);
}

/** In elements, of which each cell has `components`. */
export function stridesOf(shape: readonly number[], components = 1): number[] {
  const strides = shape.map(() => components);
  for (let d = shape.length - 2; d >= 0; d--) strides[d] = strides[d + 1] * shape[d + 1];
  return strides;
}

/** The cells of `box`, in row-major order, in an array with these strides. Full rows are joined. */
export function boxRuns({ offset, shape }: Box, strides: readonly number[], components = 1): Runs {
  if (shape.includes(0)) return { starts: [], runLength: 0 };
  let outerDims = shape.length;
  let runLength = components;
  while (outerDims > 0 && strides[outerDims - 1] === runLength) runLength *= shape[--outerDims];

  let starts = [offset.reduce((start, index, d) => start + index * strides[d], 0)];
  for (let d = 0; d < outerDims; d++) {
    const finer: number[] = [];
    for (const start of starts) {
      for (let index = 0; index < shape[d]; index++) finer.push(start + index * strides[d]);
    }
    starts = finer;
  }
  return { starts, runLength };
}
