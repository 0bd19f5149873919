/**
 * Our side of the whole programs. It answers each order with the ms of one solution in all, the ms
 * in communication (the mean over ranks), the steps, and a checksum.
 */
import type { Communicator } from "@rankwise/runtime";
import { conjugateGradient } from "../solvers/conjugate-gradient.js";
import { Clock, checksumOf, type Solution, type Solver } from "../solvers/solver.js";
import { stencil } from "../solvers/stencil.js";
import { obey } from "../turns/orders.js";

const SOLVERS: Record<string, Solver> = { stencil, cg: conjugateGradient };

export default async function (comm: Communicator): Promise<void> {
  const grid = await comm.cartesian({ dims: [0, 1] });
  const clock = new Clock();
  const problems = new Map<string, () => Solution>();
  await obey(comm, async ({ work, size, iterations }) => {
    const key = `${work}:${size}`;
    const solve = problems.get(key) ?? SOLVERS[work](grid, size, clock);
    problems.set(key, solve);
    grid.sync.allReduce(0, "max");
    clock.ms = 0;
    const startMs = performance.now();
    for (let i = 1; i < iterations; i++) solve();
    const { steps, field } = solve();
    const ms = grid.sync.allReduce(performance.now() - startMs, "max");
    const communicationMs = grid.sync.allReduce(clock.ms, "sum") / grid.size;
    return [ms / iterations, communicationMs / iterations, steps, checksumOf(grid, field)];
  });
}
