/** `checkpoint` and `restore` on real disks. The cases themselves are in the job. */
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import {
  endOf,
  freeAddress,
  lacks,
  RUN,
  scratchFolder,
  start,
  variables,
} from "./cluster/support.js";
import { jobPath } from "./support/command.js";

const JOB = jobPath("checkpoints.mjs");
const KILLS = Number(process.env.RANKWISE_TEST_KILLS ?? 3);
const CANNOT_MOUNT = lacks("unshare -rm mount -t tmpfs none /mnt");

/** Runs a command that sees an empty disk of 1 MiB at `folder`. */
const onOwnDisk = (folder: string) => [
  ...["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=1m none "$0" && exec "$@"'],
  folder,
];

it.each([
  ["1 thread", ["-n", "1"]],
  ["3 processes on TCP", ["-n", "3", "--transport", "tcp"]],
])("stores values, survives damage, and refuses mistakes on %s", async (_, flags) => {
  const outcome = await start([...RUN, ...flags, JOB, "cases", scratchFolder()]).ended;
  expect(outcome).toEqual({ status: 0, stdout: "10 cases\n", stderr: "" });
});

it.skipIf(CANNOT_MOUNT)("keeps the last checkpoint when the disk is full", async () => {
  const folder = scratchFolder();
  const job = start([...onOwnDisk(folder), ...RUN, "-n", "2", JOB, "fillsDisk", folder]);
  expect(await job.ended).toEqual({ status: 0, stdout: "went on\n", stderr: "" });
});

it.skipIf(CANNOT_MOUNT)("says so when ranks do not share the directory", async () => {
  const [folder, address] = [scratchFolder(), await freeAddress()];
  const ranks = [[], onOwnDisk(folder)].map((prefix, rank) =>
    start([...prefix, ...RUN, JOB, "counts", folder], variables(rank, 2, address)),
  );
  const [{ status, stderr }] = await endOf(ranks);
  expect(stderr).toMatch(/ERR_MISMATCH.*rank 1 and rank 0 do not see the same/);
  expect(status).toBe(1);
});

it("loses no finished checkpoint to a kill", { timeout: 30_000 * KILLS }, async () => {
  const folder = scratchFolder();
  for (let kill = 0, finished = 0; kill <= KILLS; kill++) {
    const job = start([...RUN, "-n", "3", JOB, "counts", folder]);
    const [, resumed] = await job.printed(/^(\d+)\n\d+\n/);
    expect(Number(resumed)).toBeGreaterThanOrEqual(finished);
    await sleep((kill * 7) % 23);
    job.child.kill("SIGKILL");
    const { stdout, stderr } = await job.ended;
    expect(stderr).toBe("");
    finished = Number(stdout.split("\n").at(-2));
  }
});
