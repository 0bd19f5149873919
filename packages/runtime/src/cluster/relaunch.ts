/**
 * Runs a rank as a child, while this process stands in for it: signals go down, and the status
 * comes up. A rank needs this for Node's flags, which are read only at the start, and as process 1,
 * as in a container. The kernel drops any signal that process 1 has no handler for, and a handler in
 * JavaScript would not run while the job computes.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { deserialize, serialize } from "node:v8";
import { rankEntry } from "../rank-entry.js";
import type { Joining } from "./joining.js";

/** Not an argument, since it holds the job's token. */
const JOINING_VARIABLE = "RANKWISE_RELAUNCHED";
const FORWARDED = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2"] as const;
const ORPHAN_CHECK_MS = 1000;

/** The standard streams and the launcher's connection, each under its own number. */
function inheritedDescriptors({ origin }: Joining): (number | "ignore")[] {
  const connection = origin.kind === "pmi" ? origin.fd : 0;
  return Array.from({ length: Math.max(3, connection + 1) }, (_, fd) =>
    fd < 3 || fd === connection ? fd : "ignore",
  );
}

/** Gives the rank's exit status, as a shell would. `flags` are Node's. */
export async function relaunch(joining: Joining, flags: readonly string[]): Promise<number> {
  const { args, ...rest } = joining;
  const entry = rankEntry("rank-relaunched.cjs");
  for (const signal of FORWARDED) process.on(signal, () => child.kill(signal));
  const child = spawn(process.execPath, [...process.execArgv, ...flags, entry, ...args], {
    env: { ...process.env, [JOINING_VARIABLE]: serialize(rest).toString("base64") },
    stdio: inheritedDescriptors(joining),
  });
  if (joining.origin.kind !== "variables") {
    // The rank watches this process in the same way, and reports it.
    const launcherPid = process.ppid;
    setInterval(() => process.ppid !== launcherPid && process.exit(1), ORPHAN_CHECK_MS).unref();
  }
  const [code, signal] = await once(child, "exit");
  return code ?? 128 + constants.signals[signal as NodeJS.Signals];
}

/** In the child, what `relaunch` was given. */
export function takeRelaunchedJoining(): Joining {
  const bytes = Buffer.from(process.env[JOINING_VARIABLE] ?? "", "base64");
  delete process.env[JOINING_VARIABLE];
  return { ...deserialize(bytes), args: process.argv.slice(2), isRelaunched: true };
}
