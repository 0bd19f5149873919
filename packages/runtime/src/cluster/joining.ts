import type { Plan } from "../launcher/options.js";
import type { Origin } from "./origin.js";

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
}
