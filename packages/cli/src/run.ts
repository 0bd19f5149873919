/** `rankwise run`: runs a job, and turns its end into a message and an exit status. */
import { constants } from "node:os";
import type { LaunchOptions } from "@rankwise/runtime";
import { describeFailure, runJob } from "@rankwise/runtime/internal";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function run(job: string, options: LaunchOptions): Promise<number> {
  const controller = new AbortController();
  let interruptedBy: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy ??= signal;
    controller.abort(signal);
  };
  // A second signal finds no handler, and ends the process at once.
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  for (const stream of [process.stdout, process.stderr])
    stream.on("error", () => interrupt("SIGPIPE"));
  try {
    await runJob(job, { ...options, signal: controller.signal }, false);
    return 0;
  } catch (error) {
    if (interruptedBy !== undefined) return 128 + constants.signals[interruptedBy];
    process.stderr.write(`rankwise: ${describeFailure(error)}\n`);
    return 1;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
