/** Ranks that something else started behave as those of `rankwise run -n` do. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MPICH, NO_MPICH, NO_OPEN_MPI, OPEN_MPI } from "./launchers.js";
import {
  BLOCKING_JOB,
  endOf,
  expectBlockedDeadlock,
  freeAddress,
  JOB,
  RUN,
  scratchFolder,
  start,
  variables,
} from "./support.js";

const OVER_MPI = [...RUN, "--transport", "mpi"];

async function runByVariables(size: number, args: string[]) {
  const coordinator = await freeAddress();
  const ranks = [...Array(size).keys()];
  return endOf(ranks.map((rank) => start([...RUN, ...args], variables(rank, size, coordinator))));
}

describe("the status", () => {
  it("of every rank is the exitCode of the lowest that has one", async () => {
    const outcomes = await runByVariables(3, [JOB, "setsExitCode"]);
    expect(outcomes).toEqual(
      ["the listener finished\n", "", ""].map((stdout) => ({ status: 3, stdout, stderr: "" })),
    );
  });

  it.for([
    { name: "MPICH", launcher: MPICH, absent: NO_MPICH },
    { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI },
  ])("of $name is the one that abort asks for", async ({ launcher, absent }, { skip }) => {
    skip(absent);
    const outcome = await start([...launcher, "-n", "2", ...RUN, JOB, "abortsWithStatus"]).ended;
    expect(outcome).toMatchObject({ status: 7, stderr: expect.stringMatching(/enough/) });
  });
});

describe.each([
  { name: "MPICH", launcher: MPICH, absent: NO_MPICH },
  { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI },
])("blocking calls over the libmpi of $name", ({ launcher, absent }) => {
  const run = (size: number, ...args: string[]) =>
    start([...launcher, "-n", `${size}`, ...OVER_MPI, BLOCKING_JOB, ...args]).ended;

  it.skipIf(absent)("give right results, and the job ends in good order", async () => {
    expect(await run(2)).toMatchObject({ status: 0, stdout: "2 ranks agree\n" });
  });

  it.skipIf(absent)("are covered by the deadlock proof", async () => {
    expectBlockedDeadlock(await run(3, "deadlocks"), 3);
  });
});

it.skipIf(NO_MPICH)("over libmpi, a signal that cannot fire hides no deadlock", async () => {
  const job = start([...MPICH, "-n", "2", ...OVER_MPI, JOB, "deadlocksWithSignal"]);
  expect((await job.ended).stderr).toMatch(/ERR_DEADLOCK/);
});

it.for([
  { name: "MPICH", launcher: MPICH, absent: NO_MPICH },
  { name: "Open MPI", launcher: OPEN_MPI, absent: NO_OPEN_MPI },
])(
  "under $name, ranks get Node's flags, and rank 0 the input",
  async ({ launcher, absent }, { skip }) => {
    skip(absent);
    const flags = ["--heap", "64", "--node-option=--expose-gc", "--inspect=0"];
    const job = [...launcher, "-n", "2", ...RUN, ...flags, JOB, "describesNode", "--it's"];
    const { status, stdout, stderr } = await start(["sh", "-c", 'echo text | "$@"', "sh", ...job])
      .ended;
    expect(status, stderr).toBe(0);
    const each = { argument: "--it's", hasGc: true, hasSmallHeap: true, listens: true };
    expect(JSON.parse(stdout)).toEqual(["text\n", ""].map((input) => ({ ...each, input })));
  },
);

it.skipIf(NO_MPICH)("a job that fails leaves the profile of a rank that never stops", async () => {
  const folder = scratchFolder();
  const job = [...OVER_MPI, `--cpu-prof=${folder}`, JOB, "throwsWhileOthersSpin"];
  const { stderr } = await start([...MPICH, "-n", "2", ...job]).ended;
  expect(stderr).toMatch(/out of luck/);
  const [spinner, thrower] = [0, 1].map((rank) =>
    readFileSync(join(folder, `rank-${rank}.cpuprofile`), "utf8"),
  );
  expect(spinner).toContain('"functionName":"throwsWhileOthersSpin"');
  expect(JSON.parse(thrower)).toHaveProperty("samples");
});
