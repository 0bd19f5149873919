/** What a rank needs of the thread that it runs on. A simulation brings its own. */
import type { JobModule } from "./job-module.js";

export interface HostEvents {
  /** The event loop has nothing left that could wake it. */
  onDry(): void;
  onUncaught(error: unknown): void;
  onExit(code: number): void;
}

export interface Host {
  watch(events: HostEvents): void;
  importJob(url: string): Promise<JobModule>;
}
