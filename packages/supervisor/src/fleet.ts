/** The ranks of a job, as the supervisor sees them in every mode. */
import type { Order, Report } from "./control.js";

export interface Fleet {
  /** Orders arrive in order. One to a rank that is gone is dropped. */
  send(rank: number, order: Order): void;
  /** Ends every rank by force. `onGone` follows for each. */
  terminate(): void;
  /** Every rank is gone. */
  dispose(): void;
}

export interface FleetEvents {
  onReport(rank: number, report: Report): void;
  /** Once for each rank, after its last report and output. `how` is as in "it was killed by SIGKILL". */
  onGone(rank: number, how: string, exitCode?: number): void;
}
