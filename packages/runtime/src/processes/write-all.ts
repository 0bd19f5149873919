import { writeSync } from "node:fs";

const RETRY_MS = 1;

/**
 * Writes before it returns, even where a process that shares the descriptor made it nonblocking.
 * Returns the error that stopped it, if one did.
 */
export function writeAll(fd: number, bytes: Uint8Array): Error | undefined {
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(fd, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return error as Error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  return undefined;
}

/** A line of Rankwise's own on stderr, from any thread. */
export function writeNote(text: string): void {
  writeAll(2, Buffer.from(`rankwise: ${text}\n`));
}
