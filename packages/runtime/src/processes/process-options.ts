/** Turns a plan into the flags and environment of each rank's process. */
import { totalmem } from "node:os";
import { RankwiseError } from "@rankwise/core";
import { formatFlag } from "../launcher/node-flags.js";
import type { NodePlan } from "../launcher/node-plan.js";
import type { Plan } from "../launcher/options.js";
import { dropJobIdentity } from "./job-identity.js";
import { type ProcessSetup, SETUP_VARIABLE } from "./process-setup.js";

/** Every rank would try to take the port that these name. */
const INSPECT_OPTION = /(^|\s)--inspect(-brk|-wait)?(=\S*)?(?=\s|$)/g;

/** Less than an idle rank's process keeps to itself, so that no job which could run is refused. */
const MIN_PROCESS_MIB = 20;

/** A mistyped count would otherwise start processes until the host runs out of memory. */
export function checkProcessesFit(size: number): void {
  const most = Math.floor(totalmem() / 2 ** 20 / MIN_PROCESS_MIB);
  if (size <= most) return;
  throw new RankwiseError(
    "ERR_LIMIT",
    `${size} processes cannot fit in this host's memory, which holds at most ${most}: ask for fewer ranks`,
  );
}

export function processFlags({ flags, resourceLimits }: NodePlan): string[] {
  const limit = (name: string, megabytes: number | undefined, unitMb: number): string[] =>
    megabytes === undefined ? [] : [`${name}=${Math.ceil(megabytes / unitMb)}`];
  return [
    ...flags.map(formatFlag),
    ...limit("--max-old-space-size", resourceLimits.maxOldGenerationSizeMb, 1),
    // V8's young generation is three semi-spaces.
    ...limit("--max-semi-space-size", resourceLimits.maxYoungGenerationSizeMb, 3),
    ...limit("--stack-size", resourceLimits.stackSizeMb, 1 / 1024),
  ];
}

export function processEnvironment(
  { node, settings }: Plan,
  setup: ProcessSetup,
): NodeJS.ProcessEnv {
  const env = dropJobIdentity({ ...(node.env ?? process.env) });
  if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.replace(INSPECT_OPTION, "");
  const hasGrace = settings.graceMs !== undefined;
  return { ...env, [SETUP_VARIABLE]: JSON.stringify({ ...setup, hasGrace }) };
}
