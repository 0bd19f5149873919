/** Lets a debugger attach to a rank. Threads have ports of their own, as processes do. */
import { realpathSync } from "node:fs";
import type { Debugger, Session } from "node:inspector";
import { SourceMap, type SourceMapping } from "node:module";
import { pathToFileURL } from "node:url";
import { RankwiseError } from "@rankwise/core";
import { uninterrupted } from "@rankwise/system/internal";

export interface Inspection {
  readonly host: string;
  /** That of rank 0. With 0, each rank takes any that is free. */
  readonly port: number;
  /** Whether the rank waits for a debugger before it loads the job. */
  readonly waits: boolean;
  /** Whether it then stops at the job's first statement. */
  readonly breaks: boolean;
}

/** Tells the job's own lines from those that a compiler has put among them. */
function ownLinesOf(sourceMapUrl = ""): (location: Debugger.Location) => boolean {
  const inline = /^data:.*?;base64,(.*)/.exec(sourceMapUrl)?.[1];
  if (inline === undefined) return () => true;
  const map = new SourceMap(JSON.parse(Buffer.from(inline, "base64").toString()));
  return ({ lineNumber, columnNumber = 0 }) =>
    (map.findEntry(lineNumber, columnNumber) as Partial<SourceMapping>).generatedLine ===
    lineNumber;
}

/** Which statement runs first is not known, so each gets a breakpoint until one has been hit. */
function breakOnStart(session: Session, path: string): void {
  const file = realpathSync(path);
  const names = [file, pathToFileURL(file).href];
  session.connect();
  session.on("Debugger.scriptParsed", ({ params: { url, scriptId, sourceMapURL } }) => {
    if (!names.includes(url.replace(/\?.*/, ""))) return;
    const start = { scriptId, lineNumber: 0, columnNumber: 0 };
    session.post("Debugger.getPossibleBreakpoints", { start }, (error, found) => {
      for (const location of error ? [] : found.locations.filter(ownLinesOf(sourceMapURL))) {
        session.post("Debugger.setBreakpoint", { location }, () => {});
      }
    });
  });
  // The rank stays stopped for as long as any other debugger is attached.
  session.once("Debugger.paused", () => session.post("Debugger.disable"));
  session.post("Debugger.enable");
}

export function openDebugger(
  inspector: typeof import("node:inspector"),
  { host, port, waits, breaks }: Inspection,
  rank: number,
  path: string,
): void {
  const ownPort = port === 0 ? 0 : port + rank;
  // As with the profiler, a thread that has been wound down must not open it.
  const goesOn = uninterrupted(() => {
    // A preloaded module, such as an editor's, may have opened it.
    if (inspector.url() === undefined) inspector.open(ownPort, host);
    return true;
  });
  if (!goesOn) return;
  const url = inspector.url();
  if (url === undefined) {
    const message = `cannot listen for a debugger on ${host}:${ownPort}: choose another with --inspect=PORT`;
    throw new RankwiseError("ERR_INVALID_ARGUMENT", message);
  }
  process.stderr.write(
    `rankwise: rank ${rank} ${waits ? "waits" : "listens"} for a debugger at ${url}\n`,
  );
  if (waits) inspector.waitForDebugger();
  if (breaks) breakOnStart(new inspector.Session(), path);
}
