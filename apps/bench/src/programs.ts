/** Finds and runs the programs that are measured. Each gets a process of its own. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export interface Command {
  argv: readonly string[];
  env?: Record<string, string>;
}

/** A path within this app. The code runs from src/ or dist/, which lie equally deep. */
export const pathOf = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The `rankwise run` command, for a job file of this app. */
export function rankwise(flags: readonly string[], job: string, args: readonly unknown[]): Command {
  const bin = join(
    createRequire(import.meta.url).resolve("@rankwise/cli"),
    "../../bin/rankwise.js",
  );
  return { argv: [process.execPath, bin, "run", ...flags, pathOf(job), ...args.map(String)] };
}

export function findProgram(name: string): string | undefined {
  const folders = /[\\/]/.test(name) ? ["."] : (process.env.PATH ?? "").split(delimiter);
  return folders
    .map((folder) => resolve(folder, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "rankwise-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface Output {
  stdout: string;
  stderr: string;
  /** From starting the process to its end. */
  ms: number;
}

/** Runs a command to its end. If it fails, this throws with what it printed. */
export function run({ argv, env }: Command): Output {
  const startMs = performance.now();
  const { error, status, signal, stdout, stderr } = spawnSync(argv[0], argv.slice(1), {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  const ms = performance.now() - startMs;
  if (status === 0) return { stdout, stderr, ms };
  const cause = error?.message ?? signal ?? `status ${status}`;
  throw new Error(`${argv.join(" ")}\nfailed (${cause}):\n${stderr ?? ""}`.trimEnd());
}

/** Runs a program that prints its figures as a JSON list on a line of its own. */
export function figuresOf(command: Command): number[] {
  const { stdout } = run(command);
  const list = stdout.match(/^\[[-+\d.e, ]+\]$/m);
  if (!list) throw new Error(`${command.argv.join(" ")}\nprinted no figures:\n${stdout}`);
  return JSON.parse(list[0]);
}
