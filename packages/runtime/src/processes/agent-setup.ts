/** What passes between the thread that runs a rank's job and the agent thread beside it. */
import type { MessagePort } from "node:worker_threads";
import type { MemberSetup } from "../cluster/member-setup.js";
import type { ControlMessage } from "./control-messages.js";

/** The words through which the agent holds an exiting process, whose event loop has stopped. */
export const Exit = { HasBegun: 0, IsReleased: 1, Status: 2 } as const;

export function release(exit: Int32Array, status: number): void {
  Atomics.store(exit, Exit.Status, status);
  Atomics.store(exit, Exit.IsReleased, 1);
  Atomics.notify(exit, Exit.IsReleased);
}

export interface AgentSetup {
  port: MessagePort;
  exit: Int32Array;
  member: MemberSetup | undefined;
  /** Whether the agent listens for the signals that ask the job to stop. */
  hasGrace: boolean;
}

export interface Membership {
  rank: number;
  size: number;
  token: string;
}

export type ToAgent =
  | ControlMessage
  | { type: "serve"; membership: Membership; host: string | undefined; port: number }
  | { type: "join"; membership: Membership; addresses: string[] };

export type FromAgent =
  | ControlMessage
  | { type: "serving"; port: number }
  /** The IP addresses of this end of the control link, and of the other. */
  | { type: "joined"; local: string; reached: string };
