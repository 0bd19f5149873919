/** Samples a rank's thread, and writes a profile whose places are those of the user's source. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { findSourceMap, type SourceMapping } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { invalidArgument } from "@rankwise/core/internal";

export interface Profiling {
  readonly directory: string;
  readonly intervalUs: number;
}

const END_OF_LINE = 2 ** 30;

/** A profile is read after the compiled code has gone, so no viewer could map it. */
function mapToSource(node: Profiler.ProfileNode): void {
  const frame = node.callFrame;
  if (!frame.url.startsWith("file:")) return;
  // Node keeps the map of a CommonJS module under its path.
  const map = findSourceMap(frame.url) ?? findSourceMap(fileURLToPath(frame.url));
  if (!map) return;
  const originOf = (line: number, column: number): Partial<SourceMapping> =>
    map.findEntry(line, column);
  // A frame counts lines from 0, and a tick from 1.
  for (const tick of node.positionTicks ?? []) {
    tick.line = (originOf(tick.line - 1, END_OF_LINE).originalLine ?? tick.line - 1) + 1;
  }
  const origin = originOf(frame.lineNumber, frame.columnNumber);
  frame.url = origin.originalSource ?? frame.url;
  frame.lineNumber = origin.originalLine ?? frame.lineNumber;
  frame.columnNumber = origin.originalColumn ?? frame.columnNumber;
}

/** Returns a function that stops sampling, and has written the file when it returns. */
export function startProfiler(
  inspector: typeof import("node:inspector"),
  { directory, intervalUs }: Profiling,
  rank: number,
): () => void {
  const path = join(directory, `rank-${rank}.cpuprofile`);
  const cannotWrite = (error: unknown): string =>
    `cannot write the profile ${path}: ${(error as Error).message}`;
  try {
    mkdirSync(directory, { recursive: true });
    // A full disk accepts an empty file, so one byte is tried first.
    writeFileSync(path, "\n");
    writeFileSync(path, "");
  } catch (error) {
    throw invalidArgument(cannotWrite(error));
  }
  const session = new inspector.Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: intervalUs });
  session.post("Profiler.start");
  // A session with its own thread answers within `post`.
  return () => {
    session.post("Profiler.stop", (failure, result) => {
      try {
        if (failure) throw failure;
        for (const node of result.profile.nodes) mapToSource(node);
        writeFileSync(path, JSON.stringify(result.profile));
      } catch (error) {
        process.stderr.write(`rankwise: ${cannotWrite(error)}\n`);
        process.exitCode ||= 1;
      }
    });
    session.disconnect();
  };
}
