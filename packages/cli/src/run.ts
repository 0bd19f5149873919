/** `rankwise run`: runs a job, and turns its end into a message and an exit status. */
import { constants } from "node:os";
import { inspect } from "node:util";
import { RankwiseError } from "@rankwise/core";
import type { LaunchOptions } from "@rankwise/runtime";
import { runJob } from "@rankwise/runtime/internal";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const OWN_FRAME = /^\s+(at .*([\\/]rank-\w+\.cjs|\bnode:\w)|\.\.\. \d+ lines matching)/;

/** The message, and one stack trace if there is one that shows the user's own lines. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof RankwiseError)) return inspect(error);
  const { cause, code, message } = error;
  if (/^Rank \d+ aborted/.test(message) && !(cause instanceof Error)) return message;
  const headline =
    cause instanceof RankwiseError || cause === undefined ? `${code}: ${message}` : message;
  if (!(cause instanceof Error)) return headline;
  const shown = cause instanceof RankwiseError ? (cause.stack ?? "") : inspect(cause);
  const lines = shown.split("\n").flatMap((line) => {
    if (!OWN_FRAME.test(line)) return [line];
    // The last frame also opens the error's properties.
    return line.endsWith(" {") ? ["{"] : [];
  });
  if (cause instanceof RankwiseError)
    return [headline, ...lines.filter((line) => /^\s+at /.test(line))].join("\n");
  return [headline.replace(`: ${cause.message}`, ":"), ...lines].join("\n").replaceAll("\n{", " {");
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
