/** A wire on Node's own streams, for TLS and wherever there is no FFI. */
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import { Queue } from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import type { Span, Wire } from "./wire.js";

const MAX_UNREAD_BYTES = 1024 * 1024;
/** It holds any frame whole. */
const STAGE_BYTES = 256 * 1024 + 16;

export class StreamWire implements Wire {
  readonly fd = -1;
  private readonly chunks = new Queue<Buffer>();
  /** Node reads from this until its write is over, which leaves the caller's memory free. */
  private readonly stage = Buffer.allocUnsafeSlow(STAGE_BYTES);
  private chunkAt = 0;
  private unreadBytes = 0;
  private discarding = false;
  private watchingRoom = false;

  constructor(
    readonly socket: Socket,
    private readonly onEvent: () => void,
  ) {
    socket.on("data", (chunk: Buffer) => {
      if (this.discarding) return;
      this.chunks.push(chunk);
      this.unreadBytes += chunk.length;
      if (this.unreadBytes >= MAX_UNREAD_BYTES) socket.pause();
      onEvent();
    });
    socket.on("end", onEvent).on("close", onEvent).resume();
  }

  hasInput(): boolean {
    return this.unreadBytes > 0 || this.hasEnded();
  }

  read(into: Span, at: number, byteLength: number): number {
    if (this.unreadBytes === 0) return this.hasEnded() ? -1 : 0;
    const total = Math.min(byteLength, this.unreadBytes);
    for (let done = 0; done < total; ) {
      const chunk = this.chunks.peek() as Buffer;
      const length = Math.min(total - done, chunk.length - this.chunkAt);
      copyBytes(into.array, at + done, chunk, this.chunkAt, length);
      done += length;
      this.chunkAt += length;
      if (this.chunkAt < chunk.length) break;
      this.chunks.shift();
      this.chunkAt = 0;
    }
    this.unreadBytes -= total;
    if (this.unreadBytes < MAX_UNREAD_BYTES && this.socket.isPaused()) this.socket.resume();
    return total;
  }

  write(from: Span, at: number, byteLength: number): number {
    return this.writePair(from, from.byteLength, from, at, byteLength);
  }

  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number {
    if (!this.socket.writable) return -1;
    if (this.isWriting()) return 0;
    const headBytes = head.byteLength - headAt;
    const total = Math.min(headBytes + byteLength, STAGE_BYTES);
    copyBytes(this.stage, 0, head.array, headAt, headBytes);
    copyBytes(this.stage, headBytes, body.array, at, total - headBytes);
    this.socket.write(this.stage.subarray(0, total), this.onWritten);
    return total;
  }

  isWriting(): boolean {
    const writing = this.socket.writableLength > 0 && !this.socket.destroyed;
    this.watchingRoom ||= writing;
    return writing;
  }

  watchInput(): void {}

  watchRoom(): number {
    if (!this.isWriting()) queueMicrotask(this.onEvent);
    return 0;
  }

  discardInput(): void {
    this.discarding = true;
    this.socket.resume();
  }

  private hasEnded(): boolean {
    return this.socket.readableEnded || this.socket.destroyed;
  }

  private readonly onWritten = (): void => {
    if (!this.watchingRoom) return;
    this.watchingRoom = false;
    this.onEvent();
  };
}
