import { isMainThread } from "node:worker_threads";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { World } from "./communicator.js";
import { MpiJob } from "./job.js";
import type { MpiWorld } from "./types.js";

// ESM and CommonJS copies of this package get loaded together, and libmpi starts only once.
const JOINED = Symbol.for("rankwise.mpi.world.1");

interface Joined {
  job?: MpiJob;
  world?: MpiWorld;
  mismatch?: RankwiseError;
}

/**
 * Joins the MPI job that started this process, and gives its `MPI_COMM_WORLD`. It blocks until all
 * ranks have started. Without a launcher, the world has one rank. Later calls give the same world.
 *
 * @throws `ERR_LIMIT` if no libmpi can be loaded, and `ERR_MISMATCH` if it is not the launcher's.
 * @example
 * // mpiexec -n 3 ./solver : -n 1 node watch.js
 * using world = joinMpi();
 * const { data } = world.sync.recv({ from: 0, tag: 7, type: Float64Array });
 */
export function joinMpi(): MpiWorld {
  if (!isMainThread) {
    throw invalidArgument(
      "joinMpi needs the main thread of a process: start the script with mpiexec and node, not in a Worker or with rankwise run",
    );
  }
  const scope = globalThis as { [JOINED]?: Joined };
  scope[JOINED] ??= {};
  const joined = scope[JOINED];
  if (joined.mismatch) throw joined.mismatch;
  try {
    joined.job ??= new MpiJob();
  } catch (error) {
    if (error instanceof RankwiseError && error.code === "ERR_MISMATCH") joined.mismatch = error;
    throw error;
  }
  if (joined.job.isClosed) {
    throw new RankwiseError("ERR_CLOSED", "the world has been closed, and MPI cannot start twice");
  }
  joined.world ??= new World(joined.job);
  return joined.world;
}
