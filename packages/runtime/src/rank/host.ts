/** The real thread, as the host of a rank. */
import type { Host } from "@rankwise/communicator/internal";
import { threadEngine } from "@rankwise/progress/internal";
import { importJob } from "./job-module.js";
import { hasUnreferencedWork, signalListenerCount } from "./wakers.js";

/** Those that were there before the job. */
let ownSignalListeners = 0;

/** The deadlock proof lets the event loop run dry. The job's own listeners must not take that for the end. */
function interceptBeforeExit(goesOn: () => boolean): void {
  const emit = process.emit as (...args: unknown[]) => boolean;
  process.emit = function (this: unknown, ...args: unknown[]): boolean {
    return (args[0] === "beforeExit" && goesOn()) || emit.apply(this, args);
  } as typeof process.emit;
}

export const THIS_THREAD: Host = {
  watch({ onDry, onUncaught, onExit }) {
    threadEngine().supervised = true;
    ownSignalListeners = signalListenerCount();
    interceptBeforeExit(onDry);
    let isExiting = false;
    process.on("uncaughtException", (error) => {
      if (process.listenerCount("uncaughtException") > 1) return;
      if (!isExiting) return onUncaught(error);
      // An `exit` listener threw, and the control link may have closed by now.
      console.error(error);
      process.exitCode ||= 1;
    });
    process.on("exit", (code) => {
      isExiting = true;
      // The profiler's listener comes first, and may have changed it.
      onExit(Number(process.exitCode ?? code));
    });
  },
  mayWake: () => signalListenerCount() > ownSignalListeners || hasUnreferencedWork(),
  exitCode: () => Number(process.exitCode ?? 0),
  importJob,
};
