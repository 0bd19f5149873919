/** The little that sharing a socket with another thread needs, and Node has no public call for. */
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";

export interface SocketHandle {
  /** -1 on Windows. */
  readonly fd: number;
  reading: boolean;
  readStart(): void;
  readStop(): void;
}

/** Undefined unless the socket is plain and sound, and Node has nothing left to write to it. */
export function sharableHandle(socket: Socket): SocketHandle | undefined {
  const isIdle = socket.writable && socket.writableLength === 0 && !socket.readableEnded;
  if ("encrypted" in socket || !isIdle) return undefined;
  const handle = (socket as Socket & { _handle: SocketHandle })._handle;
  return handle.fd >= 0 ? handle : undefined;
}

/** Stops Node's reading at once, which `pause` does not. Returns what it had read ahead. */
export function stopReading(socket: Socket, handle: SocketHandle): Uint8Array {
  // A stream that believes it is reading does not start again.
  handle.reading = true;
  handle.readStop();
  const chunks: Buffer[] = [];
  while (socket.readableLength > 0) chunks.push(socket.read());
  // A copy, since a short Buffer that is posted takes its whole pool along.
  return new Uint8Array(Buffer.concat(chunks));
}

/**
 * Node closes a socket when it meets an error, and the other thread might then write to whatever
 * file got its number next. This calls `onDestroyed` instead, and returns a function that closes.
 */
export function deferClosing(socket: Socket, onDestroyed: () => void): () => void {
  const destroy = socket._destroy;
  let close: (() => void) | undefined;
  socket._destroy = (error, callback) => {
    close = () => destroy.call(socket, error, callback);
    onDestroyed();
  };
  return () => {
    socket._destroy = destroy;
    close?.();
  };
}
