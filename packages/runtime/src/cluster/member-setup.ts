import type { Plan } from "../launcher/options.js";

/** What the agent thread is told of a rank that something else started. */
export interface MemberSetup {
  plan: Plan;
  timeoutMs: number | undefined;
  /** As in `Joining`. */
  spentMs: number | undefined;
  newsFd: number | undefined;
  /** The parent process, where the rank must not outlive that. */
  launcherPid: number | undefined;
  /** Whether a launcher joins the ranks' output, so that what rank 0 says is said for all. */
  sharesLog: boolean;
  /** Wakes the job's thread from a blocking call over libmpi, in which it hears no message. */
  doorbell: Int32Array;
}
