/**
 * Counts what collectives of one number cost on a simulated network, with a host for each rank:
 * `count-growth.js RANKS`. It prints a `Growth`, and has a process to itself so that memory can be read.
 */
import { broadcast } from "@rankwise/broadcast";
import { type Context, createContext } from "@rankwise/channel";
import { allReduce, barrier, gather, reduce, scan } from "@rankwise/collectives";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { liveMiB } from "./memory.js";

const sumUpTo = (last: number): number => (last * (last + 1)) / 2;

/** Each tells whether this rank's result is right. */
const CALLS: Record<string, (context: Context) => Promise<boolean>> = {
  barrier: async (context) => (await barrier(context)) === undefined,
  broadcast: async (context) =>
    (await broadcast(context, context.rank === 0 ? 7 : undefined)) === 7,
  reduce: async (context) =>
    (await reduce(context, context.rank, "sum")) ===
    (context.rank === 0 ? sumUpTo(context.size - 1) : undefined),
  "all-reduce": async (context) =>
    (await allReduce(context, context.rank, "sum")) === sumUpTo(context.size - 1),
  scan: async (context) => (await scan(context, context.rank, "sum")) === sumUpTo(context.rank),
  gather: async (context) => {
    const ranks = await gather(context, context.rank);
    return (
      context.rank > 0 || (ranks?.length === context.size && ranks.every((rank, i) => rank === i))
    );
  },
};

export interface Growth {
  /** The frames are those that the busiest rank sends and receives. */
  calls: Record<string, { steps: number; frames: number }>;
  /** Means over the ranks, with the simulator's own state for each. */
  startKiB: number;
  addedKiB: number;
}

async function countGrowth(size: number): Promise<Growth> {
  const frames = new Uint32Array(size);
  const hosts = Array.from({ length: size }, (_, rank) => rank);
  const emptyMiB = liveMiB();
  // A frame takes 1 ms and nothing else takes time, so the clock counts the longest chain of frames.
  const network = new SimulatedNetwork({
    size,
    hosts,
    latencyMs: 1,
    jitterMs: 0,
    onFrame(from, to) {
      frames[from]++;
      frames[to]++;
    },
  });
  const contexts = network.transports.map((transport) => createContext(transport));
  const startMiB = liveMiB();
  const calls: Growth["calls"] = {};
  for (const [name, call] of Object.entries(CALLS)) {
    frames.fill(0);
    const startMs = network.nowMs;
    const areRight = await network.run(Promise.all(contexts.map(call)));
    if (areRight.includes(false)) throw new Error(`wrong data: ${name} among ${size} ranks`);
    const steps = Math.round(network.nowMs - startMs);
    await network.drain();
    calls[name] = { steps, frames: Math.max(...frames) };
  }
  const endMiB = liveMiB();
  const perRank = (mib: number): number => (1024 * mib) / contexts.length;
  return { calls, startKiB: perRank(startMiB - emptyMiB), addedKiB: perRank(endMiB - startMiB) };
}

// Compiled code would otherwise count as the ranks' memory.
for (let i = 0; i < 3; i++) await countGrowth(64);
console.log(JSON.stringify(await countGrowth(Number(process.argv[2]))));
