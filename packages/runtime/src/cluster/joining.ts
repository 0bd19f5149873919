import type { Plan } from "../launcher/options.js";
import type { Membership } from "../processes/agent-setup.js";
import type { Origin } from "./origin.js";

export interface Rendezvous extends Membership {
  /** Where the coordinator may be, in the order to try. */
  addresses: string[];
  /** On rank 0, where a launcher's job has its coordinator: with no `host`, on every interface. */
  served?: { host: string | undefined; port: number };
}

/** All that a process needs to become one rank of a job that something else started. Plain data. */
export interface Joining {
  readonly origin: Origin;
  /** Its `size` is not the job's. */
  readonly plan: Plan;
  readonly overMpi: boolean;
  readonly path: string;
  readonly args: readonly string[];
  readonly timeoutMs: number | undefined;
  /** Whether the parent is a process that stands in for this rank: see relaunch.ts. */
  readonly isRelaunched: boolean;
  /** This and the rest are for restarts.ts. */
  readonly restarts: number;
  readonly newsFd?: number;
  /** How much of the timeout the ranks before this one have used. */
  readonly spentMs?: number;
  /** What the first of them learned. */
  readonly earlier?: Rendezvous;
}
