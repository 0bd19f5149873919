/**
 * Poisson's equation by conjugate gradients, with the five-point matrix and zero edges. Each step
 * exchanges halos and all-reduces two dot products. peers/solvers.c has the same program.
 */
import { newField, type Solver } from "./solver.js";

/** Of the residual's norm, relative to the first. */
const TOLERANCE = 1e-8;

export const sourceAt = (row: number, column: number): number => (7 * row + 13 * column) % 10;

/** Sets q = A p, and gives this rank's part of p · q. */
function multiply(p: Float64Array, q: Float64Array, rows: number, width: number): number {
  let dot = 0;
  for (let i = 1; i <= rows; i++) {
    for (let k = i * width + 1, end = k + width - 2; k < end; k++) {
      const product = 4 * p[k] - p[k - width] - p[k + width] - p[k - 1] - p[k + 1];
      q[k] = product;
      dot += p[k] * product;
    }
  }
  return dot;
}

/** Adds `factor` times `term` to `sum`, and gives the square of its norm. */
function addScaled(
  sum: Float64Array,
  factor: number,
  term: Float64Array,
  start: number,
  end: number,
): number {
  let dot = 0;
  for (let k = start; k < end; k++) {
    const value = sum[k] + factor * term[k];
    sum[k] = value;
    dot += value * value;
  }
  return dot;
}

/** Moves x along p, and then turns p toward r. */
function advance(
  x: Float64Array,
  p: Float64Array,
  r: Float64Array,
  alpha: number,
  beta: number,
  start: number,
  end: number,
): void {
  for (let k = start; k < end; k++) {
    x[k] += alpha * p[k];
    p[k] = r[k] + beta * p[k];
  }
}

export const conjugateGradient: Solver = (grid, side, clock) => {
  const [solution, direction] = [newField(grid, side), newField(grid, side)];
  const [rows, width] = [solution.shape[0], solution.strides[0]];
  const [x, p] = [solution.data, direction.data];
  const [r, q] = [new Float64Array(x.length), new Float64Array(x.length)];
  // The halo columns stay zero, so sums may run straight through the rows.
  const [start, end] = [width, (rows + 1) * width];
  return () => {
    x.fill(0);
    p.fill(0);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < side; j++)
        r[(i + 1) * width + j + 1] = sourceAt(solution.offset[0] + i, j);
    }
    let squaredNorm = clock.allReduce(grid, addScaled(p, 1, r, start, end), "sum");
    let steps = 0;
    for (const goal = squaredNorm * TOLERANCE * TOLERANCE; squaredNorm > goal; steps++) {
      clock.exchange(direction);
      const alpha = squaredNorm / clock.allReduce(grid, multiply(p, q, rows, width), "sum");
      const next = clock.allReduce(grid, addScaled(r, -alpha, q, start, end), "sum");
      advance(x, p, r, alpha, next / squaredNorm, start, end);
      squaredNorm = next;
    }
    return { steps, field: solution };
  };
};
