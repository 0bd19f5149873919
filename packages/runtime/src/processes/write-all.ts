import { writeSync } from "node:fs";

const RETRY_MS = 1;

/** Writes before it returns, even where a process that shares the descriptor made it nonblocking. */
export function writeAll(fd: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(fd, bytes, at);
    } catch (error) {
      // Otherwise nobody reads any more, and whoever did is ending the job.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** A line of Rankwise's own on stderr, from any thread. */
export function writeNote(text: string): void {
  writeAll(2, Buffer.from(`rankwise: ${text}\n`));
}
