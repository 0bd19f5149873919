/** Pipelining and sections in simulated time, which only links take; and large sections in real time. */
import { broadcast } from "@rankwise/broadcast";
import { type Context, createContext } from "@rankwise/channel";
import { openSection } from "@rankwise/multicast-reduction";
import { SimulatedNetwork, type SimulatedNetworkOptions } from "@rankwise/transport/testing";
import { MIB, showBytes } from "../cells/cell.js";
import { check, EACH_ELEMENT, write } from "../cells/payload.js";
import { rankwise } from "../programs.js";
import { judge, ratioOf, speedUpOf, type Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { compare } from "./compare.js";
import type { Settings, Suite } from "./suite.js";

const LINK = { bytesPerMs: 1.25e6, latencyMs: 0.005, jitterMs: 0 };
const LINK_NOTE = "Simulated time: each link carries 10 Gbit/s, with 5 µs of latency.";

class Cluster {
  readonly network: SimulatedNetwork;
  private readonly contexts: Context[];

  constructor(options: SimulatedNetworkOptions) {
    const hosts = Array.from({ length: options.size }, (_, rank) => rank);
    this.network = new SimulatedNetwork({ ...LINK, hosts, ...options });
    this.contexts = this.network.transports.map((transport) => createContext(transport));
  }

  onEach<T>(work: (context: Context) => Promise<T>): Promise<T[]> {
    return this.network.run(Promise.all(this.contexts.map(work)));
  }

  async timeMs(work: (context: Context) => Promise<unknown>): Promise<number> {
    const startMs = this.network.nowMs;
    await this.onEach(work);
    return this.network.nowMs - startMs;
  }
}

function payloadOf(bytes: number): Float64Array {
  const payload = new Float64Array(bytes / 8);
  write(payload, EACH_ELEMENT, 1);
  return payload;
}

async function chainBroadcast(bytes: number): Promise<Table> {
  const ms = await new Cluster({ size: 16 }).timeMs(async (context) => {
    const value = context.rank === 0 ? payloadOf(bytes) : undefined;
    check(await broadcast(context, value, { topology: "linear" }), EACH_ELEMENT, 1, 1);
  });
  const reference = [bytes / LINK.bytesPerMs];
  const row = { label: showBytes(bytes), unit: "ms", measured: [ms], reference };
  return {
    title: "Simulated: a broadcast down a chain of 16 ranks",
    sides: ["the chain", "one link"],
    isContest: false,
    rows: [row],
    verdicts: [judge("ratio", ratioOf(row)?.median, "≤", 1.3)],
    notes: [LINK_NOTE],
  };
}

async function reductionMs(bytes: number, fragmentBytes: number | undefined): Promise<number> {
  const size = 15;
  const cluster = new Cluster({ size });
  const sections = await cluster.onEach((context) =>
    openSection<never, Float64Array>(context, {
      members: [context.rank],
      branching: 2,
      fragmentBytes,
    }),
  );
  const payload = payloadOf(bytes);
  const ms = await cluster.timeMs(async ({ rank }) => {
    await sections[rank].contribute(rank, payload, "sum");
    if (rank === 0) check(await sections[0].result(0), EACH_ELEMENT, size, size);
  });
  await cluster.onEach(({ rank }) => sections[rank].close());
  return ms;
}

async function fragmentedReduction(bytes: number): Promise<Table> {
  const measured = [await reductionMs(bytes, undefined)];
  const reference = [await reductionMs(bytes, bytes)];
  const row = { label: showBytes(bytes), unit: "ms", measured, reference };
  return {
    title: "Simulated: a section's sum over 15 ranks, branching 2",
    sides: ["in fragments", "whole"],
    isContest: false,
    rows: [row],
    verdicts: [judge("times as fast", speedUpOf(row), "≥", 1.5)],
    notes: [LINK_NOTE],
  };
}

async function framesToOutsiders(): Promise<Table> {
  const [size, rounds] = [16, 10];
  const isInside = (rank: number): boolean => rank % 3 === 0;
  const frames = { inside: 0, outside: 0 };
  const cluster = new Cluster({
    size,
    onFrame: (_, to) => frames[isInside(to) ? "inside" : "outside"]++,
  });
  const sections = await cluster.onEach(async (context) => {
    const section = await openSection<number, number>(context, {
      members: isInside(context.rank) ? [context.rank] : [],
      onMulticast: (member, round): Promise<void> => section.contribute(member, round, "max"),
    });
    return section;
  });
  await cluster.network.drain();
  frames.inside = frames.outside = 0;
  await cluster.onEach(async ({ rank }) => {
    for (let round = 0; round < rounds && rank === 0; round++) {
      await sections[0].multicast(round);
      if ((await sections[0].result(round)) !== round) throw new Error(`round ${round} is wrong`);
    }
  });
  await cluster.network.drain();
  const { inside, outside } = frames;
  await cluster.onEach(({ rank }) => sections[rank].close());
  return {
    title: `Simulated: ${rounds} multicasts and reductions in a section on every third of ${size} ranks`,
    sides: ["received between set-up and close", ""],
    isContest: false,
    rows: [
      { label: "ranks inside", unit: "frames", measured: [inside] },
      { label: "ranks outside", unit: "frames", measured: [outside] },
    ],
    verdicts: [judge("frames to ranks outside", outside, "≤", 0)],
  };
}

function bySectionSize({ rounds, quick }: Settings): Table {
  const count = quick ? 1000 : 10_000;
  const job = (members: number) => rankwise(["-n", "2"], "src/jobs/section.ts", [members]);
  const rows = compare(rounds, [["open, 5 rounds, close", "ms"]], [job(10 * count), job(count)]);
  return {
    title: "In real time, on 2 threads: a section of ten times the members",
    sides: [`${showNumber(10 * count)} members`, `${showNumber(count)} members`],
    isContest: false,
    rows,
    verdicts: [judge("ratio", ratioOf(rows[0])?.median, "≤", 12)],
  };
}

export const SIMULATED: Suite = {
  name: "simulated",
  summary: "Pipelining and sections on a simulated network, and large sections on threads",
  run: async (settings) => [
    await chainBroadcast((settings.quick ? 1 : 64) * MIB),
    await fragmentedReduction((settings.quick ? 1 : 16) * MIB),
    await framesToOutsiders(),
    bySectionSize(settings),
  ],
};
