/** However a process was started, it joins one job, or says why it cannot. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RANKWISE } from "../support/command.js";
import { ISOLATE, MPICH, NO_MPICH, NO_OPEN_MPI, NO_SLURM, OPEN_MPI, SLURM } from "./launchers.js";
import {
  freeAddress,
  JOB,
  lacks,
  pidsOf,
  RUN,
  scratchFolder,
  start,
  variables,
} from "./support.js";

const COUNT = [...RUN, JOB, "count"];
const OVER_MPI = ["--transport", "mpi"];
const ONE_JOB = /lets each task join one job/;
/** Runs `rankwise run ARGS count` once for each of `runs`, in one task. */
const inTurn = (...runs: string[]) => [
  "sh",
  "-c",
  runs.map((flags) => `"$0" "$1" run ${flags} "$2" count`).join("; "),
  process.execPath,
  RANKWISE,
  JOB,
];

describe.skipIf(NO_MPICH)("mpiexec -pmi-port", () => {
  const launcher = [...MPICH, "-pmi-port", "-n", "2"];

  it("starts one job, and a second in the same tasks is told why it cannot be", async () => {
    const { status, stdout, stderr } = await start([...launcher, ...inTurn("", "")]).ended;
    expect(stdout.match(/total \d+/g)).toEqual(["total 3"]);
    expect(stderr).toMatch(ONE_JOB);
    expect(status).toBeGreaterThan(0);
  });

  it("starts one job over libmpi", async () => {
    const outcome = await start([...launcher, ...RUN, ...OVER_MPI, JOB, "count"]).ended;
    expect(outcome).toMatchObject({ status: 0, stdout: "total 3\n" });
  });

  it.skipIf(NO_OPEN_MPI)("refuses Open MPI's library", async () => {
    const { status, stdout, stderr } = await start(
      [...launcher, ...RUN, ...OVER_MPI, JOB, "count"],
      // Open MPI leaves files when it starts alone.
      { RANKWISE_LIBMPI: "libmpi.so.40", OMPI_MCA_orte_tmpdir_base: scratchFolder() },
    ).ended;
    expect(stderr).toMatch(/started at least 2 ranks, but libmpi.so.40 sees only this one/);
    expect(stdout).not.toContain("total");
    expect(status).toBeGreaterThan(0);
  });
});

describe("a second job in the same tasks is told why it cannot be", () => {
  it.for([
    { name: "MPICH", launcher: MPICH, absent: NO_MPICH, second: "" },
    { name: "MPICH's library", launcher: MPICH, absent: NO_MPICH, second: OVER_MPI.join(" ") },
    { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI, second: "" },
  ])("under $name", async ({ launcher, absent, second }, { skip }) => {
    skip(absent);
    const { stdout, stderr } = await start([...launcher, "-n", "2", ...inTurn("", second)]).ended;
    expect(stdout).toMatch(/^total 3\n/);
    expect(stderr).toMatch(ONE_JOB);
  });
});

it.skipIf(NO_SLURM)("one task of srun needs no libmpi, and may run many jobs", async () => {
  const both = 'srun --mpi=pmix -n 1 "$@" && srun --mpi=pmi2 -n 1 "$@"';
  const job = start([SLURM, "sh", "-c", both, "sh", ...inTurn("", "")], { RANKWISE_FFI: "0" });
  expect(await job.ended).toMatchObject({ status: 0, stdout: "total 1\n".repeat(4) });
});

// No PBS or LSF is at hand, so these set the variables that those give their tasks.
describe("in a scheduler's allocation", () => {
  it.each([
    [{ PBS_TASKNUM: "00000002", PBS_NODENUM: "0" }, /pbsdsh .*PBS_TASKNUM=00000002.*mpiexec/],
    [{ PBS_TASKNUM: "1", PBS_VNODENUM: "3" }, /pbsdsh .*PBS_VNODENUM=3/],
    [{ LSF_PM_TASKID: "1", LSB_DJOB_NUMPROC: "4" }, /blaunch .*LSF_PM_TASKID=1.*give -n/],
    [{ PMI_PORT: "nowhere", PMI_ID: "0" }, /PMI_PORT must be "host:port"/],
  ])("a task with %j is refused", async (env, reason) => {
    const outcome = await start(COUNT, env).ended;
    expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });
  });

  it("the job's own script starts a job", async () => {
    const script = { PBS_TASKNUM: "1", PBS_NODENUM: "0", PBS_VNODENUM: "0", LSB_DJOB_NUMPROC: "4" };
    const outcome = await start(["taskset", "-c", firstCore(), ...COUNT], script).ended;
    expect(outcome).toEqual({ status: 0, stdout: "total 1\n", stderr: "" });
  });

  it.skipIf(NO_MPICH).each([
    [{ PMIX_RANK: "0", JSM_NAMESPACE_SIZE: "4" }, 1, /started 4 ranks, but .* only this one/],
    [{ PALS_RANKID: "2" }, 1, /started at least 3 ranks, but .* only this one/],
    [{ PMIX_RANK: "0" }, 0, /libmpi sees only this rank, and the launcher does not say how many/],
  ])("a libmpi that starts alone under %j is reported", async (env, status, reason) => {
    const job = start([...ISOLATE, ...COUNT], { ...env, RANKWISE_LIBMPI: "libmpich.so.12" });
    expect(await job.ended).toMatchObject({ status, stderr: expect.stringMatching(reason) });
  });
});

function firstCore(): string {
  return /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1] ?? "0";
}

it.for([
  { name: "MPICH", launcher: MPICH, absent: NO_MPICH },
  { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI },
])(
  "over the libmpi of $name, traps throw, SIGHUP ends a rank, and a pipe gets no colours",
  async ({ launcher, absent }, { skip }) => {
    skip(absent);
    const colourful = ["env", "-u", "NO_COLOR", "-u", "CI", "TERM=xterm-256color"];
    const job = [...colourful, ...RUN, ...OVER_MPI, JOB, "isOrdinaryNode"];
    const { status, stdout, stderr } = await start([...launcher, "-n", "2", ...job]).ended;
    expect(stdout, stderr).toMatch(/^\[ 'RuntimeError', 'RuntimeError' \] 2\nfalse\n/);
    expect(stdout).not.toContain("swallowed");
    expect(status).toBeGreaterThan(0);
  },
);

describe.skipIf(lacks("unshare -r --pid --fork --mount-proc true"))("as process 1", () => {
  const CONTAINER = ["unshare", "-r", "--pid", "--fork", "--mount-proc", "--kill-child"];
  const pairOf = async (scenario: string, env?: Record<string, string>) => {
    const coordinator = await freeAddress();
    return [0, 1].map((rank) =>
      start([...CONTAINER, ...RUN, JOB, scenario], { ...variables(rank, 2, coordinator), ...env }),
    );
  };

  it("a rank that computes ends on SIGTERM, and without FFI the other ends itself", async () => {
    const [first, second] = await pairOf("spins", { RANKWISE_FFI: "0" });
    await pidsOf(first);
    const { pid } = second.child;
    process.kill(Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")), "SIGTERM");
    expect((await second.ended).status).toBe(143);
    const { status, stderr } = await first.ended;
    expect(stderr).toMatch(/Rank 1 is lost/);
    expect(status).toBeGreaterThan(0);
  });
});
