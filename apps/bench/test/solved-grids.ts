/** Prints what each solver leaves on an 11 × 11 grid. */
import type { Communicator } from "@rankwise/runtime";
import { conjugateGradient } from "../src/solvers/conjugate-gradient.js";
import { Clock } from "../src/solvers/solver.js";
import { stencil } from "../src/solvers/stencil.js";

export default async function (comm: Communicator): Promise<void> {
  const grid = await comm.cartesian({ dims: [0, 1] });
  const grids = [stencil, conjugateGradient].map((solver) => {
    const solve = solver(grid, 11, new Clock());
    solve();
    return [...(solve().field.sync.gather({ root: 0 }) ?? [])];
  });
  if (comm.rank === 0) console.log(JSON.stringify(grids));
}
