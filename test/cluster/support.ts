/** Starts ranks one by one, and looks at them from outside. */
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { type Outcome, RANKWISE, type Running, startProgram } from "../support/command.js";

export const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
export const JOB = pathOf("job.mjs");
export const BLOCKING_JOB = pathOf("blocking.mjs");
export const RUN = [process.execPath, RANKWISE, "run"];
export const TOKEN = "a token that only these tests know";

/** Whether to skip a test that needs this shell command to succeed. */
export function lacks(script: string): boolean {
  return process.env.RANKWISE_TEST_ALL !== "1" && spawnSync("sh", ["-c", script]).status !== 0;
}

/** As `startProgram`, but a test that fails leaves no process. */
export function start(command: string[], env?: Record<string, string>): Running {
  const running = startProgram(command, env);
  onTestFinished(() => void running.child.kill("SIGKILL"));
  return running;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "cluster-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freeAddress(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

export function variables(rank: number, size: number, coordinator: string) {
  return {
    RANKWISE_RANK: `${rank}`,
    RANKWISE_SIZE: `${size}`,
    RANKWISE_COORDINATOR: coordinator,
    RANKWISE_TOKEN: TOKEN,
  };
}

export const endOf = (ranks: Running[]) => Promise.all(ranks.map(({ ended }) => ended));

/** The outcome of rank 0, once all ranks have succeeded in silence. */
export async function successOf(ranks: Running[]): Promise<Outcome> {
  const outcomes = await endOf(ranks);
  for (const outcome of outcomes) expect(outcome).toMatchObject({ status: 0, stderr: "" });
  return outcomes[0];
}

export async function pidsOf(running: Running): Promise<number[]> {
  return (await running.printed(/pids (.*)\n/))[1].split(" ").map(Number);
}

/** The addresses that these processes listen at, in the namespace that `prefix` enters. */
export function listenersOf(pids: number[], prefix: string[] = []): string[] {
  const [command, ...args] = [...prefix, "ss", "-Hltnp"];
  return (
    execFileSync(command, args, { encoding: "utf8" })
      .split("\n")
      .filter((line) => pids.some((pid) => line.includes(`pid=${pid},`)))
      // MPICH's mpiexec leaks its own listener into the processes that it starts.
      .filter((line) => !line.includes('"mpiexec'))
      .map((line) => line.split(/\s+/)[3])
  );
}

/** Runs `rankwise run ARGS` as a job of some size, and gives what rank 0 or its launcher did. */
export type Runner = (args: string[]) => Promise<Outcome>;

async function stdoutOf(run: Runner, args: string[]): Promise<string> {
  const { status, stdout, stderr } = await run(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function heatOf(run: Runner): Promise<string> {
  const out = join(scratchFolder(), "heat.png");
  const job = pathOf("../../apps/heat/src/heat.ts");
  await stdoutOf(run, [job, "--size", "96", "--steps", "40", "--out", out]);
  return readFileSync(out, "base64");
}

const onThreads =
  (size: number): Runner =>
  (args) =>
    startProgram([...RUN, "-n", `${size}`, ...args]).ended;
const sumsOnThreads = new Map<number, string>();
let heatOnOneThread: string | undefined;

export async function expectSumsOfThreads(run: Runner, size: number): Promise<void> {
  const expected = sumsOnThreads.get(size) ?? (await stdoutOf(onThreads(size), [JOB, "sums"]));
  sumsOnThreads.set(size, expected);
  expect(expected).toMatch(new RegExp(`^sums( \\w{16}){${size}}\n$`));
  expect((await stdoutOf(run, [JOB, "sums"])).trim()).toBe(expected.trim());
}

/** For `BLOCKING_JOB deadlocks`: its calls gave right results, and its deadlock was proved. */
export function expectBlockedDeadlock({ status, stdout, stderr }: Outcome, size: number): void {
  expect(stdout, stderr).toContain(`${size} ranks agree\n`);
  expect(stderr.match(/ERR_DEADLOCK/g), stderr).toHaveLength(1);
  expect(stderr).toMatch(/recv\(.*tag: 3/);
  expect(status).toBeGreaterThan(0);
}

export async function expectAppsToAgree(run: Runner, size: number): Promise<void> {
  heatOnOneThread ??= await heatOf(onThreads(1));
  expect(await heatOf(run)).toBe(heatOnOneThread);
  expect(await stdoutOf(run, [pathOf("../../apps/bench/src/nas-is.ts"), "S"])).toContain(
    `class S, ${size} ranks: verified`,
  );
}
