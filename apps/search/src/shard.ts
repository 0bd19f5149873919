/** What the ranks run. Each holds a run of the vectors, which stays in memory between calls. */
import type { Communicator } from "@rankwise/runtime";
import { merge, type Neighbor, type Query, type Rows, scan } from "./nearest.js";
import { MAX_COORDINATE, randomCoordinate, type Source } from "./source.js";

/** A scan looks for a cancellation after this many coordinates. */
const SLICE_LENGTH = 2 ** 17;

let slices: Rows[] = [];

// A service manager may signal every process. The server ends its ranks once it has drained.
process.on("SIGTERM", () => {});

function drawRows(comm: Communicator, { count, dimensions }: Source): Rows {
  const { start, end } = comm.range(count);
  const data = new Float32Array((end - start) * dimensions);
  return { data: data.map((_, at) => randomCoordinate(start * dimensions + at)), firstId: start };
}

async function readRows(comm: Communicator, path: string, source: Source): Promise<Rows> {
  const { count, dimensions, isDouble } = source;
  const grid = await comm.cartesian({ dims: [Math.min(comm.size, count), 1] });
  if (grid === null) return { data: new Float32Array(), firstId: count };
  const layout = { shape: [count, dimensions], halo: 0 };
  const field = isDouble ? grid.block(Float64Array, layout) : grid.block(Float32Array, layout);
  await field.load(path);
  const rows: Rows = { data: field.data, firstId: field.offset[0] };
  // Left open, it would make the group run `load` again after each cancelled search.
  await grid.close();
  const bad = rows.data.findIndex((value) => !(Math.abs(value) <= MAX_COORDINATE));
  if (bad < 0) return rows;
  const id = rows.firstId + Math.floor(bad / dimensions);
  throw new Error(
    `row ${id} of ${path} holds ${rows.data[bad]}, which no distance can be found to`,
  );
}

/** The group's `init`, so it runs again on new ranks after a restart. */
export async function load(comm: Communicator, source: Source): Promise<void> {
  const { path, dimensions } = source;
  const { data, firstId } = path ? await readRows(comm, path, source) : drawRows(comm, source);
  const step = Math.ceil(SLICE_LENGTH / dimensions) * dimensions;
  slices = Array.from({ length: Math.ceil(data.length / step) }, (_, index) => ({
    data: data.subarray(index * step, (index + 1) * step),
    firstId: firstId + (index * step) / dimensions,
  }));
}

/** Gives the nearest of all ranks' vectors at rank 0. */
export function search(comm: Communicator, query: Query): Promise<Neighbor[] | undefined> {
  const best: Neighbor[] = [];
  for (const rows of slices) {
    // Leaving a cancelled call soon is what lets the ranks keep their vectors.
    if (comm.stopping) throw comm.signal.reason;
    scan(rows, query, best);
  }
  return comm.reduce(best, (left, right) => merge(left, right, query.k), { root: 0 });
}
