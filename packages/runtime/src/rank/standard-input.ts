/** Gives a rank its `process.stdin`, where Node's own would be the wrong one. */
import fs, { createReadStream, fstatSync, openSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import type { Socket } from "node:net";
import { devNull } from "node:os";
import { Readable } from "node:stream";

function replaceInput(open: () => Readable): void {
  let stream: Readable | undefined;
  const get = (): Readable => (stream ??= Object.assign(open(), { fd: 0 }));
  Object.defineProperty(process, "stdin", { configurable: true, get });
}

/** As with Node's own, an input that is paused does not keep the rank alive. */
function heldWhileRead(socket: Socket): Socket {
  return socket
    .on("pause", () => socket.unref())
    .on("resume", () => socket.isPaused() || socket.ref())
    .on("newListener", (event) => event === "readable" && socket.ref());
}

function openDescriptor(): Readable {
  const require = createRequire(import.meta.url);
  const tty: typeof import("node:tty") = require("node:tty");
  if (tty.isatty(0)) return heldWhileRead(new tty.ReadStream(0));
  // After a plain stat of a pipe or socket, Node's loader can stop following symbolic links.
  const stat = fstatSync(0, { bigint: true });
  if (!stat.isFIFO() && !stat.isSocket()) return createReadStream("", { fd: 0, autoClose: false });
  const net: typeof import("node:net") = require("node:net");
  // Without `manualStart`, a socket reads ahead before anyone has asked.
  const options = { fd: 0, readable: true, writable: false, manualStart: true };
  return heldWhileRead(new net.Socket(options));
}

/** Has a thread read the process's input itself, so that nothing is taken before it asks. */
export function takeStandardInput(): void {
  replaceInput(openDescriptor);
}

/**
 * For the threads beside rank 0, whose `process.stdin` is empty already. They share its descriptor,
 * so a `readFileSync(0)` that every rank runs would give rank 0 only a part of its input.
 */
export function hideStandardInput(): void {
  Object.assign(process.stdin, { fd: 0 });
  let emptyFd: number | undefined;
  const redirect = (source: unknown): unknown => {
    if (source !== 0) return source === "/dev/stdin" ? devNull : source;
    emptyFd ??= openSync(devNull, "r");
    return emptyFd;
  };
  const wrap = (owner: object, names: string[]): void => {
    for (const name of names) {
      const apply = (call: () => unknown, self: unknown, [source, ...rest]: unknown[]): unknown =>
        Reflect.apply(call, self, [redirect(source), ...rest]);
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    }
  };
  wrap(fs, ["readFileSync", "readFile", "readSync", "read", "openSync", "open"]);
  wrap(fs.promises, ["readFile", "open"]);
  syncBuiltinESMExports();
}

export function emptyStandardInput(): void {
  replaceInput(() => Readable.from([], { objectMode: false }));
}
