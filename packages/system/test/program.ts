/** Runs a TypeScript file of named scenarios in real processes. */
import { type ChildProcess, execFile, fork } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { afterAll } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export interface Conditions {
  ffi?: boolean;
  /** For `ulimit -v`. */
  addressSpaceKiB?: number;
  flags?: string[];
}

/** Bundles the file where it can find koffi. Call it at the top of a test file. */
export function program(entry: URL) {
  const cache = join(root, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "program-"));
  const path = join(folder, "program.mjs");
  buildSync({
    entryPoints: [fileURLToPath(entry)],
    outfile: path,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    tsconfig: join(root, "tsconfig.json"),
  });
  const children: ChildProcess[] = [];
  afterAll(() => {
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });
  return {
    path,
    /** Gives the JSON that the scenario prints. Rejects unless it exits by itself with 0. */
    async run(scenario: string, { ffi = true, addressSpaceKiB, flags = [] }: Conditions = {}) {
      const limit = addressSpaceKiB ? `ulimit -v ${addressSpaceKiB} && ` : "";
      const command = [process.execPath, "--expose-gc", ...flags, path, scenario];
      const { stdout } = await promisify(execFile)(
        "sh",
        ["-c", `${limit}exec "$@"`, "sh", ...command],
        {
          env: { ...process.env, RANKWISE_FFI: ffi ? "1" : "0" },
          timeout: 100_000,
        },
      );
      return JSON.parse(stdout);
    },
    /** Starts a scenario that talks over IPC. */
    start(scenario: string, ...args: string[]): ChildProcess {
      const child = fork(path, [scenario, ...args], { execArgv: [] });
      children.push(child);
      return child;
    },
  };
}
