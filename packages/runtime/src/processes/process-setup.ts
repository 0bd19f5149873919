/** What a launcher tells a rank's process as it starts, in a variable that the job never sees. */
import type { Tools } from "../rank/tools.js";

export const SETUP_VARIABLE = "RANKWISE_PROCESS_SETUP";
/** A pipe that the launcher closes to say: wind the tools down, and die. */
export const WIND_DOWN_FD = 4;

export interface ProcessSetup {
  /** The job's file. */
  readonly path: string;
  readonly tools: Tools;
  readonly connectTimeoutMs: number;
  /** Whether the process has `WIND_DOWN_FD`. */
  readonly windsDown: boolean;
  /** Whether signals ask the job to stop, in place of ending this process. */
  readonly hasGrace?: boolean;
}

export function readProcessSetup(): ProcessSetup {
  return JSON.parse(process.env[SETUP_VARIABLE] as string);
}
