/** The last rank of a solver's job. It seeds the field, says how far to go, and shows the result. */
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { joinMpi, type MpiWorld } from "@rankwise/mpi";
import { seedField } from "./seed.js";
import { parseSettings } from "./settings.js";
import { Viewer } from "./viewer.js";

const FIELD_TAG = 7;

/** Each solver's rows, as views of the field. */
function stripsOf(field: Float64Array, side: number, solverCount: number): Float64Array[] {
  const start = (rank: number): number => Math.floor((rank * side) / solverCount) * side;
  return Array.from({ length: solverCount }, (_, r) => field.subarray(start(r), start(r + 1)));
}

async function watch(world: MpiWorld): Promise<void> {
  const solverCount = world.size - 1;
  if (solverCount === 0 || world.rank !== solverCount) {
    throw new Error("start one rank of this, last: mpiexec -n 2 ./solver : -n 1 node ... watch.ts");
  }
  const { side, steps, every, port } = parseSettings(process.argv.slice(2), solverCount);
  const viewer = new Viewer({ field: seedField(side), step: 0 });
  const stop = viewer.stop.signal;
  console.log(`Watch at ${await viewer.listen(port)}`);

  const tell = (number: number) =>
    world.sync.broadcast(Int32Array.of(number), { root: world.rank });
  // The solvers make a communicator of their own, and every rank must take part in that.
  world.sync.split({ color: null });
  tell(side);
  const seeds = stripsOf(viewer.latest.field, side, solverCount);
  await Promise.all(seeds.map((strip, to) => world.send(strip, { to, tag: FIELD_TAG })));

  while (viewer.latest.step < steps && !stop.aborted) {
    const step = Math.min(viewer.latest.step + every, steps);
    tell(step - viewer.latest.step);
    // A new array, since a response may still be sending the last one.
    const field = new Float64Array(side * side);
    const strips = stripsOf(field, side, solverCount);
    await Promise.all(strips.map((into, from) => world.recv({ from, tag: FIELD_TAG, into })));
    viewer.latest = { field, step };
    // Receives that finish at once would never give the server a turn.
    await nextTurn();
  }
  tell(0);
  world.close();

  console.log(`The solvers have ended after ${viewer.latest.step} steps.`);
  if (!stop.aborted) await once(stop, "abort");
  viewer.close();
}

const world = joinMpi();
await watch(world).catch((error: Error) => world.abort(error.message));
