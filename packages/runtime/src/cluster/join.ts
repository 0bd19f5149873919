/** Makes this process one rank of a job that something else started. */
import Module, { createRequire } from "node:module";
import { invalidArgument } from "@rankwise/core/internal";
import { findJob, jobUrl, withLoaderFlags } from "../launcher/job-file.js";
import type { LaunchOptions } from "../launcher/launch.js";
import { formatFlag, inheritedFlags } from "../launcher/node-flags.js";
import { type Plan, planOf } from "../launcher/options.js";
import { withGrace } from "../launcher/stop-options.js";
import { processFlags } from "../processes/process-options.js";
import { rankEntry } from "../rank-entry.js";
import type { Joining } from "./joining.js";
import { findOrigin, type Origin } from "./origin.js";
import { needsNews, StandIn } from "./relaunch.js";
import { runWithRestarts } from "./restarts.js";

export interface CommandOptions extends Omit<LaunchOptions, "transport" | "signal"> {
  transport?: LaunchOptions["transport"] | "mpi";
}

function checkMpi(options: CommandOptions, plan: Plan, origin: Origin | undefined): void {
  const { ranks, mode, restarts } = options;
  const example = "as in `mpiexec -n 4 rankwise run --transport mpi JOB`";
  if (ranks !== undefined) {
    throw invalidArgument(`--transport mpi refuses -n: give that to the MPI launcher, ${example}`);
  }
  if (origin === undefined || origin.kind === "variables") {
    throw invalidArgument(`--transport mpi needs an MPI launcher, ${example}`);
  }
  if (mode === "threads") {
    throw invalidArgument("--transport mpi joins processes, so leave out --mode threads");
  }
  if (plan.survives)
    throw invalidArgument(
      "libmpi cannot outlive a rank, so --survive needs --transport auto or tcp",
    );
  if (restarts) {
    throw invalidArgument(
      "libmpi starts only once in each task, so --restarts needs --transport auto or tcp",
    );
  }
  if (plan.tls)
    throw invalidArgument("libmpi cannot encrypt, so TLS needs --transport auto or tcp");
}

/** Undefined where the command starts a job of its own. Throws for a wrong command line. */
export function planJoining(job: string, options: CommandOptions): Joining | undefined {
  const { transport, ranks, args = [], timeout: timeoutMs, restarts = 0 } = options;
  const overMpi = transport === "mpi";
  const origin = ranks === undefined ? findOrigin(overMpi) : undefined;
  if (origin === undefined && !overMpi) return undefined;
  const plan = withGrace(planOf({ ...options, transport: overMpi ? "auto" : transport }), options);
  if (overMpi) checkMpi(options, plan, origin);
  if (plan.survives && restarts > 0) {
    throw invalidArgument(
      "--survive and --restarts go together only with -n: a task that something else started " +
        "cannot tell the loss of its rank from the failure of the job",
    );
  }
  const path = findJob(job);
  return {
    origin: origin as Origin,
    plan,
    overMpi,
    path,
    args,
    timeoutMs,
    isRelaunched: false,
    restarts,
  };
}

/** Node's flags that the command line asks for, and that this process was not started with. */
function missingFlags({ mode, node }: Plan): string[] {
  const own = inheritedFlags(mode).map(formatFlag);
  return processFlags(node).filter((flag) => !own.includes(flag));
}

/** Resolves once the rank runs. The process then exits by itself, with the job's status. */
export async function joinJob(joining: Joining): Promise<void> {
  // Before Node 20.6, only a flag lets us hook imports.
  const plan = "register" in Module ? joining.plan : withLoaderFlags(joining.plan, joining.path);
  const flags = joining.isRelaunched ? [] : missingFlags(plan);
  if (process.pid === 1 || flags.length > 0 || (needsNews(joining) && !joining.isRelaunched)) {
    process.exit(await runWithRestarts(new StandIn(joining, flags), joining));
  }
  const url = jobUrl(joining.path).catch((error: Error) => {
    // The message has the job's own line, and the stack only ours.
    throw Object.assign(error, { stack: error.message });
  });
  // Compiling starts a process, which some fabrics forbid once libmpi has started.
  await Promise.allSettled([url]);
  const entry = rankEntry("rank-joined.cjs");
  const { takePart }: typeof import("../rank-joined.js") = createRequire(entry)(entry);
  await takePart(joining, url);
}
