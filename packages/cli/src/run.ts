/** `rankwise run`: runs a job, and turns its end into a message and an exit status. */
import { RankwiseError } from "@rankwise/core";
import type { LaunchOptions } from "@rankwise/runtime";
import { describeFailure, runJob, Stopper } from "@rankwise/runtime/internal";

/** What a shell shows after SIGPIPE, which has no number on Windows. */
const CLOSED_PIPE_STATUS = 128 + 13;

/** The reader has seen enough, as in `rankwise run JOB | head`. */
function isClosedPipe(error: unknown): boolean {
  if (!(error instanceof RankwiseError && error.code === "ERR_CLOSED")) return false;
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code;
  return code === "EPIPE" || code === "ECONNRESET" || code === "EOF";
}

export async function run(job: string, options: LaunchOptions): Promise<number> {
  const hasGrace = options.grace !== undefined;
  const stopper = new Stopper(options.grace);
  // With a grace, `runJob` listens for the others.
  const urgent = hasGrace ? ["SIGHUP"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  const interrupt = (signal: NodeJS.Signals): void => stopper.onSignal(signal, true);
  // A second signal finds no handler, and ends the process at once.
  for (const signal of urgent) process.once(signal, interrupt);
  // The report of a failure may itself find the stream full or closed.
  process.stderr.on("error", () => {});
  try {
    return (await runJob(job, options, "command", stopper)).exitStatus;
  } catch (error) {
    const { request } = stopper;
    // What fails during a grace may be the last checkpoint, and the user must hear of that.
    const isNews = request === undefined || (hasGrace && error !== request);
    if (isClosedPipe(error)) return request?.status ?? CLOSED_PIPE_STATUS;
    if (isNews) process.stderr.write(`rankwise: ${describeFailure(error)}\n`);
    return request?.status ?? (error instanceof RankwiseError ? error.status : undefined) ?? 1;
  } finally {
    for (const signal of urgent) process.off(signal, interrupt);
  }
}
