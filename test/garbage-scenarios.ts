/** Measures what short blocking calls allocate. Both ranks are on one thread, so neither ever waits. */
import { getHeapStatistics } from "node:v8";
import { startAllGather, startAllReduce, startBarrier } from "@rankwise/collectives/internal";
import { createContext } from "@rankwise/messaging";
import { blocking, coreOf, Form, type Operation } from "@rankwise/messaging/internal";
import { ShmTransport } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { communicatorIn } from "./support/forms.js";
import type { Tools } from "./support/scenario.js";

const ROUNDS_A_BATCH = 500;
/** The compiler works beside the thread, so it may take any number of these to catch up. */
const MAX_BATCHES = 2000;

/** The bytes of a round, in the best batch that no collection fell into. */
function bytesOf(round: () => void, enough: number): number {
  let least = Infinity;
  for (let batch = 0; batch < MAX_BATCHES && least > enough; batch++) {
    const before = getHeapStatistics().used_heap_size;
    for (let i = 0; i < ROUNDS_A_BATCH; i++) round();
    const grown = getHeapStatistics().used_heap_size - before;
    const again = getHeapStatistics().used_heap_size;
    for (let i = 0; i < ROUNDS_A_BATCH; i++) round();
    const regrown = getHeapStatistics().used_heap_size - again;
    // A collection shows as a fall, or as a difference between the two.
    if (Math.min(grown, regrown) >= 0)
      least = Math.min(least, Math.max(grown, regrown) / ROUNDS_A_BATCH);
  }
  return least;
}

export async function garbage(_: unknown, { allocator }: Tools, limits: Record<string, number>) {
  const segment = createSegment(2);
  const [first, second] = [0, 1].map((rank) =>
    communicatorIn("promised", createContext(new ShmTransport(segment, rank)), allocator),
  );
  const core = coreOf(first);
  const own = new Float64Array(4);
  const intoOf = (length: number) => ({ into: new Float64Array(length) });
  const [short, otherShort, long, otherLong] = [4, 4, 8, 8].map(intoOf);
  const [toSecond, fromFirst] = [{ to: 1 }, { from: 0, ...short }];
  let started: Operation;
  const rounds: Record<string, () => void> = {
    message() {
      first.sync.send(own, toSecond);
      second.sync.recv(fromFirst);
    },
    broadcast() {
      first.sync.broadcast(own, short);
      second.sync.broadcast(undefined, otherShort);
    },
    barrier() {
      started = startBarrier(core, undefined, Form.Blocking);
      second.sync.barrier();
      blocking(started);
    },
    allReduce() {
      started = startAllReduce(core, own, "sum", short, Form.Blocking);
      second.sync.allReduce(own, "sum", otherShort);
      blocking(started);
    },
    allGather() {
      started = startAllGather(core, own, long, Form.Blocking);
      second.sync.allGather(own, otherLong);
      blocking(started);
    },
  };
  return Object.fromEntries(
    Object.entries(limits).map(([name, limit]) => [name, bytesOf(rounds[name], limit)]),
  );
}
