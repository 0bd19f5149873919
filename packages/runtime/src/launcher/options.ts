/** The options of `launch` and `startGroup`, and their checks. */
import type { WaitOptions } from "@rankwise/core";
import { checkInteger, checkWaitOptions, invalidArgument, show } from "@rankwise/core/internal";
import type { RankSettings } from "../control.js";
import { usableCores } from "./cores.js";

/** How ranks are started. */
export interface RankOptions extends WaitOptions {
  /** By default, one for each usable core. */
  ranks?: number;
  /** Threads by default. Only processes keep one rank's crash from the others. */
  mode?: "threads" | "processes";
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
  readonly label: boolean;
  readonly trace: string | undefined;
  readonly stallMs: number;
  readonly settings: RankSettings;
}

const DEFAULT_STALL_SECONDS = 30;

export function numberFromEnvironment(name: string): number | undefined {
  const text = process.env[name];
  if (text === undefined || text === "") return undefined;
  if (Number.isFinite(Number(text)) && Number(text) >= 0) return Number(text);
  throw invalidArgument(`${name} must be a number, 0 or more, not ${show(text)}`);
}

export function planOf(options: RankOptions): Plan {
  checkWaitOptions(options);
  const { ranks = usableCores(), mode = "threads", label = false, debug = false } = options;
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
  return {
    size: checkInteger("ranks", ranks, 1, 2 ** 31 - 1),
    mode,
    label,
    trace,
    stallMs: 1000 * (numberFromEnvironment("RANKWISE_STALL_SECONDS") ?? DEFAULT_STALL_SECONDS),
    settings: { bufferBytes, debug, traces: trace !== undefined },
  };
}
