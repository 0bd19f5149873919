/** What a rank needs of the thread that it runs on. A simulation brings its own. */
import { threadEngine } from "@rankwise/grequest/internal";
import { importJob, type JobModule } from "./job-module.js";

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

export const THIS_THREAD: Host = {
  watch({ onDry, onUncaught, onExit }) {
    threadEngine().supervised = true;
    process.on("beforeExit", onDry);
    process.on("uncaughtException", (error) => {
      if (process.listenerCount("uncaughtException") === 1) onUncaught(error);
    });
    process.on("exit", onExit);
  },
  importJob,
};
