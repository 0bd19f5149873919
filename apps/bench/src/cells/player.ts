/** One turn at one cell. peers/cells.c and peers/cells.py time theirs in the same way. */
import type { Communicator } from "@rankwise/runtime";
import type { Player } from "../turns/orders.js";
import { cellOf } from "./cell.js";
import { type Buffers, buffersFor, LOOPS, type NewArray } from "./loops.js";

/** Every rank's player gives the time of the slowest. It rejects on wrong data. */
export function cellPlayer(
  comm: Communicator,
  create: NewArray = (length) => new Float64Array(length),
  loops = LOOPS,
): Player {
  const buffersByCell = new Map<string, Buffers>();
  let done = 0;
  return async ({ work, size, iterations, stride }) => {
    const key = `${work}:${size}`;
    const cell = cellOf(key);
    const buffers = buffersByCell.get(key) ?? buffersFor(cell, comm.size, create);
    buffersByCell.set(key, buffers);
    const loop = loops[cell.operation];
    // The other side has had the cores and their caches, so the first iteration is not timed.
    await loop(comm, buffers, stride, done, ++done);
    await comm.allReduce(0, "max");
    const startMs = performance.now();
    await loop(comm, buffers, stride, done, done + iterations);
    const ms = performance.now() - startMs;
    done += iterations;
    return [await comm.allReduce(ms, "max")];
  };
}
