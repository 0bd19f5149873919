/** Jobs under real launchers. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jobPath, RANKWISE } from "../support/command.js";
import { KILLS, killAtRandom } from "../support/kill.js";
import { MPICH, NO_MPICH, NO_OPEN_MPI, NO_SLURM, OPEN_MPI, SLURM } from "./launchers.js";
import {
  expectAppsToAgree,
  expectSumsOfThreads,
  JOB,
  listenersOf,
  pidsOf,
  RUN,
  start,
} from "./support.js";

describe.each([
  { name: "MPICH", launcher: MPICH, absent: NO_MPICH, transport: "auto" },
  { name: "MPICH", launcher: MPICH, absent: NO_MPICH, transport: "mpi" },
  { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI, transport: "auto" },
  { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI, transport: "mpi" },
  { name: "Slurm", launcher: [SLURM, "srun", "--mpi=pmi2"], absent: NO_SLURM, transport: "auto" },
])("under $name with $transport", ({ launcher, absent, transport }) => {
  const run = (args: string[], ranks = 3) =>
    start([...launcher, "-n", `${ranks}`, ...RUN, "--transport", transport, ...args]).ended;

  it.skipIf(absent)("results are those of threads", async () => {
    await expectSumsOfThreads(run, 3);
    await expectAppsToAgree(run, 3);
  });

  const scenarios = [
    ["behaviour.ts", "everyCall", 3, true, /^all calls agree\n$/],
    ["behaviour.ts", "timersKeepFiring", 2, true, /^$/],
    ["behaviour.ts", "aBusyRankStillBuffers", 2, true, /^$/],
    ["faults.ts", "sendFirst", 2, true, /^(20000000 true\n){2}$/],
    ["faults.ts", "forgottenAwait", 2, true, /rank 0 returned with 1 unread message/],
    ["faults.ts", "otherLength", 2, false, /ERR_MISMATCH.*Float64Array\[200000\]/],
    ["faults.ts", "bothRoots", 2, false, /ERR_MISMATCH/],
    ["faults.ts", "exits", 2, false, /Rank 1 exited/],
  ] as const;
  // Over `auto` they use the transports that the tests of the command cover.
  it.skipIf(absent).each(transport === "mpi" ? scenarios : scenarios.slice(0, 1))(
    "%s %s ends as it does in other modes",
    async (job, scenario, ranks, succeeds, text) => {
      const { status, stdout, stderr } = await run([jobPath(job), scenario], ranks);
      expect(stdout + stderr).toMatch(text);
      expect(status === 0).toBe(succeeds);
    },
  );

  it.skipIf(absent).each([
    ["throwsWhileOthersSpin", /Rank 1 threw:\s+RangeError: out of luck/g],
    ["deadlocks", /ERR_DEADLOCK/g],
  ])("a job that %s ends, and says so once", async (scenario, report) => {
    const { status, stderr } = await run([JOB, scenario]);
    expect(stderr.match(report), stderr).toHaveLength(1);
    expect(status).toBeGreaterThan(0);
  });
});

// The launcher may be the first to report. MPICH's kills all ranks at once, and names any of them.
it.skipIf(NO_MPICH || NO_OPEN_MPI).each([
  { name: "MPICH", launcher: MPICH },
  { name: "Open MPI", launcher: OPEN_MPI },
])(
  "over the libmpi of $name, killing any rank at any moment ends the job with a report",
  { timeout: 100_000 * KILLS },
  ({ name, launcher }) =>
    killAtRandom(
      name,
      (ranks) => {
        const job = ["--transport", "mpi", jobPath("faults.ts"), "chatters"];
        return start([...launcher, "-n", `${ranks}`, ...RUN, ...job]);
      },
      ({ status, stdout, stderr }, rank) => {
        const report = new RegExp(`[Rr]ank ${rank} (is lost|with PID)|BAD TERMINATION`);
        expect(stdout + stderr).toMatch(report);
        expect(status).toBeGreaterThan(0);
      },
    ),
);

it.skipIf(NO_MPICH)(
  "a job on one host listens on loopback, and dies with its launcher",
  async () => {
    const job = start([...MPICH, "-n", "2", ...RUN, "--transport", "tcp", JOB, "spins"]);
    const pids = await pidsOf(job);
    const inside = ["nsenter", "-t", `${pids[0]}`, "-U", "-n", "--preserve-credentials"];
    expect(listenersOf(pids, inside)).toEqual(
      Array(3).fill(expect.stringMatching(/^127\.0\.0\.1:/)),
    );
    job.child.kill("SIGKILL");
    await job.ended;
  },
);

it.skipIf(NO_MPICH)("ranks end themselves when nothing of their launcher is left", async () => {
  const job = start([...MPICH, "-n", "2", ...RUN, JOB, "spins"]);
  const [pid] = await pidsOf(job);
  const proxy = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  job.child.kill("SIGSTOP");
  process.kill(proxy, "SIGKILL");
  job.child.kill("SIGKILL");
  expect((await job.ended).status).toBe(null);
});

it.skipIf(NO_MPICH)("a rank's child starts a job of its own", async () => {
  const outcome = await start([...MPICH, "-n", "2", ...RUN, JOB, "startsOwnJob", RANKWISE]).ended;
  expect(outcome).toMatchObject({ status: 0, stdout: "a job of its own, which inherited []\n" });
});

it.skipIf(NO_MPICH)("ranks give up on one that their launcher never starts", async () => {
  const job = start([...MPICH, "-n", "1", ...RUN, JOB, ":", "-n", "1", "sleep", "600"], {
    RANKWISE_DEADLINE_SECONDS: "3",
  });
  const { status, stderr } = await job.ended;
  expect(stderr).toMatch(/the launcher did not start every rank within 3 s/);
  expect(status).toBeGreaterThan(0);
});

it.skipIf(NO_SLURM)("srun with no PMI is told what to do, and runs no job", async () => {
  const outcome = await start([SLURM, "srun", "--mpi=none", "-n", "2", ...RUN, JOB, "count"]).ended;
  expect(outcome).toMatchObject({ status: 2, stdout: "" });
  expect(outcome.stderr).toMatch(/srun started 2 tasks.*srun --mpi=pmi2/);
});
