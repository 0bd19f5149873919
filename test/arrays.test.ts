/** Flat collectives, graphs, fields and shared files. RANKWISE_TEST_ROUNDS runs more, in more jobs. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator } from "@rankwise/runtime";
import { describe, expect, expectTypeOf, it } from "vitest";
import { overrideSelection } from "../packages/collectives/src/selection.js";
import { seededRandom } from "../packages/transport/src/testing/random.js";
import { flatCollectives } from "./array-cases.js";
import {
  freeAddress,
  lacks,
  RUN,
  scratchFolder,
  start,
  successOf,
  variables,
} from "./cluster/support.js";
import { lacksHosts, startOnTwoHosts } from "./cluster/two-hosts.js";
import { jobPath, MODES, rankwise } from "./support/command.js";
import { simulate } from "./support/simulate.js";

const { RANKWISE_TEST_ROUNDS: LONG } = process.env;
const SIZES = [1, 2, 3, 4, 7];
const argsIn = (folder: string) => [jobPath("arrays.ts"), folder, LONG ?? "4"];
const agreeing = (ranks: number) =>
  SIZES.flatMap((size) => (size <= ranks ? `${size} agree\n` : [])).join("");

describe.each(LONG ? MODES : MODES.slice(0, 3))("on $name", ({ flags, env }) => {
  it.each(LONG ? SIZES : [7])("%i ranks agree with serial computations", async (ranks) => {
    const folder = scratchFolder();
    const outcome = await rankwise(["run", "-n", `${ranks}`, ...flags, ...argsIn(folder)], env);
    expect(outcome).toEqual({ status: 0, stdout: agreeing(ranks), stderr: "" });
    expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
  });
});

it.skipIf(lacksHosts())("ranks on two hosts agree with serial computations", async () => {
  const hosts = LONG ? [0, 0, 0, 0, 1, 1, 1] : [0, 0, 1, 1];
  const { stdout } = await successOf(await startOnTwoHosts(hosts, argsIn(scratchFolder())));
  expect(stdout).toBe(agreeing(hosts.length));
});

it("flat collectives agree when values travel in bundles", () =>
  simulate({ size: 5, forms: "promised" }, async (comm: Communicator) => {
    overrideSelection(coreOf(comm), { movement: () => "bundled" });
    // A simulated rank cannot block.
    const awaiting = Object.create(comm, { sync: { value: comm } });
    for (let seed = 0; seed < 12; seed++) await flatCollectives(awaiting, seededRandom(seed));
  }));

it("finding a graph's sources costs each rank a logarithmic number of messages", async () => {
  const size = 128;
  const counts = await simulate({ size, forms: "promised" }, async (comm: Communicator) => {
    const ring = await comm.graph({ targets: [(comm.rank + 37) % size] });
    expect(ring.sources).toEqual([(comm.rank + size - 37) % size]);
    return comm.stats().messagesSent;
  });
  expect(Math.min(...counts)).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(3 * Math.log2(size));
});

describe.skipIf(lacks("unshare -m mount -t tmpfs none /tmp"))("on a file system of its own", () => {
  const mounting = (folder: string, then: string) => [
    ...["unshare", "-m", "sh", "-c"],
    `mount -t tmpfs -o size=1m none "$0" && ${then}`,
    folder,
  ];

  it("a rank makes every call fail on all, and say why", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "old.npy"), "old");
    const coordinator = await freeAddress();
    const job = [...RUN, "--transport", "tcp", jobPath("save-or-load.ts"), folder];
    const ranks = [job, [...mounting(folder, 'exec "$@"'), ...job]].map((command, rank) =>
      start(command, variables(rank, 2, coordinator)),
    );
    expect((await successOf(ranks)).stdout).toContain("left: old.npy\n");
    for (const { outcome } of ranks) {
      const said = /^ERR_MISMATCH .*rank 1 and rank 0 do not see the same file at .*old\.npy/gm;
      expect(outcome.stdout.match(said), outcome.stdout).toHaveLength(3);
    }
    expect(readFileSync(join(folder, "old.npy"), "utf8")).toBe("old");
  });

  it("a full disk keeps the old file, and nothing else", async () => {
    const folder = scratchFolder();
    const script = 'echo old > "$0/old.npy" && "$@" && cat "$0/old.npy"';
    const job = [...RUN, "-n", "3", jobPath("save-or-load.ts"), folder];
    const { stdout } = await start([...mounting(folder, script), ...job]).ended;
    expect(stdout.match(/^ERR_LIMIT .*cannot write .*old\.npy: ENOSPC/gm), stdout).toHaveLength(6);
    expect(stdout).toContain("left: old.npy\n");
    expect(stdout).toMatch(/\nold\n$/);
  });
});

it("infers result types", () => {
  const calls = async (comm: Communicator, ints: Int32Array, floats: Float32Array) => {
    const grid = await comm.cartesian({ dims: [0] });
    return {
      pieces: await comm.allToAll(ints, { counts: [1] }),
      piece: await comm.scatter(comm.rank === 0 ? floats : undefined),
      elements: comm.sync.allGather(1, { into: ints }),
      atRoot: await comm.gather(1, { into: floats }),
      neighbors: (await comm.graph({ targets: [] })).sync.neighborAllGather("a" as string),
      halo: grid.block(Int8Array, { shape: [4], halo: 2 }).halo,
      halos: grid.block(Int8Array, { shape: [4], halo: [2] }).halo,
    };
  };
  expectTypeOf(calls).returns.resolves.toEqualTypeOf<{
    pieces: { data: Int32Array; counts: number[] };
    piece: Float32Array;
    elements: Int32Array;
    atRoot: Float32Array | undefined;
    neighbors: string[];
    halo: number;
    halos: readonly number[];
  }>();
});
