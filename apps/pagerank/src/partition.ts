/** Gives each rank a range of ids, the edges that leave them, and a graph to the ranks they reach. */
import type { Communicator, Graph } from "@rankwise/runtime";

/** One rank's vertices and edges. Edges to one vertex share a slot, so it is sent one sum. */
export interface Partition {
  readonly graph: Graph;
  /** This rank's vertices, in order. */
  readonly ids: Float64Array;
  /** For each edge, the index of its source in `ids`, and its slot in the outbox. */
  readonly edgeSources: Uint32Array;
  readonly edgeSlots: Uint32Array;
  /** How many slots of the outbox go to each of `graph.targets`. */
  readonly slotCounts: readonly number[];
  /** For each slot of the inbox, the index of its vertex in `ids`. */
  readonly inboxVertices: Uint32Array;
}

function distinct(ids: Float64Array): Float64Array {
  const sorted = ids.slice().sort();
  let count = 0;
  for (const id of sorted) if (count === 0 || sorted[count - 1] !== id) sorted[count++] = id;
  return sorted.slice(0, count);
}

function indicesIn(sorted: Float64Array, ids: Float64Array): Uint32Array {
  const indices = new Uint32Array(ids.length);
  for (let i = 0; i < ids.length; i++) {
    let low = 0;
    for (let high = sorted.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (sorted[middle] < ids[i]) low = middle + 1;
      else high = middle;
    }
    indices[i] = low;
  }
  return indices;
}

function joined(arrays: readonly Float64Array[]): Float64Array {
  const all = new Float64Array(arrays.reduce((length, array) => length + array.length, 0));
  let end = 0;
  for (const array of arrays) {
    all.set(array, end);
    end += array.length;
  }
  return all;
}

/** Consecutive views of these lengths. */
export function cut(array: Float64Array, counts: readonly number[]): Float64Array[] {
  let end = 0;
  return counts.map((count) => {
    end += count;
    return array.subarray(end - count, end);
  });
}

function column(ends: Float64Array, side: 0 | 1): Float64Array {
  return new Float64Array(ends.length / 2).map((_, edge) => ends[2 * edge + side]);
}

/** Collective. Sends each edge to the owner of its source. */
function route(comm: Communicator, ends: Float64Array, ownerOf: (id: number) => number) {
  const counts = new Array<number>(comm.size).fill(0);
  for (let at = 0; at < ends.length; at += 2) counts[ownerOf(ends[at])] += 2;
  const grouped = new Float64Array(ends.length);
  const buckets = cut(grouped, counts);
  const used = counts.map(() => 0);
  for (let at = 0; at < ends.length; at += 2) {
    const owner = ownerOf(ends[at]);
    buckets[owner][used[owner]++] = ends[at];
    buckets[owner][used[owner]++] = ends[at + 1];
  }
  return comm.sync.allToAll(grouped, { counts }).data;
}

/** Collective. `ends` has the source and the target of each edge that this rank has read. */
export async function partition(comm: Communicator, ends: Float64Array): Promise<Partition> {
  const first = comm.sync.allReduce(
    ends.reduce((a, b) => Math.min(a, b), Infinity),
    "min",
  );
  const last = comm.sync.allReduce(
    ends.reduce((a, b) => Math.max(a, b), 0),
    "max",
  );
  const width = Math.ceil((last - first + 1) / comm.size);
  const ownerOf = (id: number): number => Math.floor((id - first) / width);

  const edges = route(comm, ends, ownerOf);
  const [sources, targets] = [column(edges, 0), column(edges, 1)];
  const slotIds = distinct(targets);
  const slotsByOwner = new Map<number, number>();
  for (const id of slotIds) slotsByOwner.set(ownerOf(id), (slotsByOwner.get(ownerOf(id)) ?? 0) + 1);
  const slotCounts = [...slotsByOwner.values()];

  const graph = await comm.graph({ targets: slotsByOwner.keys() });
  const inboxIds = joined(await graph.neighborAllToAll(cut(slotIds, slotCounts)));
  const ids = distinct(joined([sources, inboxIds]));
  return {
    graph,
    ids,
    edgeSources: indicesIn(ids, sources),
    edgeSlots: indicesIn(slotIds, targets),
    slotCounts,
    inboxVertices: indicesIn(ids, inboxIds),
  };
}
