/**
 * Runs a rank as a child, while this process stands in for it: signals go down, and the status
 * comes up. A rank needs this for Node's flags, which are read only at the start, for restarts, to
 * hide its loss from a launcher, and as process 1, as in a container.
 * The kernel drops any signal that process 1 has no handler for, and a handler in
 * JavaScript would not run while the job computes.
 */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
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

/** As a shell would show it. */
export const statusAfter = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Launchers end or fail the whole job when a task dies, so the task must outlive its rank. */
export const hidesLoss = ({ plan, origin }: Joining): boolean =>
  plan.survives && origin.kind !== "variables";

/** Whether the task acts on how its rank has ended: see restarts.ts. */
export const needsNews = (joining: Joining): boolean => joining.restarts > 0 || hidesLoss(joining);

export class StandIn {
  /** The first that this process got. */
  signal: NodeJS.Signals | undefined;
  private child: ChildProcess | undefined;

  /** `flags` are Node's. */
  constructor(
    { origin }: Joining,
    private readonly flags: readonly string[],
  ) {
    for (const signal of FORWARDED) {
      process.on(signal, () => {
        this.signal ??= signal;
        this.child?.kill(signal);
      });
    }
    if (origin.kind === "variables") return;
    // The rank watches this process in the same way, and reports it.
    const launcherPid = process.ppid;
    setInterval(() => process.ppid !== launcherPid && process.exit(1), ORPHAN_CHECK_MS).unref();
  }

  /** Runs the rank once. `lines` are what it wrote to `newsFd`, which it has if `needsNews`. */
  async run(joining: Joining): Promise<{ status: number; lines: string[] }> {
    const { args, ...rest } = joining;
    const inherited = inheritedDescriptors(joining);
    const newsFd = needsNews(joining) ? inherited.length : undefined;
    const words = [...process.execArgv, ...this.flags, rankEntry("rank-relaunched.cjs"), ...args];
    const setup = serialize({ ...rest, newsFd }).toString("base64");
    const child = spawn(process.execPath, words, {
      env: { ...process.env, [JOINING_VARIABLE]: setup },
      stdio: newsFd === undefined ? inherited : [...inherited, "pipe"],
    });
    this.child = child;
    const news = newsFd === undefined ? "" : text(child.stdio[newsFd] as Readable);
    const [code, signal] = await once(child, "exit");
    return { status: code ?? statusAfter(signal), lines: (await news).split("\n").slice(0, -1) };
  }
}

/** In the child, what `run` was given. */
export function takeRelaunchedJoining(): Joining {
  const bytes = Buffer.from(process.env[JOINING_VARIABLE] ?? "", "base64");
  delete process.env[JOINING_VARIABLE];
  return { ...deserialize(bytes), args: process.argv.slice(2), isRelaunched: true };
}
