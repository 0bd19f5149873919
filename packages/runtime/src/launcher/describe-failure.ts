import { inspect } from "node:util";
import { RankwiseError } from "@rankwise/core";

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
