/** The flags, memory limits and environment of the Node that each rank runs on. */
import { resolve } from "node:path";
import {
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Inspection, Profiling, Tools } from "../rank/tools.js";
import { type Flag, givenFlags, inheritedFlags, launcherHas } from "./node-flags.js";

/** Limits on one rank's memory, in megabytes, as `Worker` takes them. */
export interface ResourceLimits {
  /** The main heap. */
  maxOldGenerationSizeMb?: number | undefined;
  /** The heap of new objects. */
  maxYoungGenerationSizeMb?: number | undefined;
  /** The address space for compiled code. Processes ignore it. */
  codeRangeSizeMb?: number | undefined;
  /** The stack. For processes, it must be less than `ulimit -s`. */
  stackSizeMb?: number | undefined;
}

/** How the Node of each rank is set up. */
export interface NodeOptions {
  /**
   * Node's flags for the ranks, after the launcher's own `--import`, `--require` and `--conditions`.
   * With `--inspect=PORT`, rank r listens on PORT + r. `--cpu-prof` writes `rank-R.cpuprofile`.
   */
  execArgv?: readonly string[];
  /** Limits on each rank's memory. */
  resourceLimits?: ResourceLimits;
  /** The ranks' whole environment. By default, a copy of `process.env`. */
  env?: Readonly<Record<string, string | undefined>>;
}

export interface NodePlan {
  /** Without those that `Tools` stands for. */
  readonly flags: readonly Flag[];
  readonly resourceLimits: ResourceLimits;
  readonly env: Record<string, string> | undefined;
}

const INSPECT = /^--inspect(-brk|-wait)?$/;
const TOOL_FLAG = /^--(inspect(-brk|-wait|-port)?|cpu-prof(-\w+)?)$/;
const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 9229;
const MAX_PORT = 65535;

const lastValue = (flags: Flag[], name: RegExp): string | undefined =>
  flags.findLast((flag) => name.test(flag.name) && flag.value)?.value;

function inspectionOf(flags: Flag[], size: number): Inspection | undefined {
  const names = flags.map(({ name }) => name);
  if (!names.some((name) => INSPECT.test(name))) return undefined;
  const address = lastValue(flags, /^--inspect/) ?? `${DEFAULT_PORT}`;
  const [, host = DEFAULT_HOST, digits] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(address) ?? [];
  const port = Number(digits);
  const maxPort = MAX_PORT - size + 1;
  if (!(port === 0 || (port >= 1024 && port <= maxPort))) {
    throw invalidArgument(
      `--inspect takes PORT or HOST:PORT, with a port of 0 or from 1024 to ${maxPort}, not ${show(address)}`,
    );
  }
  const breaks = names.includes("--inspect-brk");
  return { host, port, breaks, waits: breaks || names.includes("--inspect-wait") };
}

function profilingOf(flags: Flag[]): Profiling | undefined {
  if (!flags.some(({ name }) => name === "--cpu-prof")) return undefined;
  const interval = lastValue(flags, /^--cpu-prof-interval$/) ?? "1000";
  return {
    directory: resolve(lastValue(flags, /^--cpu-prof(-dir)?$/) ?? "."),
    intervalUs: checkInteger("--cpu-prof-interval", Number(interval), 1, 2 ** 31 - 1),
  };
}

function limitsOf(resourceLimits: ResourceLimits): ResourceLimits {
  checkOptions(OPTIONS.resourceLimits, resourceLimits);
  const limits: ResourceLimits = {};
  for (const key of OPTIONS.resourceLimits.keys as (keyof ResourceLimits)[]) {
    const value = resourceLimits[key];
    if (value === undefined) continue;
    if (!(Number.isFinite(value) && value > 0)) {
      throw invalidArgument(`${key} must be a number of megabytes above 0, not ${show(value)}`);
    }
    limits[key] = value;
  }
  return limits;
}

function environmentOf(env: NodeOptions["env"]): NodePlan["env"] {
  if (env === undefined) return undefined;
  if (typeof env !== "object" || env === null || Symbol.iterator in env) {
    throw invalidArgument(`env must be an object such as { ...process.env }, not ${show(env)}`);
  }
  const entries = Object.entries(env).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

/** Whether a debugger may stop a rank, for as long as it likes. */
export function isDebugged({ inspection }: Tools): boolean {
  return inspection !== undefined || launcherHas(INSPECT);
}

export function planNode(
  { execArgv = [], resourceLimits = {}, env }: NodeOptions,
  mode: "threads" | "processes",
  size: number,
): { node: NodePlan; tools: Tools } {
  const flags = [...inheritedFlags(mode), ...givenFlags(execArgv)];
  // A debugger finds threads through their launcher. Processes need ports that nobody has taken.
  const inherited =
    mode === "processes" && launcherHas(INSPECT)
      ? { host: DEFAULT_HOST, port: 0, waits: false, breaks: false }
      : undefined;
  return {
    node: {
      flags: flags.filter(({ name }) => !TOOL_FLAG.test(name)),
      resourceLimits: limitsOf(resourceLimits),
      env: environmentOf(env),
    },
    tools: { inspection: inspectionOf(flags, size) ?? inherited, profiling: profilingOf(flags) },
  };
}
