/**
 * Tells each rank who has named it as a target. Edges travel as in Bruck's all-to-all: in step k,
 * those whose remaining distance has bit k set move 2^k ranks on. A rank sends ceil(log2 P)
 * messages, and an edge makes at most that many hops.
 */
import type { Algorithm, Steps } from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";

class Edges {
  readonly sources: number[] = [];
  readonly targets: number[] = [];
}

/** The sources in rank order, each as often as it has named this rank. */
export function* findSources(steps: Steps<number[]>, own: readonly number[]): Algorithm<number[]> {
  const { rank, size } = steps;
  let held: Edges = { sources: own.map(() => rank), targets: [...own] };
  for (let distance = 1; distance < size; distance *= 2) {
    const staying = new Edges();
    const leaving = new Edges();
    for (const [i, target] of held.targets.entries()) {
      const edges = ((target - rank + size) % size) & distance ? leaving : staying;
      edges.sources.push(held.sources[i]);
      edges.targets.push(target);
    }
    steps.send((rank + distance) % size, messages.GraphEdges.encode(leaving).finish());
    const receipt = steps.receive((rank - distance + size) % size);
    yield receipt;
    const { sources, targets } = messages.GraphEdges.decode(receipt.array as Uint8Array);
    held = { sources: staying.sources.concat(sources), targets: staying.targets.concat(targets) };
  }
  return held.sources.sort((a, b) => a - b);
}
