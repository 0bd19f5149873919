/** What passes between the launcher and a rank that is a thread. */
import type { MessagePort } from "node:worker_threads";
import type { RankSettings, Report } from "@rankwise/supervisor/internal";
import type { Terminals } from "./rank/redirect-output.js";
import type { Tools } from "./rank/tools.js";

export interface ThreadSetup {
  rank: number;
  /** A port of our own leaves `parentPort` to the user. */
  port: MessagePort;
  /** For a group: see `RingPort`. */
  rings: SharedArrayBuffer | undefined;
  segment: SharedArrayBuffer;
  terminationGuard: Int32Array;
  /** A waiting rank should give its core up at once. A group's launcher needs one too. */
  yieldsCore: boolean;
  /** Unique in this process. */
  jobName: string;
  crowded: boolean;
  settings: RankSettings;
  /** The job's file. */
  path: string;
  tools: Tools;
  /** The process is the command's own, so rank 0 gets its standard input. */
  isCommand: boolean;
  terminals: Terminals;
  /** For each rank, how much of its output the launcher has yet to accept. */
  outputBacklog: Int32Array;
}

/** Output shares the control port, which keeps it in order with a failure that follows it. */
export type ThreadMessage = Report | { type: "output"; fd: 1 | 2; bytes: Uint8Array };

/** What a write counts for in the backlog. */
export function backlogOf(bytes: Uint8Array): number {
  return Math.min(bytes.length + 256, 2 ** 24);
}
