/** The real thread, as the host of a rank. */
import type { Host } from "@rankwise/communicator/internal";
import { threadEngine } from "@rankwise/progress/internal";
import { importJob } from "./job-module.js";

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
