/**
 * Laplace's equation by Jacobi's method, with the top edge held at 1 and the others at 0. Each step
 * exchanges halos and all-reduces the greatest change. peers/solvers.c has the same program.
 */
import { newField, type Solver } from "./solver.js";

const TOLERANCE = 1e-4;

function relax(old: Float64Array, next: Float64Array, rows: number, width: number): number {
  let greatest = 0;
  for (let i = 1; i <= rows; i++) {
    for (let k = i * width + 1, end = k + width - 2; k < end; k++) {
      const mean = 0.25 * (old[k - width] + old[k + width] + old[k - 1] + old[k + 1]);
      const change = Math.abs(mean - old[k]);
      if (change > greatest) greatest = change;
      next[k] = mean;
    }
  }
  return greatest;
}

export const stencil: Solver = (grid, side, clock) => {
  const fields = [newField(grid, side), newField(grid, side)];
  const [rows, width] = [fields[0].shape[0], fields[0].strides[0]];
  return () => {
    for (const { data } of fields) data.fill(0).fill(grid.rank === 0 ? 1 : 0, 0, width);
    let steps = 0;
    for (let change = 1; change > TOLERANCE; steps++) {
      const old = fields[steps % 2];
      clock.exchange(old);
      change = clock.allReduce(
        grid,
        relax(old.data, fields[1 - (steps % 2)].data, rows, width),
        "max",
      );
    }
    return { steps, field: fields[steps % 2] };
  };
};
