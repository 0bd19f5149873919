/** PageRank by power iteration. A step costs one message along each edge of the ranks' graph. */
import { cut, type Partition } from "./partition.js";

export interface Ranking {
  /** Of the partition's vertices. Those of all ranks add up to 1. */
  readonly scores: Float64Array;
  readonly vertexCount: number;
  readonly steps: number;
}

/** Collective, and blocking. */
export function iterate(partition: Partition, damping: number, tolerance: number): Ranking {
  const { graph, ids, edgeSources, edgeSlots, slotCounts, inboxVertices } = partition;
  const vertexCount = graph.sync.allReduce(ids.length, "sum");
  const degrees = new Uint32Array(ids.length);
  for (const source of edgeSources) degrees[source]++;
  const scores = new Float64Array(ids.length).fill(1 / vertexCount);
  const inflow = new Float64Array(ids.length);
  const outbox = new Float64Array(slotCounts.reduce((sum, count) => sum + count, 0));
  const inbox = new Float64Array(inboxVertices.length);
  const parts = cut(outbox, slotCounts);

  let steps = 0;
  // The error shrinks by `damping` each step. Past the last digit, only rounding is left to change.
  for (let change = Infinity; change >= tolerance && damping ** steps > Number.EPSILON; steps++) {
    outbox.fill(0);
    for (let edge = 0; edge < edgeSources.length; edge++) {
      outbox[edgeSlots[edge]] += scores[edgeSources[edge]] / degrees[edgeSources[edge]];
    }
    graph.sync.neighborAllToAll(parts, { into: inbox });
    inflow.fill(0);
    for (let slot = 0; slot < inbox.length; slot++) inflow[inboxVertices[slot]] += inbox[slot];

    // A vertex with no edge out spreads its score over all.
    let stranded = 0;
    for (let i = 0; i < scores.length; i++) if (degrees[i] === 0) stranded += scores[i];
    const base = (1 - damping + damping * graph.sync.allReduce(stranded, "sum")) / vertexCount;
    let ownChange = 0;
    for (let i = 0; i < scores.length; i++) {
      const score = base + damping * inflow[i];
      ownChange += Math.abs(score - scores[i]);
      scores[i] = score;
    }
    change = graph.sync.allReduce(ownChange, "sum");
  }
  return { scores, vertexCount, steps };
}
