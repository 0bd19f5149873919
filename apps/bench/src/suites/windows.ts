/** One-sided calls beside Open MPI's with their flush, and the memory of a shared table. */
import { compilePeer, findMpi, underMpi } from "../peers/mpi.js";
import { rankwise } from "../programs.js";
import { judge, type Row, type Table, worstRatioOf } from "../report/results.js";
import { conduct, type Side } from "../turns/conductor.js";
import type { Player } from "../turns/orders.js";
import { compare } from "./compare.js";
import { findSides } from "./contest.js";
import type { Settings, Suite } from "./suite.js";

const ranks = 2;
const PASSES = 12;
const WARM_UP_PASSES = 4;

/** A label, the work, its bytes, and how many calls take a few ms. */
const CALLS = [
  ["put 8 B", "put", 8, 100_000],
  ["put 1 KiB", "put", 2 ** 10, 50_000],
  ["put 1 MiB", "put", 2 ** 20, 50],
  ["get 8 B", "get", 8, 100_000],
  ["get 1 KiB", "get", 2 ** 10, 50_000],
  ["get 1 MiB", "get", 2 ** 20, 50],
  ["fetchAdd Int32", "addInt32", 8, 100_000],
  ["fetchAdd BigInt64", "addInt64", 8, 100_000],
  ["fetchAdd Float64", "addDouble", 8, 100_000],
  ["accumulate 1 KiB", "accumulate", 2 ** 10, 2000],
  ["accumulate 1 MiB", "accumulate", 2 ** 20, 4],
] as const;

const TARGETS = [
  ["put and get of 8 B", /^(put|get) 8 B/],
  ["put and get of 1 KiB", /^(put|get) 1 KiB/],
  ["put and get of 1 MiB", /^(put|get) 1 MiB/],
  ["fetchAdd", /^fetchAdd/],
] as const;

function ours(mode: string): Side {
  const flags = ["-n", String(ranks), "--mode", mode];
  return { name: "Rankwise", ranks, commands: [rankwise(flags, "src/jobs/one-sided.ts", [])] };
}

function inC(): Side {
  const mpi = findMpi();
  const command = underMpi(mpi, { ranks }, [compilePeer(mpi, "one-sided")]);
  // Its fastest way within a host, which it does not choose unasked.
  const env = { ...command.env, OMPI_MCA_osc: "sm" };
  return { name: `${mpi.name} in C`, ranks, commands: [{ ...command, env }] };
}

async function takeTurns(players: Player[], rows: Row[], quick: boolean): Promise<void> {
  const lineUp = [...players.keys()];
  for (let pass = quick ? PASSES - 1 : 0; pass < PASSES; pass++, lineUp.reverse()) {
    for (const [c, [label, work, size, calls]] of CALLS.entries()) {
      const iterations = quick ? 2 : calls;
      const checksums = new Set<number>();
      for (const side of lineUp) {
        const [ms, checksum] = await players[side]({ work, size, iterations, stride: 1 });
        const samples = side === 0 ? rows[c].measured : rows[c].reference;
        if (pass >= WARM_UP_PASSES) samples?.push((1000 * ms) / iterations);
        checksums.add(checksum);
      }
      if (checksums.size > 1) throw new Error(`wrong data: ${label} gave ${[...checksums]}`);
    }
  }
}

async function oneSided(mode: string, { rounds, quick }: Settings): Promise<Table> {
  const { sides, notes } = findSides(() => ours(mode), inC);
  const rows = CALLS.map(([label]): Row => {
    return { label, unit: "µs", measured: [], reference: sides.length > 1 ? [] : undefined };
  });
  for (let round = 0; round < rounds; round++)
    await conduct(sides, (players) => takeTurns(players, rows, quick));
  return {
    title: `Blocking one-sided calls on 2 ${mode}`,
    sides: [sides[0].name, sides[1]?.name ?? "peer"],
    isContest: true,
    rows,
    verdicts: TARGETS.map(([name, labels]) => {
      const own = rows.filter(({ label }) => labels.test(label));
      return judge(name, worstRatioOf(own), "≤", 1.5);
    }),
    notes,
  };
}

function sharedTable(mode: string, { quick }: Settings): Table {
  const megabytes = quick ? 8 : 400;
  const job = (call: string) =>
    rankwise(["-n", "4", "--mode", mode], "src/jobs/share.ts", [call, megabytes]);
  const figures = [
    ["memory added", "copies"],
    ["time", "ms"],
  ] as const;
  // One round, since memory does not drift as speed does.
  const rows = compare(1, figures, [job("share"), job("broadcast")]);
  return {
    title: `A table of ${megabytes} MB on 4 ${mode}`,
    sides: ["share", "broadcast"],
    isContest: false,
    hasNoMean: true,
    rows,
    verdicts: [judge("copies added", rows[0].measured[0], "≤", 1.1)],
    notes: ["Memory is the ranks' proportional set size, once each has read the whole table."],
  };
}

export const ONE_SIDED: Suite = {
  name: "one-sided",
  summary: "A window's put, get, fetchAdd and accumulate, beside MPI's with their flush",
  run: async (settings) => [
    await oneSided("threads", settings),
    await oneSided("processes", settings),
  ],
};

export const SHARE: Suite = {
  name: "share",
  summary: "The memory that a table of 400 MB adds on 4 ranks, beside a broadcast",
  run: (settings) => ["threads", "processes"].map((mode) => sharedTable(mode, settings)),
};
