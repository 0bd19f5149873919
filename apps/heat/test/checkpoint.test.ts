/** A run that is stopped or killed, and resumed, must end as one that never was. */
import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { RANKWISE, startNode } from "../../../test/support/command.js";
import { scratchFolder } from "./support.js";

const JOB = fileURLToPath(new URL("../src/heat.ts", import.meta.url));
const KILLS = Number(process.env.RANKWISE_TEST_KILLS ?? 2);
const ARGS = ["--size", "48", "--tolerance", "0", "--every", "95", "--save", "heat.npy"];
const CHECKPOINT = ["--checkpoint", "state", "--checkpoint-every", "20"];
const folder = scratchFolder();

const heat = (cwd: string, ranks: number, ...args: string[]) =>
  startNode([RANKWISE, "run", "-n", `${ranks}`, "--grace", "90", JOB, ...ARGS, ...args], {}, cwd);

const filesIn = (cwd: string) =>
  readdirSync(cwd)
    .filter((name) => name !== "state")
    .map((name) => [name, readFileSync(join(cwd, name), "base64")]);

function newestIn(cwd: string): string | undefined {
  const names = existsSync(join(cwd, "state")) ? readdirSync(join(cwd, "state")) : [];
  return names.findLast((name) => !name.endsWith(".partial"));
}

it("ends with the same bits after kills and a SIGTERM", { timeout: 60_000 * KILLS }, async () => {
  const [cwd, straight] = [0, 1].map(() => mkdtempSync(join(folder, "run-")));
  let stderr = "";
  for (let stop = 0; stop <= KILLS; stop++) {
    const before = newestIn(cwd);
    const job = heat(cwd, 3, ...CHECKPOINT, "--steps", "1000000");
    while (newestIn(cwd) === before && job.child.exitCode === null) await sleep(2);
    await sleep((stop * 17) % 41);
    job.child.kill(stop < KILLS ? "SIGKILL" : "SIGTERM");
    ({ stderr } = await job.ended);
    expect(job.outcome.status, stderr).toBe(stop < KILLS ? null : 143);
  }
  const step = Number(stderr.match(/Stopped at step (\d+)\./)?.[1]);
  const steps = ["--steps", `${step + 105}`];
  const resumed = await heat(cwd, 3, ...CHECKPOINT, ...steps).ended;
  const { stdout } = await heat(straight, 1, ...steps).ended;
  expect(resumed.stderr).toContain(`Resuming from step ${step}.`);
  expect(resumed.stdout.replaceAll(cwd, straight)).toBe(stdout);
  expect(filesIn(cwd)).toEqual(filesIn(straight));

  const other = await heat(cwd, 3, ...CHECKPOINT, ...steps, "--probes", "5").ended;
  expect(other.stderr).toMatch(/is of a run with another number of probes; .*\n$/);
  expect(other.status).toBe(1);
});
