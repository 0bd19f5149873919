/** `--grace`, `comm.stopping` and `--restarts`, with real signals. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, startGroup } from "@rankwise/runtime";
import { describe, expect, it } from "vitest";
import { MPICH, NO_MPICH, NO_OPEN_MPI, OPEN_MPI } from "./cluster/launchers.js";
import {
  endOf,
  freeAddress,
  pidsOf,
  RUN,
  scratchFolder,
  start,
  variables,
} from "./cluster/support.js";
import { jobPath } from "./support/command.js";

const JOB = jobPath("stopping.mjs");
const GRACE = ["--grace", "90"];
const PROCESSES = ["--mode", "processes"];
const run = (flags: string[], ...args: string[]) =>
  start([...RUN, "-n", "2", ...flags, JOB, ...args]);
const counter = () => join(scratchFolder(), "attempts");

describe("a job with a grace", () => {
  it.each([
    ["SIGUSR1", 138, "the launcher", []],
    ["SIGUSR2", 140, "one rank", PROCESSES],
    ["SIGTERM", 143, "every process", ["--transport", "tcp"]],
  ])("sees %s, and ends with %i, when that reaches %s", async (signal, status, whom, flags) => {
    const job = run([...GRACE, "--restarts", "1", ...flags], "blocks");
    const [launcher, pids] = [job.child.pid as number, await pidsOf(job)];
    const targets = { "the launcher": [launcher], "one rank": [pids[1]] }[whom];
    for (const pid of targets ?? [...pids, launcher]) process.kill(pid, signal);
    expect(await job.ended).toMatchObject({ status, stderr: "" });
    expect(job.outcome.stdout).toContain(`2 ranks stopped by ${signal}\n`);
  });

  it("may wait for its signal without that being a deadlock, which is still found", async () => {
    const job = run(GRACE, "waits");
    await pidsOf(job);
    expect((await run(GRACE, "deadlocks").ended).stderr).toContain("ERR_DEADLOCK");
    await sleep(300);
    job.child.kill("SIGINT");
    expect(await job.ended).toMatchObject({ status: 130, stderr: "" });
    expect(job.outcome.stdout).toMatch(/ERR_ABORTED\n$/);
  });

  it("is ended when the grace runs out, and says so", async () => {
    const job = run(["--grace", "0.1"], "ignores");
    await pidsOf(job);
    job.child.kill("SIGTERM");
    const { status, stderr } = await job.ended;
    expect(stderr).toContain(
      "stopped by SIGTERM, and the job did not end within its grace of 0.1 s",
    );
    expect(status).toBe(143);
  });

  it("keeps it for the others when a rank throws its signal's abort", async () => {
    const job = run(GRACE, "outlastsAThrow");
    await pidsOf(job);
    job.child.kill("SIGTERM");
    const stdout = expect.stringMatching(/saved\n$/);
    expect(await job.ended).toMatchObject({ status: 143, stdout, stderr: "" });
  });

  it("is ended by a second SIGINT", async () => {
    const job = run(GRACE, "ignores");
    await pidsOf(job);
    job.child.kill("SIGINT");
    await job.printed(/asked/);
    await sleep(150);
    job.child.kill("SIGINT");
    expect(await job.ended).toMatchObject({ status: 130, stderr: "" });
  });

  it.each([
    ["reports a failure during it", "failsWhenAsked", /the last save failed/],
    ["does not report what its signal cancelled", "sleeps", /^$/],
  ])("%s", async (_, scenario, report) => {
    const job = run(GRACE, scenario);
    await pidsOf(job);
    job.child.kill("SIGTERM");
    expect(await job.ended).toMatchObject({ status: 143, stderr: expect.stringMatching(report) });
  });
});

it("a group's call does not fire the signal of an earlier one", async () => {
  await using group = await startGroup(JOB, { ranks: 1 });
  await group.call("listens");
  await expect(group.call("throws")).rejects.toThrow("planted");
  expect(await group.call("countHeard")).toEqual([0]);
});

it("a cancelled call's second abort, which nothing awaits, does not cost the ranks", async () => {
  await using group = await startGroup(JOB, { ranks: 1, restart: true, grace: 60_000 });
  await expect(group.call("napsTwice", 0, { timeout: 200 })).rejects.toThrow();
  for (let i = 0; i < 3; i++) await group.call("countHeard");
  expect(group.stats().restarts).toBe(0);
});

describe("--restarts", () => {
  it("starts again after a throw and after a kill", async () => {
    const flags = ["--restarts", "5", ...PROCESSES];
    const { status, stdout, stderr } = await run(flags, "failsTwice", counter(), "killed").ended;
    expect(stderr).toMatch(/the first try.*restart 1 of 5.*SIGKILL.*restart 2 of 5\)\.\n$/s);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "attempt 3\n" });
  });

  it("gives up after so many, and does not outlast --timeout", async () => {
    const file = counter();
    const { status, stderr } = await run(["--restarts", "1"], "failsTwice", file).ended;
    expect(stderr).toMatch(/restart 1 of 1\)\.\nrankwise: Rank 0 exited/);
    expect([status, readFileSync(file).length]).toEqual([1, 2]);
    const late = await run(["--restarts", "1", "--timeout", "0.3"], "sleeps").ended;
    expect(late.stderr).toContain("ERR_TIMEOUT");
    expect(late.stderr).not.toContain("restart");
  });
});

it("launch takes both options, and refuses bad ones", async () => {
  const args = ["failsTwice", counter()];
  expect(await launch(JOB, { ranks: 2, restarts: 2, args })).toEqual([3, 3]);

  const [file, controller] = [counter(), new AbortController()];
  const listeners = process.listenerCount("SIGTERM");
  setTimeout(() => controller.abort("enough"), 20);
  const options = { ranks: 2, grace: 90_000, signal: controller.signal };
  await expect(launch(JOB, { ...options, args: ["savesWhenAsked", file] })).rejects.toMatchObject({
    code: "ERR_ABORTED",
    cause: "enough",
  });
  expect(readFileSync(file, "utf8")).toBe("2 ranks saw enough");
  expect(process.listenerCount("SIGTERM")).toBe(listeners);

  await expect(launch(JOB, { grace: "5" as never })).rejects.toThrow(/^grace must be 0 or more/);
  await expect(launch(JOB, { restarts: -1 })).rejects.toThrow(/^restarts must be/);
});

describe("ranks that something else started", () => {
  it("all stop when one gets a signal, and do not start again", async () => {
    const address = await freeAddress();
    const command = [...RUN, ...GRACE, "--restarts", "1", JOB, "blocks"];
    const ranks = [0, 1].map((rank) => start(command, variables(rank, 2, address)));
    await pidsOf(ranks[0]);
    ranks[1].child.kill("SIGTERM");
    const [first, second] = await endOf(ranks);
    expect(first.stdout).toContain("2 ranks stopped by SIGTERM\n");
    for (const outcome of [first, second])
      expect(outcome).toMatchObject({ status: 143, stderr: "" });
  });

  it.skipIf(NO_OPEN_MPI)("stop over libmpi when mpirun passes SIGUSR1 on", async () => {
    const job = start([...OPEN_MPI, "-n", "2", ...RUN, ...GRACE, "--transport=mpi", JOB, "blocks"]);
    await pidsOf(job);
    job.child.kill("SIGUSR1");
    const { status, stdout, stderr } = await job.ended;
    expect(stdout, stderr).toContain("2 ranks stopped by SIGUSR1\n");
    expect(status).toBe(138);
  });

  it.skipIf(NO_MPICH)("start again under mpiexec, even when rank 0 is killed", async () => {
    const command = [...RUN, "--restarts", "3", JOB, "failsTwice", counter(), "killed"];
    const { status, stdout, stderr } = await start([...MPICH, "-n", "2", ...command]).ended;
    expect(stderr.match(/restart \d of 3/g), stderr).toEqual(["restart 1 of 3", "restart 2 of 3"]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: "attempt 3\n" });
  });
});
