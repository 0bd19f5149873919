import { inspect } from "node:util";
import { RankwiseError } from "@rankwise/core";
import { userFrames } from "@rankwise/core/internal";

const OWN_FRAME = /^\s+(at .*([\\/]rank-\w+\.cjs|\bnode:\w)|\.\.\. \d+ lines matching)/;

/** The user's lines under an error of Rankwise's, or how to get them. */
function sourceLines({ code, stack }: RankwiseError): string[] {
  // The call that happened to notice a loss is not at fault.
  if (code === "ERR_PEER_LOST") return [];
  const frames = userFrames(stack);
  const needsLine = code === "ERR_MISMATCH" || code === "ERR_TRUNCATED";
  return frames.length === 0 && needsLine ? ["--debug adds source lines."] : frames;
}

/** The message, and one stack trace if there is one that shows the user's own lines. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof RankwiseError)) return inspect(error);
  const { call, cause, code, message } = error;
  const headline = `${code}: ${message}`;
  if (cause instanceof RankwiseError) return [headline, ...sourceLines(cause)].join("\n");
  const isAbort = code === "ERR_ABORTED" && call === "abort";
  if (!(cause instanceof Error)) return cause === undefined && !isAbort ? headline : message;
  const shown = inspect(cause);
  const lines = shown.split("\n").flatMap((line) => {
    if (!OWN_FRAME.test(line)) return [line];
    // The last frame also opens the error's properties.
    return line.endsWith(" {") ? ["{"] : [];
  });
  return [message.replace(`: ${cause.message}`, ":"), ...lines].join("\n").replaceAll("\n{", " {");
}
