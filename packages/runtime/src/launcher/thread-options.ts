/** Turns a plan into the options of each rank's `Worker`. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { WorkerOptions } from "node:worker_threads";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, warnOnce } from "@rankwise/core/internal";
import { formatFlag, launcherHas } from "./node-flags.js";
import type { ResourceLimits } from "./node-plan.js";
import type { Plan } from "./options.js";
import { isInTestRunner } from "./sinks.js";

const MB = 2 ** 20;
/** V8 reserves up to 512 MB of address space for each thread's code, unless it is told otherwise. */
const ROOMY_THREAD_MB = 1024;
const SMALL_CODE_RANGE_MB = 32;
/** Beside its code: 64 MB for an arena of malloc, and as much for its stack and first heap. */
const THREAD_MB = 128;

/** V8's flags that a thread takes as limits, and the megabytes in one unit of each. */
const LIMIT_FLAGS: Readonly<Record<string, [keyof ResourceLimits, number]>> = {
  "--max-old-space-size": ["maxOldGenerationSizeMb", 1],
  "--max-semi-space-size": ["maxYoungGenerationSizeMb", 3],
  "--stack-size": ["stackSizeMb", 1 / 1024],
};

function setV8Flag(flag: string): void {
  createRequire(import.meta.url)("node:v8").setFlagsFromString(flag);
}

/** What `ulimit -v` leaves of this process's address space. */
function freeAddressSpaceMb(): number {
  const numberIn = (file: string, pattern: RegExp): number =>
    Number(pattern.exec(readFileSync(`/proc/self/${file}`, "latin1"))?.[1]);
  try {
    const limitBytes = numberIn("limits", /Max address space +(\d+)/);
    if (limitBytes > 0) return (limitBytes - 1024 * numberIn("status", /VmSize:\s+(\d+)/)) / MB;
  } catch {
    // Only Linux has these files.
  }
  return Number.POSITIVE_INFINITY;
}

/** V8 aborts the whole process when it cannot reserve a thread's memory, so this looks first. */
function fitAddressSpace(limits: ResourceLimits, size: number): void {
  const freeMb = freeAddressSpaceMb();
  if (freeMb / size < ROOMY_THREAD_MB) limits.codeRangeSizeMb ??= SMALL_CODE_RANGE_MB;
  const neededMb = size * (THREAD_MB + (limits.codeRangeSizeMb ?? 0));
  if (neededMb <= freeMb) return;
  throw new RankwiseError(
    "ERR_LIMIT",
    `${size} threads need ${neededMb} MB of address space, and ulimit -v leaves ${Math.floor(freeMb)} MB. ` +
      "Raise that limit, start fewer ranks, or use --mode processes, where it counts for each rank",
  );
}

/** It is no error, since a rank's child processes do obey its `TZ`. */
function checkTimeZone(zone: string | undefined): void {
  if (zone === undefined || zone === process.env.TZ) return;
  if (zone === Intl.DateTimeFormat().resolvedOptions().timeZone) return;
  warnOnce(
    `TZ=${zone} in env has no effect on Date or Intl, since threads share their process's time zone: ` +
      'use mode: "processes", or set TZ for the launcher',
  );
}

export function threadOptions({ node, size, isCommand }: Plan): WorkerOptions {
  const execArgv: string[] = [];
  const fromFlags: ResourceLimits = {};
  for (const flag of node.flags) {
    // A Worker accepts these flags, and loads nothing.
    if (flag.name.startsWith("--env-file")) {
      throw invalidArgument(
        `${formatFlag(flag)} is read only when a process starts, and these ranks are threads: ` +
          `use --mode processes, or mode: "processes", or give it to the launcher's own node`,
      );
    }
    const [key, unitMb] = LIMIT_FLAGS[flag.name] ?? [];
    if (key !== undefined && Number(flag.value) > 0) fromFlags[key] = Number(flag.value) * unitMb;
    else if (flag.name === "--expose-gc") setV8Flag(flag.name);
    else execArgv.push(formatFlag(flag));
  }
  const resourceLimits = { ...fromFlags, ...node.resourceLimits };
  // V8 puts the process's flag above a thread's limit. A program's flags are not ours to change.
  if (isCommand && resourceLimits.maxOldGenerationSizeMb && launcherHas(/^--max-old-space-size$/)) {
    setV8Flag("--max-old-space-size=0");
  }
  fitAddressSpace(resourceLimits, size);
  checkTimeZone(node.env?.TZ);
  // Jest gives each test a copy of `process.env`, which a Worker does not know of.
  return {
    execArgv,
    resourceLimits,
    env: node.env ?? (isInTestRunner() ? process.env : undefined),
  };
}

/** Says what to do about an error of `new Worker`. */
export function cannotStartThread(cause: NodeJS.ErrnoException): RankwiseError {
  if (cause.code !== "ERR_WORKER_INVALID_EXEC_ARGV") {
    const message = `a rank's thread did not start (${cause.message}): start fewer, or raise ulimit -u`;
    return new RankwiseError("ERR_LIMIT", message);
  }
  return invalidArgument(
    `${cause.message}. Check the spelling. A flag of V8's, or one for a whole process, needs ` +
      "--mode processes, or must be given to the launcher's own node",
  );
}
