/** Messages on any socket, each after its length as four little-endian bytes. */
import { Buffer } from "node:buffer";
import type { Duplex } from "node:stream";
import { RankwiseError } from "@rankwise/core";

const LENGTH_BYTES = 4;

export function writeMessage(socket: Duplex, message: Uint8Array): void {
  const bytes = Buffer.allocUnsafe(LENGTH_BYTES + message.length);
  bytes.writeUInt32LE(message.length);
  bytes.set(message, LENGTH_BYTES);
  socket.write(bytes);
}

/**
 * The next message, or undefined if the connection ends first. Later bytes stay in the socket.
 * A length past `maxBytes` is ERR_PROTOCOL. The caller listens for the socket's errors.
 */
export async function readMessage(socket: Duplex, maxBytes: number): Promise<Buffer | undefined> {
  const length = (await readExactly(socket, LENGTH_BYTES))?.readUInt32LE();
  if (length === undefined) return undefined;
  if (length > maxBytes) {
    const message = `it announced a message of ${length} bytes, where at most ${maxBytes} fit`;
    throw new RankwiseError("ERR_PROTOCOL", message);
  }
  return length === 0 ? Buffer.alloc(0) : readExactly(socket, length);
}

function readExactly(socket: Duplex, byteLength: number): Promise<Buffer | undefined> {
  const events = ["readable", "end", "close"];
  return new Promise((resolve) => {
    const tryRead = (): boolean => {
      const bytes: Buffer | null = socket.read(byteLength);
      if (bytes === null && !socket.readableEnded && !socket.destroyed) return false;
      resolve(bytes?.length === byteLength ? bytes : undefined);
      return true;
    };
    const onEvent = (): void => {
      if (tryRead()) for (const event of events) socket.off(event, onEvent);
    };
    if (!tryRead()) for (const event of events) socket.on(event, onEvent);
  });
}
