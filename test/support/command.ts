/** Runs the built `rankwise` command as a user would, and checks that it leaves nothing behind. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const RANKWISE = fileURLToPath(
  new URL("../../packages/cli/bin/rankwise.js", import.meta.url),
);

export interface Mode {
  name: string;
  flags: string[];
  env?: Record<string, string>;
}

export const THREADS: Mode = { name: "threads", flags: [] };
export const MODES: Mode[] = [
  THREADS,
  { name: "processes", flags: ["--mode", "processes"] },
  { name: "TCP", flags: ["--transport", "tcp"] },
  { name: "TLS", flags: ["--transport", "tcp", "--tls"] },
  { name: "processes without FFI", flags: ["--mode", "processes"], env: { RANKWISE_FFI: "0" } },
];

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcess;
  /** What it has printed so far. */
  outcome: Outcome;
  /** Resolves once stdout matches. */
  printed(pattern: RegExp): Promise<RegExpMatchArray>;
  ended: Promise<Outcome>;
}

/** The live processes that were given this TMPDIR. With them go their ports. */
function processesUsing(folder: string): string[] {
  if (!existsSync("/proc/self/environ")) return [];
  return readdirSync("/proc").filter((pid) => {
    try {
      return (
        /^\d+$/.test(pid) &&
        readFileSync(`/proc/${pid}/environ`, "latin1").includes(`TMPDIR=${folder}\0`)
      );
    } catch {
      return false;
    }
  });
}

export function startNode(args: string[], env?: Record<string, string>, cwd?: string): Running {
  return startProgram([process.execPath, ...args], env, cwd);
}

export function startProgram(
  [command, ...args]: string[],
  env: Record<string, string> = {},
  cwd?: string,
): Running {
  const folder = mkdtempSync(join(tmpdir(), "command-"));
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env, TMPDIR: folder, NO_COLOR: "1", FORCE_COLOR: undefined },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 240_000,
    killSignal: "SIGKILL",
  });
  const outcome: Outcome = { status: null, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      outcome[name] += text;
    });
  }
  let isOver = false;
  const ended = once(child, "close").then(async ([status]) => {
    isOver = true;
    for (let tries = 0; tries < 300 && processesUsing(folder).length > 0; tries++) await sleep(100);
    const left = { processes: processesUsing(folder), files: readdirSync(folder) };
    rmSync(folder, { recursive: true, force: true });
    expect(left).toEqual({ processes: [], files: [] });
    return Object.assign(outcome, { status });
  });
  async function printed(pattern: RegExp) {
    while (!pattern.test(outcome.stdout) && !isOver) await sleep(10);
    expect(outcome.stdout, outcome.stderr).toMatch(pattern);
    return outcome.stdout.match(pattern) as RegExpMatchArray;
  }
  return { child, outcome, printed, ended };
}

export function rankwise(
  args: string[],
  env?: Record<string, string>,
  cwd?: string,
): Promise<Outcome> {
  return startNode([RANKWISE, ...args], env, cwd).ended;
}

export const jobPath = (name: string) => fileURLToPath(new URL(`../jobs/${name}`, import.meta.url));

export interface ScenarioOptions {
  args?: string[];
  ranks?: number;
  flags?: string[];
  env?: Record<string, string>;
}

/** Starts a job whose first argument picks one of its scenarios. */
export function startScenario(
  mode: Mode,
  job: string,
  name: string,
  { ranks = 2, flags = [], args = [], env }: ScenarioOptions = {},
): Running {
  const words = ["run", "-n", `${ranks}`, ...mode.flags, ...flags, jobPath(job), name, ...args];
  return startNode([RANKWISE, ...words], { ...mode.env, ...env });
}
