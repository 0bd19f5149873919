/** What passes between the thread that runs a rank's job and the agent thread beside it. */
import type { MessagePort } from "node:worker_threads";
import type { ControlMessage } from "./control-messages.js";

/** The agent holds an exiting process until it has said its last. Index 0 of `exit` is one of these. */
export const ExitState = { Running: 0, Exiting: 1, Released: 2 } as const;
/** The index in `exit` of the status that the process is to have, or -1 for its own. */
export const EXIT_STATUS = 1;

export interface AgentSetup {
  port: MessagePort;
  exit: Int32Array;
}

export type ToAgent = ControlMessage;
export type FromAgent = ControlMessage;
