/** Gives a rank its `process.stdin`, where Node's own would be the wrong one. */
import { createReadStream, fstatSync } from "node:fs";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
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

export function emptyStandardInput(): void {
  replaceInput(() => Readable.from([], { objectMode: false }));
}
