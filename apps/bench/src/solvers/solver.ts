/** What the whole programs share. Each works on a square grid that is cut into strips of rows. */
import type { Field, Grid } from "@rankwise/runtime";

export interface Solution {
  steps: number;
  field: Field<Float64Array>;
}

/** Sets a problem up, and gives the function that solves it from the start. */
export type Solver = (grid: Grid, side: number, clock: Clock) => () => Solution;

/** Adds up the time spent in communication, which includes waiting for slower ranks. */
export class Clock {
  ms = 0;

  exchange(field: Field<Float64Array>): void {
    const startMs = performance.now();
    field.sync.exchange();
    this.ms += performance.now() - startMs;
  }

  allReduce(grid: Grid, value: number, op: "sum" | "max"): number {
    const startMs = performance.now();
    const result = grid.sync.allReduce(value, op);
    this.ms += performance.now() - startMs;
    return result;
  }
}

export const newField = (grid: Grid, side: number): Field<Float64Array> =>
  grid.block(Float64Array, { shape: [side, side] });

/** Weighs each cell by its place, so that a misplaced row shows. */
export function checksumOf(
  grid: Grid,
  { data, shape, offset, strides }: Field<Float64Array>,
): number {
  let sum = 0;
  for (let i = 0; i < shape[0]; i++) {
    for (let j = 0; j < shape[1]; j++) {
      sum += data[(i + 1) * strides[0] + j + 1] * (offset[0] + i + 2 * j + 1);
    }
  }
  return grid.sync.allReduce(sum, "sum");
}
