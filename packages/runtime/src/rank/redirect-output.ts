/**
 * Gives a rank a stdout and stderr that write synchronously. A worker's own pass through its event
 * loop, so a line is lost if the rank then throws, exits or loops for ever.
 */
import { createRequire } from "node:module";
import { Writable } from "node:stream";
import { isMainThread } from "node:worker_threads";

/** What the launcher's stream is, where that is a terminal. */
export interface Terminal {
  columns: number;
  rows: number;
  colorDepth: number;
}

export interface Terminals {
  stdout?: Terminal;
  stderr?: Terminal;
}

/** Code that sees `isTTY` goes on to use these. */
function poseAsTerminal(stream: Writable, { columns, rows, colorDepth }: Terminal): void {
  const { prototype } = createRequire(import.meta.url)("node:tty").WriteStream;
  const { clearLine, clearScreenDown, cursorTo, moveCursor, getWindowSize } = prototype;
  Object.assign(stream, { clearLine, clearScreenDown, cursorTo, moveCursor, getWindowSize });
  Object.assign(stream, {
    isTTY: true,
    columns,
    rows,
    getColorDepth: () => colorDepth,
    hasColors: (count: unknown) => (typeof count === "number" ? count : 16) <= 2 ** colorDepth,
  });
}

export function redirectOutput(
  terminals: Terminals,
  write: (fd: 1 | 2, bytes: Uint8Array) => void,
): void {
  for (const [name, fd] of [
    ["stdout", 1],
    ["stderr", 2],
  ] as const) {
    // Node goes on sending a worker's stream messages, so that one is kept and given new insides.
    const kept = isMainThread ? undefined : process[name];
    let stream: Writable | undefined;
    const create = (): Writable => {
      const created = Object.assign(kept ?? new Writable(), {
        _writev: undefined,
        _write(chunk: string | Uint8Array, encoding: BufferEncoding, done: () => void) {
          write(fd, typeof chunk === "string" ? Buffer.from(chunk, encoding) : chunk);
          done();
        },
      });
      const terminal = terminals[name];
      if (terminal) poseAsTerminal(created, terminal);
      // `pipe` never ends a standard stream, which it knows by this mark.
      return Object.assign(created, { fd, _isStdio: true });
    };
    if (kept) stream = create();
    Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= create()) });
  }
  // The console keeps the streams that it first wrote to, which a preloaded module may have done.
  Object.assign(console, { _stdout: undefined, _stderr: undefined });
}
