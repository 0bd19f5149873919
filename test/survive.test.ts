/** What users see of `--survive`, `shrink` and `agree`. */
import { launch } from "@rankwise/runtime";
import { describe, expect, it } from "vitest";
import { MPICH, NO_MPICH, NO_OPEN_MPI, NO_SLURM, OPEN_MPI, SLURM } from "./cluster/launchers.js";
import { endOf, freeAddress, RUN, start, variables } from "./cluster/support.js";
import { jobPath } from "./support/command.js";

const JOB = jobPath("survivors.mjs");
const run = (args: string[], env?: Record<string, string>) =>
  start([...RUN, "-n", "3", "--survive", JOB, ...args], env).ended;
const WITHOUT_1 = "ERR_PEER_LOST 1 false leaves 0,2\n".repeat(2);

it("a job outlives a rank that exits, whatever its code", async () => {
  expect(await run(["exits", "1"])).toEqual({
    status: 0,
    stdout: WITHOUT_1,
    stderr: "rankwise: rank 1 is lost: it exited with code 3. The job goes on with 2 ranks.\n",
  });
});

it("a frozen rank is killed at the deadline, and outlived", async () => {
  const { status, stdout, stderr } = await run(["freezes", "1"], {
    RANKWISE_DEADLINE_SECONDS: "6",
  });
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: WITHOUT_1 });
  expect(stderr).toMatch(/rank 1 is lost: .* 6 s/);
});

it("a rank that waits on a sound communicator for one that is recovering is freed", async () => {
  expect(await run(["strands"])).toMatchObject({
    status: 0,
    stdout: "ERR_PEER_LOST 2 leaves 0,1\n".repeat(2),
  });
});

it.each([
  ["throwsLater", /Rank 1 threw:\s+RangeError: out of luck/],
  ["ignoresTheLoss", /ERR_PEER_LOST.*rank 0 is lost/s],
  ["deadlocksLater", /ERR_DEADLOCK.*recv\(.*tag: 7/s],
])("a job that %s still fails", async (scenario, report) => {
  const { status, stderr } = await run([scenario, "0"]);
  expect(stderr).toMatch(report);
  expect(status).toBe(1);
});

it("launch gives undefined as the result of a lost rank", async () => {
  const results = await launch(JOB, { ranks: 3, survive: true, args: ["killed", "0"] });
  expect(results).toEqual([undefined, 1, 2]);
});

it("threads can agree and shrink, and a bad call fails on all of them", async () => {
  expect(await start([...RUN, "-n", "3", JOB, "losesNobody"]).ended).toEqual({
    status: 0,
    stdout: "true false ERR_INVALID_ARGUMENT ERR_MISMATCH 0,1,2\n".repeat(3),
    stderr: "",
  });
});

it.each([
  [["-n", "2", "--mode", "threads"], /only processes can survive each other/],
  [["--restarts", "1"], /--survive and --restarts go together only with -n/],
])("--survive refuses %j", async (flags, reason) => {
  const env = variables(0, 2, await freeAddress());
  const { status, stderr } = await start([...RUN, "--survive", ...flags, JOB], env).ended;
  expect(stderr).toMatch(reason);
  expect(status).toBe(2);
});

describe("ranks that are started one by one", () => {
  async function lose(victim: number) {
    const coordinator = await freeAddress();
    const command = [...RUN, "--survive", JOB, "killed", `${victim}`];
    return endOf([0, 1, 2].map((rank) => start(command, variables(rank, 3, coordinator))));
  }

  it("outlive rank 1", async () => {
    const outcomes = await lose(1);
    expect(outcomes.map(({ status }) => status)).toEqual([0, null, 0]);
    expect(outcomes.map(({ stdout }) => stdout).join("")).toBe(WITHOUT_1);
  });

  it("say why they cannot outlive rank 0", async () => {
    for (const { status, stderr } of (await lose(0)).slice(1)) {
      expect(stderr).toMatch(/has lost rank 0.*--survive covers rank 0 only where/);
      expect(status).toBe(1);
    }
  });
});

describe("under a launcher", () => {
  const runUnder = (launcher: string[], args: string[]) =>
    start([...launcher, "-n", "3", ...RUN, "--survive", ...args]).ended;

  describe.each([
    { name: "MPICH", launcher: MPICH, absent: NO_MPICH },
    { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI },
    { name: "Slurm", launcher: [SLURM, "srun", "--mpi=pmi2", "-K"], absent: NO_SLURM },
  ])("of $name", ({ launcher, absent }) => {
    it.skipIf(absent)("a job outlives a rank that is killed", async () => {
      const { status, stdout, stderr } = await runUnder(launcher, [JOB, "killed", "1"]);
      expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: WITHOUT_1 });
    });
  });

  it.skipIf(NO_MPICH)("a job that fails after a loss has a status", async () => {
    const { status, stderr } = await runUnder(MPICH, [JOB, "throwsLater", "1"]);
    expect(stderr).toMatch(/Rank 0 threw:\s+RangeError: out of luck/);
    expect(status).toBe(1);
  });

  it.skipIf(NO_MPICH)("--transport mpi is refused", async () => {
    const { status, stderr } = await runUnder(MPICH, ["--transport", "mpi", JOB]);
    expect(stderr).toContain("libmpi cannot outlive a rank");
    expect(status).toBe(2);
  });
});
