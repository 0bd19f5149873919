/** Where the launcher writes its ranks' output: the real streams, or a test runner's console. */
import nodeConsole from "node:console";
import { fstatSync } from "node:fs";
import { REAL_CLOCK } from "@rankwise/supervisor/internal";
import { writeAll } from "../processes/write-all.js";

export type Descriptor = 1 | 2;

export interface Sink {
  readonly isTTY: boolean;
  /** True where half a line cannot be shown. */
  readonly needsWholeLines?: boolean;
  /** True where other processes write too, so that what was written cannot be erased. */
  readonly isShared?: boolean;
  /** Calls `done` once, when it can take more. */
  write(bytes: Uint8Array, done: (error?: Error | null) => void): unknown;
}

const FIRST_LOOK_MS = 1;
const NEXT_LOOK_MS = 20;

const streamOf = (fd: Descriptor): NodeJS.WriteStream =>
  fd === 1 ? process.stdout : process.stderr;

/** Jest and Vitest replace the console. Their variables alone also reach the programs that tests start. */
export function isInTestRunner(): boolean {
  const { JEST_WORKER_ID, VITEST } = process.env;
  return Boolean(JEST_WORKER_ID ?? VITEST) && console !== nodeConsole;
}

/** Jest wraps these before it loads a test, so only a later change is the test's own. */
const RUNNERS_WRITES = isInTestRunner() ? [process.stdout.write, process.stderr.write] : [];

/** Whether standard output and standard error are one terminal, pipe or file. */
export function isOneFile(): boolean {
  // After a plain stat of a pipe or socket, Node's loader can stop following symbolic links.
  const [out, err] = [1, 2].map((fd) => fstatSync(fd, { bigint: true }));
  return out.ino !== 0n && out.ino === err.ino && out.dev === err.dev;
}

/** A stub of `write` may never call back, so a stream that holds nothing counts as done too. */
function writeToStream(
  stream: NodeJS.WriteStream,
  bytes: Uint8Array,
  done: (error?: Error | null) => void,
): void {
  let isDone = false;
  const finish = (error?: Error | null): void => {
    if (isDone) return;
    isDone = true;
    cancelLook();
    done(error);
  };
  const look = (): void => {
    if (stream.writableLength > 0) cancelLook = REAL_CLOCK.setTimer(NEXT_LOOK_MS, look, true);
    else finish();
  };
  let cancelLook = REAL_CLOCK.setTimer(FIRST_LOOK_MS, look, true);
  try {
    stream.write(bytes, (error) => {
      // The stream emits it next, which would crash a program that gets it from `launch` anyway.
      if (error) stream.once("error", () => {});
      finish(error);
    });
  } catch (error) {
    finish(error as Error);
  }
}

function consoleSink(fd: Descriptor): Sink {
  return {
    isTTY: false,
    needsWholeLines: true,
    write(bytes, done) {
      const lines = Buffer.from(bytes).toString().replace(/\n$/, "").split("\n");
      try {
        for (const line of lines) console[fd === 1 ? "log" : "error"](line);
      } catch (error) {
        return done(error as Error);
      }
      done();
    },
  };
}

/** Chosen anew for each write, since tests put stubs in and take them out. */
export function launcherSink(fd: Descriptor): Sink {
  const stream = streamOf(fd);
  const { write, isTTY } = stream;
  // Test runners show what is logged under the test that logged it, and hide it when told to.
  if (write === RUNNERS_WRITES[fd - 1] && !("mock" in write) && isInTestRunner())
    return consoleSink(fd);
  // Node's stream for a file drops the rest of a write that the disk had room for only in part.
  const isPlainFile =
    (stream as { _type?: string })._type === "fs" && !Object.hasOwn(stream, "write");
  if (isPlainFile) return { isTTY, write: (bytes, done) => done(writeAll(fd, bytes)) };
  return { isTTY, write: (bytes, done) => writeToStream(stream, bytes, done) };
}
