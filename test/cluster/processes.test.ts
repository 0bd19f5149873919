/** Jobs whose ranks are child processes of the command. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startGroup } from "@rankwise/runtime";
import { describe, expect, it } from "vitest";
import { rankwise } from "../support/command.js";
import {
  expectAppsToAgree,
  expectSumsOfThreads,
  JOB,
  lacks,
  listenersOf,
  pidsOf,
  RUN,
  scratchFolder,
  start,
  successOf,
} from "./support.js";

const NO_FFI = { RANKWISE_FFI: "0" };
const onLinux = process.platform === "linux";
const processes = (size: number, args: string[], env?: Record<string, string>) =>
  start([...RUN, "-n", `${size}`, "--mode", "processes", ...args], env);

describe("results", () => {
  it.each([
    { name: "auto", flags: [] },
    { name: "tcp", flags: ["--transport", "tcp"] },
    { name: "TLS", flags: ["--transport", "tcp", "--tls"] },
    { name: "no FFI", flags: [], env: NO_FFI },
  ])("are those of threads with $name", async ({ flags, env }) => {
    const run = (args: string[]) => processes(3, [...flags, ...args], env).ended;
    await expectSumsOfThreads(run, 3);
    await expectAppsToAgree(run, 3);
  });

  it("come from 64 processes", async () => {
    // Other test files run meanwhile, and must not starve.
    const job = start(["nice", "-n", "6", ...RUN, "-n", "64", "--mode", "processes", JOB, "count"]);
    expect((await successOf([job])).stdout).toBe("total 2080\n");
  });

  it("may be longer than one piece of a control message", async () => {
    const group = await startGroup(JOB, { ranks: 1, mode: "processes" });
    const [bytes] = await group.call("bytes", 40e6).finally(() => group.close());
    expect(Buffer.alloc(40e6, 7).equals(bytes as Uint8Array)).toBe(true);
  });
});

describe("a rank that dies", () => {
  it("is named with its signal", async () => {
    const job = processes(3, [JOB, "chatters"]);
    process.kill((await pidsOf(job))[2], "SIGTERM");
    expect(await job.ended).toMatchObject({
      status: 1,
      stderr: "rankwise: ERR_PEER_LOST: Rank 2 is lost: it was killed by SIGTERM\n",
    });
  });

  it("is named when it ran out of heap", async () => {
    const flags = ["--max-old-space-size=64", ...RUN.slice(1), "-n", "2", "--mode", "processes"];
    const noCoreFile = ["sh", "-c", 'ulimit -c 0 && exec "$@"', "sh", process.execPath];
    const { status, stderr } = await start([...noCoreFile, ...flags, JOB, "exhaustsHeap"]).ended;
    expect(stderr).toMatch(/heap out of memory.*Rank 1 is lost: it was killed by SIGABRT\n$/s);
    expect(status).toBe(1);
  });

  it("loses no line, even into a slow pipe", async () => {
    const count = 4000;
    const job = processes(2, [JOB, "printsAndCrashes", `${count}`]);
    job.child.stdout?.pause();
    await sleep(2000);
    job.child.stdout?.resume();
    const { status, stdout } = await job.ended;
    for (const rank of [0, 1]) {
      expect(stdout.split("\n").filter((line) => line.startsWith(`${rank} `))).toEqual([
        ...Array.from({ length: count }, (_, line) => `${rank} ${line} ${"x".repeat(200)}`),
        `${rank} child`,
        ...(rank === 0 ? ["0 last"] : []),
      ]);
    }
    expect(status).toBe(1);
  });
});

describe("the deadline", () => {
  const env = { RANKWISE_DEADLINE_SECONDS: "3" };

  it("names a frozen rank", async () => {
    const job = processes(2, [JOB, "chatters"], env);
    process.kill((await pidsOf(job))[1], "SIGSTOP");
    const { status, stderr } = await job.ended;
    expect(stderr).toMatch(/Rank 1 is lost: its process was frozen for 3 s/);
    expect(status).toBe(1);
  });

  it("spares a rank that computes", async () => {
    const { stdout } = await successOf([processes(2, [JOB, "computes", "5"], env)]);
    expect(stdout).toBe("total 3\n");
  });
});

describe("what is left", () => {
  it.each([
    ["SIGINT", 130],
    ["SIGKILL", null],
  ] as const)("is no rank, though each blocks its thread, after %s", async (signal, status) => {
    const job = processes(2, [JOB, "spins"]);
    const ranks = await pidsOf(job);
    // As a terminal does, with the launcher last.
    if (signal === "SIGINT") for (const pid of ranks) process.kill(pid, signal);
    job.child.kill(signal);
    expect(await job.ended).toMatchObject({ status, stderr: "" });
  });

  it("may be a rank's own child, which does not hold the job open", async () => {
    const { stdout } = await successOf([processes(1, [JOB, "leavesChild"])]);
    expect(process.kill(Number(/child (\d+)/.exec(stdout)?.[1]), "SIGKILL")).toBe(true);
  });

  it.skipIf(!onLinux || lacks("command -v ss"))(
    "is nothing of jobs that ran side by side, on loopback, among strangers",
    async () => {
      const gate = join(scratchFolder(), "go");
      const jobs = ["shm", "tcp", "tcp"].map((transport) =>
        processes(2, ["--transport", transport, JOB, "waitsForFile", gate]),
      );
      const [shm, ...tcp] = await Promise.all(jobs.map(pidsOf));
      expect(listenersOf([...shm, ...jobs.map(({ child }) => child.pid as number)])).toEqual([]);
      expect(readFileSync(`/proc/${shm[0]}/maps`, "utf8")).toContain("/memfd:rankwise:");
      expect(readdirSync("/dev/shm").filter((name) => /rankwise/.test(name))).toEqual([]);
      const addresses = listenersOf(tcp.flat());
      expect(addresses).toEqual(Array(4).fill(expect.stringMatching(/^127\.0\.0\.1:/)));
      for (const pid of tcp.flat()) {
        const visible = ["cmdline", "environ"].map((file) => readFileSync(`/proc/${pid}/${file}`));
        expect(String(visible[0])).toMatch(/rank-process\.cjs\0$/);
        expect(String(visible[1])).not.toContain("RANKWISE_TOKEN");
      }
      for (const address of addresses) {
        const stranger = connect(Number(address.split(":")[1]), "127.0.0.1").on("error", () => {});
        stranger.resume().write("GET / HTTP/1.0\r\n\r\n");
        await new Promise((resolve) => stranger.on("close", resolve));
      }
      writeFileSync(gate, "");
      for (const job of jobs) expect((await successOf([job])).stdout).toContain("total 3\n");
    },
  );
});

describe("the command", () => {
  it("says why it cannot have the shared memory that was asked for", async () => {
    const { status, stderr } = await processes(2, ["--transport", "shm", JOB], NO_FFI).ended;
    expect(stderr).toMatch(/the shm transport cannot be had.*RANKWISE_FFI=0/);
    expect(status).toBe(1);
  });

  it.each([
    [["--transport", "mpi", "-n", "2"], {}, /refuses -n/],
    [["--transport", "mpi"], {}, /needs an MPI launcher/],
    [["--transport", "mpi", "--tls"], { OMPI_COMM_WORLD_SIZE: "2" }, /libmpi cannot encrypt/],
    [["--transport", "tcp", "--mode", "threads"], {}, /joins processes/],
    [[], { RANKWISE_TLS: "yes" }, /RANKWISE_TLS must be 0 or 1/],
    [[], { RANKWISE_RANK: "0", RANKWISE_SIZE: "2" }, /RANKWISE_COORDINATOR and RANKWISE_TOKEN/],
    [[], { PMI_FD: "900", PMI_RANK: "0", PMI_SIZE: "2" }, /PMI_FD=900.*npx/],
    [[], { SLURM_STEP_NUM_TASKS: "4" }, /srun started 4 tasks.*--mpi=pmi2/],
  ])("refuses %j with %j", async (flags, env, reason) => {
    const { status, stderr } = await rankwise(["run", ...flags, JOB], env);
    expect(stderr).toMatch(reason);
    expect(status).toBe(2);
  });

  it.skipIf(!onLinux)("has a doctor, who says how to get what is missing", async () => {
    const well = await rankwise(["doctor"]);
    expect(well.stdout).toMatch(/^ok +cores +[1-9]\d* usable.*^ok +shared memory/ms);
    const ill = await rankwise(["doctor"], { ...NO_FFI, PATH: "" });
    expect(ill.stdout).toMatch(/^no +FFI +RANKWISE_FFI=0.*\n +On Linux, install/m);
    expect(ill.stdout).toMatch(/^no +shared memory.*^no +libmpi.*^no +launchers/ms);
    expect([well.status, ill.status]).toEqual([0, 0]);
  });
});
