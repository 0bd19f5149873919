/** What a rank needs of the thread that it runs on. A simulation brings its own. */
import type { JobModule } from "./job-module.js";

export interface HostEvents {
  /** The event loop has nothing left that could wake it. Returns whether the rank goes on. */
  onDry(): boolean;
  onUncaught(error: unknown): void;
  onExit(code: number): void;
}

export interface Host {
  watch(events: HostEvents): void;
  /** Whether anything that does not keep the event loop alive may yet run the job's code. */
  mayWake?(): boolean;
  /** What the job has set `process.exitCode` to. */
  exitCode?(): number;
  importJob(url: string): Promise<JobModule>;
}
