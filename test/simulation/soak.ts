/**
 * Runs random programs over every call, checks each result, and says whether memory stays flat:
 *
 *   rankwise run -n 8 test/simulation/soak.ts [SECONDS = 600] [SECONDS_BETWEEN_SAMPLES = 30]
 */
import { setImmediate, setTimeout } from "node:timers/promises";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Communicator } from "@rankwise/runtime";
import { REAL_THREAD } from "../support/forms.js";
import { Dice } from "./dice.js";
import { Composer } from "./program.js";
import { formsOf, type Player } from "./step.js";

const MIB = 2 ** 20;
/** Code is still being compiled, and rings are still being touched, in this part of the run. */
const WARM_UP_SHARE = 1 / 3;
const HEAP_TOLERANCE_MIB = 1;
const RSS_TOLERANCE = 0.1;

interface Sample {
  heapsMiB: number[];
  rssMiB: number;
}

const player: Player = {
  sleep: (ms) => setTimeout(ms),
  ...formsOf(REAL_THREAD),
  isBlocked: () => false,
  async compute(ms) {
    for (const end = performance.now() + ms; performance.now() < end; );
  },
  onWrong(finding) {
    throw new Error(finding);
  },
};

async function sample(comm: Communicator, collectGarbage: () => void): Promise<Sample> {
  // Array buffers are swept after the collection that finds them dead.
  for (let pass = 0; pass < 2; pass++) await setImmediate(collectGarbage());
  const heapsMiB = await comm.allGather(getHeapStatistics().used_heap_size / MIB);
  // Threads share a process, which then counts once.
  const processes = new Map(
    await comm.allGather([process.pid, process.memoryUsage.rss()] as const),
  );
  return { heapsMiB, rssMiB: [...processes.values()].reduce((a, b) => a + b) / MIB };
}

/** Compares the low points of the two halves after the warm-up, since a leak lifts the floor. */
function judge(samples: Sample[]): string {
  const warm = samples.slice(Math.floor(samples.length * WARM_UP_SHARE));
  if (warm.length < 2) throw new Error("too few samples for a verdict: run for longer");
  const half = warm.length >> 1;
  const growth = (read: (sample: Sample) => number) =>
    Math.min(...warm.slice(half).map(read)) - Math.min(...warm.slice(0, half).map(read));
  const heapMiB = Math.max(...warm[0].heapsMiB.map((_, rank) => growth((s) => s.heapsMiB[rank])));
  const rssMiB = growth((s) => s.rssMiB);
  const figures = `the worst heap changed by ${heapMiB.toFixed(2)} MiB, and RSS by ${rssMiB.toFixed(0)} MiB`;
  if (heapMiB <= HEAP_TOLERANCE_MIB && rssMiB <= RSS_TOLERANCE * warm[0].rssMiB)
    return `Flat: ${figures}.`;
  throw new Error(`Not flat: ${figures}.`);
}

export default async function (comm: Communicator, [seconds = "600", interval = "30"]: string[]) {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const samples: Sample[] = [];
  const startMs = performance.now();
  for (let seed = 1, lastTag = 0; samples.length * Number(interval) < Number(seconds); seed++) {
    const dice = new Dice(seed);
    const volume = dice.pick([2000, 30_000, 400_000]);
    const newTag = () => ++lastTag;
    const manners = { longestPauseMs: 1, closesAll: true, blockingOdds: dice.pick([0, 0.5, 1]) };
    const setting = { dice, size: comm.size, volume, newTag, ...manners };
    await new Composer()
      .sequence(setting, 0)(comm, player)
      .catch((cause) => {
        throw new Error(`seed ${seed}: ${cause.message}`, { cause });
      });
    const elapsed = await comm.allReduce((performance.now() - startMs) / 1000, "max");
    if (elapsed < (samples.length + 1) * Number(interval)) continue;
    const { heapsMiB, rssMiB } = await sample(comm, collectGarbage);
    samples.push({ heapsMiB, rssMiB });
    const heaps = heapsMiB.map((heap) => heap.toFixed(1)).join(" ");
    const line = `${elapsed.toFixed(0)} s, ${seed} programs: heaps ${heaps} MiB, RSS ${rssMiB.toFixed(0)} MiB`;
    if (comm.rank === 0) console.log(line);
  }
  if (comm.rank === 0) console.log(judge(samples));
}
