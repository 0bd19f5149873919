/** `rankwise run`: runs a job, and turns its end into a message and an exit status. */
import { constants } from "node:os";
import { RankwiseError } from "@rankwise/core";
import type { LaunchOptions } from "@rankwise/runtime";
import { describeFailure, runJob } from "@rankwise/runtime/internal";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** What a shell shows after SIGPIPE, which has no number on Windows. */
const CLOSED_PIPE_STATUS = 128 + 13;

/** The reader has seen enough, as in `rankwise run JOB | head`. */
function isClosedPipe(error: unknown): boolean {
  if (!(error instanceof RankwiseError && error.code === "ERR_CLOSED")) return false;
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code;
  return code === "EPIPE" || code === "ECONNRESET" || code === "EOF";
}

export async function run(job: string, options: LaunchOptions): Promise<number> {
  const controller = new AbortController();
  let interruptedBy: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy ??= signal;
    controller.abort(signal);
  };
  // A second signal finds no handler, and ends the process at once.
  for (const signal of STOP_SIGNALS) process.once(signal, interrupt);
  // The report of a failure may itself find the stream full or closed.
  process.stderr.on("error", () => {});
  try {
    const ended = await runJob(job, { ...options, signal: controller.signal }, "command");
    return ended.exitStatus;
  } catch (error) {
    if (interruptedBy !== undefined) return 128 + constants.signals[interruptedBy];
    if (isClosedPipe(error)) return CLOSED_PIPE_STATUS;
    process.stderr.write(`rankwise: ${describeFailure(error)}\n`);
    return (error instanceof RankwiseError ? error.status : undefined) ?? 1;
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
}
