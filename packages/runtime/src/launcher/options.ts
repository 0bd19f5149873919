/** The options of `launch` and `startGroup`, and their checks. */
import type { WaitOptions } from "@rankwise/core";
import {
  checkBoolean,
  checkInteger,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  type OptionRules,
  show,
} from "@rankwise/core/internal";
import type { RankSettings } from "@rankwise/supervisor/internal";
import type { Tools } from "../rank/tools.js";
import { defaultRanks } from "./cores.js";
import { isDebugged, type NodeOptions, type NodePlan, planNode } from "./node-plan.js";

/** How ranks are started. */
export interface RankOptions extends NodeOptions, WaitOptions {
  /** By default, one for each usable core, up to 500. */
  ranks?: number;
  /** Threads by default. Only processes keep one rank's crash from the others. */
  mode?: "threads" | "processes";
  /**
   * How processes talk. `"auto"`, the default, is shared memory where that can be had, and otherwise
   * TCP. The others imply processes.
   */
  transport?: "auto" | "shm" | "tcp";
  /** Encrypts whatever goes over TCP. `RANKWISE_TLS=1` makes this the default. */
  tls?: boolean;
  /** Starts each line of output with its rank. */
  label?: boolean;
  /** Adds source lines to reports of stuck calls, at a few microseconds a call. */
  debug?: boolean;
  /** Writes every call and message to this file, as a Chrome trace for Perfetto. */
  trace?: string;
  /** The most that a rank holds of messages that no call has asked for yet. Default 256 MiB. */
  bufferBytes?: number;
}

export interface Plan {
  readonly size: number;
  readonly mode: "threads" | "processes";
  readonly transport: "auto" | "shm" | "tcp";
  readonly tls: boolean;
  /** How long a process may be absent or silent. */
  readonly deadlineMs: number;
  readonly survives: boolean;
  readonly label: boolean;
  readonly trace: string | undefined;
  readonly stallMs: number;
  readonly settings: RankSettings;
  readonly node: NodePlan;
  readonly tools: Tools;
  /** The process is the `rankwise` command, so its standard input and V8's flags are the job's. */
  readonly isCommand: boolean;
  /** Its calls are many, so threads get rings for them. */
  readonly isGroup?: boolean;
}

const DEFAULT_STALL_SECONDS = 30;
const DEFAULT_DEADLINE_SECONDS = 30;
const MAX_DEADLINE_MS = 2 ** 31 - 1;

function numberFromEnvironment(name: string): number | undefined {
  const text = process.env[name];
  if (text === undefined || text === "") return undefined;
  if (Number.isFinite(Number(text)) && Number(text) >= 0) return Number(text);
  throw invalidArgument(`${name} must be a number, 0 or more, not ${show(text)}`);
}

function tlsFromEnvironment(): boolean {
  const text = process.env.RANKWISE_TLS || "0";
  if (text === "0" || text === "1") return text === "1";
  throw invalidArgument(`RANKWISE_TLS must be 0 or 1, not ${show(text)}`);
}

function networkOf(options: RankOptions): Pick<Plan, "transport" | "tls" | "deadlineMs"> {
  const { mode, transport = "auto", tls = tlsFromEnvironment() } = options;
  if (!["auto", "shm", "tcp"].includes(transport)) {
    throw invalidArgument(`transport must be "auto", "shm" or "tcp", not ${show(transport)}`);
  }
  if (mode === "threads" && transport !== "auto") {
    throw invalidArgument(
      `the ${transport} transport joins processes, so leave out mode "threads"`,
    );
  }
  checkBoolean("tls", tls);
  const seconds = numberFromEnvironment("RANKWISE_DEADLINE_SECONDS") ?? DEFAULT_DEADLINE_SECONDS;
  if (seconds === 0) throw invalidArgument("RANKWISE_DEADLINE_SECONDS must be above 0");
  return { transport, tls, deadlineMs: Math.min(Math.ceil(1000 * seconds), MAX_DEADLINE_MS) };
}

function survivesOf({ mode, survive = false }: RankOptions & { survive?: boolean }): boolean {
  if (checkBoolean("survive", survive) && mode === "threads") {
    throw invalidArgument('only processes can survive each other, so leave out mode "threads"');
  }
  return survive;
}

export function planOf(options: RankOptions, rules: OptionRules = OPTIONS.launch): Plan {
  checkOptions(rules, options);
  checkWaitOptions(options);
  const network = networkOf(options);
  const survives = rules.keys.includes("survive") && survivesOf(options);
  const { mode = network.transport === "auto" && !survives ? "threads" : "processes" } = options;
  const { ranks = defaultRanks(), label = false, debug = false } = options;
  const { bufferBytes = numberFromEnvironment("RANKWISE_BUFFER_BYTES") } = options;
  if (mode !== "threads" && mode !== "processes") {
    throw invalidArgument(`mode must be "threads" or "processes", not ${show(mode)}`);
  }
  const { trace } = options;
  if (trace !== undefined && (typeof trace !== "string" || trace === "")) {
    throw invalidArgument(`trace must be the path of a file, not ${show(trace)}`);
  }
  if (bufferBytes !== undefined)
    checkInteger("bufferBytes", bufferBytes, 0, Number.MAX_SAFE_INTEGER);
  const size = checkInteger("ranks", ranks, 1, 2 ** 31 - 1);
  const { node, tools } = planNode(options, mode, size);
  const plan: Plan = {
    size,
    mode,
    ...network,
    survives,
    label,
    trace,
    stallMs: 1000 * (numberFromEnvironment("RANKWISE_STALL_SECONDS") ?? DEFAULT_STALL_SECONDS),
    settings: { bufferBytes, debug, traces: trace !== undefined },
    node,
    tools,
    isCommand: false,
  };
  return isDebugged(tools) ? { ...plan, deadlineMs: MAX_DEADLINE_MS, stallMs: 0 } : plan;
}
