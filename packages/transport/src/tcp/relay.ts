/** On the socket thread: moves bytes between one socket and the two rings of a `RingWire`. */
import type { Socket } from "node:net";
import { Queue } from "@rankwise/core/internal";
import { ByteRing, RING_BYTES } from "./byte-ring.js";
import { deferClosing, type SocketHandle, stopReading } from "./socket-handle.js";

/** The rank refills the rest of the ring while this much is being written. */
const MAX_WRITE_BYTES = RING_BYTES / 2;
/** How long a dropped connection may take to send what the rank had already written. */
const DROP_GRACE_MS = 1000;

export class Relay {
  readonly input = new ByteRing();
  readonly output = new ByteRing();
  /** What the socket has given and `input` has no room for. The socket is paused meanwhile. */
  private readonly chunks = new Queue<Uint8Array>();
  private chunkAt = 0;
  private isWriting = false;
  private isDropped = false;
  private readonly allowClosing: (() => void) | undefined;

  /** With `shared`, the rank uses the descriptor too, and the relay reads only when asked to. */
  constructor(
    private readonly socket: Socket,
    private readonly wakeRank: () => void,
    private readonly shared?: SocketHandle,
  ) {
    // A closing peer takes this end's hanging up to mean that the rank has read everything.
    socket.allowHalfOpen = true;
    if (shared) {
      this.chunks.push(stopReading(socket, shared));
      this.allowClosing = deferClosing(socket, () => this.move());
    }
    socket.on("data", (chunk: Uint8Array) => {
      shared?.readStop();
      if (this.isDropped) return;
      this.chunks.push(chunk);
      this.moveInput();
    });
    socket.on("end", () => this.move()).on("close", () => this.move());
    this.move();
  }

  /** Moves all that can move. The rank asks for this when it has unblocked a ring. */
  move(): void {
    this.moveInput();
    this.moveOutput();
  }

  /** The rank is done with this connection. */
  drop(): void {
    this.isDropped = true;
    this.chunks.clear();
    this.allowClosing?.();
    this.output.end();
    const destroy = (): void => void this.socket.destroy();
    if (this.socket.writableFinished) destroy();
    this.socket.once("finish", destroy);
    setTimeout(destroy, DROP_GRACE_MS).unref();
    this.move();
  }

  private moveInput(): void {
    const { chunks, input, socket } = this;
    let hasNews = false;
    for (let chunk = chunks.peek(); chunk !== undefined; chunk = chunks.peek()) {
      const moved = input.write(chunk, this.chunkAt, chunk.length - this.chunkAt);
      hasNews ||= moved > 0;
      this.chunkAt += moved;
      if (this.chunkAt === chunk.length) {
        chunks.shift();
        this.chunkAt = 0;
      } else {
        input.askToWake("writer");
        if (input.unreadBytes() === RING_BYTES) break;
      }
    }
    if (chunks.length > 0) {
      socket.pause();
    } else if (socket.readableEnded || socket.destroyed) {
      input.end();
      hasNews = true;
    } else if (!socket.readableFlowing) {
      socket.resume();
    }
    if (hasNews) {
      input.mustWake("reader");
      this.wakeRank();
    } else if (input.waits("reader")) {
      this.shared?.readStart();
    }
  }

  private moveOutput(): void {
    const { output, socket } = this;
    while (!this.isWriting) {
      if (output.unreadBytes() === 0) {
        output.askToWake("reader");
        if (output.isSpent() && socket.writable) socket.end();
        if (output.unreadBytes() === 0) return;
      }
      const run = output.peek(MAX_WRITE_BYTES);
      // A broken connection takes everything. The rank learns of it at the end of its input.
      if (!socket.writable) {
        this.release(run.length);
        continue;
      }
      this.isWriting = true;
      socket.write(run, () => {
        this.isWriting = false;
        this.release(run.length);
        this.moveOutput();
      });
    }
  }

  private release(byteLength: number): void {
    this.output.consume(byteLength);
    if (this.output.mustWake("writer")) this.wakeRank();
  }
}
