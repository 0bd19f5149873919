/**
 * A wire that calls the kernel itself, straight into and out of the caller's memory. Node still
 * owns the descriptor, so it closes with the thread. Node cannot say that a socket is ready
 * without using it, so to wake a parked rank it reads the first few bytes, or writes one.
 */
import { Buffer } from "node:buffer";
import { Socket, type SocketConstructorOpts } from "node:net";
import {
  copyBytes,
  type RawMemory,
  rawMemory,
  type SocketCalls,
  socketCalls,
} from "@rankwise/system/internal";
import type { Span, Wire } from "./wire.js";

const WAKING_READ_BYTES = 1024;
const NO_BYTES: Uint8Array = Buffer.alloc(0);

/** Takes over a plain socket, or returns undefined and leaves it as it was. */
export function takeOverSocket(socket: Socket, onEvent: () => void): Wire | undefined {
  if ("encrypted" in socket || socket.writableLength > 0) return undefined;
  const calls = socketCalls();
  const original = (socket as { _handle?: { fd?: number } })._handle?.fd ?? -1;
  // Only a new Socket can be given a read buffer, which is what lets it stop reading at once.
  const fd = calls !== undefined && original >= 0 ? calls.duplicate(original) : -1;
  if (calls === undefined || fd < 0) return undefined;
  const early: Buffer[] = [];
  while (socket.readableLength > 0) early.push(socket.read());
  socket.destroy();
  return new NativeWire(fd, calls, Buffer.concat(early), onEvent);
}

class NativeWire implements Wire {
  readonly socket: Socket;
  private readonly memory = rawMemory() as RawMemory;
  private watching = true;
  private writing = false;
  private discarding = false;

  constructor(
    readonly fd: number,
    private readonly calls: SocketCalls,
    /** What Node has read, which comes before anything still in the kernel. */
    private taken: Uint8Array,
    private readonly onEvent: () => void,
  ) {
    const buffer = Buffer.allocUnsafeSlow(WAKING_READ_BYTES);
    const callback = (byteLength: number): boolean => {
      if (this.discarding) return true;
      this.taken = Buffer.concat([this.taken, buffer.subarray(0, byteLength)]);
      this.watching = false;
      onEvent();
      return false;
    };
    const options = { fd, allowHalfOpen: true, onread: { buffer, callback } };
    this.socket = new Socket(options as SocketConstructorOpts);
    this.socket.on("error", onEvent).on("end", onEvent);
  }

  hasInput(): boolean {
    return this.taken.length > 0 || this.socket.destroyed || this.socket.readableEnded;
  }

  read(into: Span, at: number, byteLength: number): number {
    if (this.taken.length > 0) return this.readTaken(into, at, byteLength);
    // Node closes the descriptor when it meets an error, and the number may then be reused.
    if (this.socket.destroyed) return -1;
    return this.calls.receive(this.fd, this.addressOf(into) + at, byteLength);
  }

  write(from: Span, at: number, byteLength: number): number {
    if (this.socket.destroyed) return -1;
    return this.writing ? 0 : this.calls.send(this.fd, this.addressOf(from) + at, byteLength);
  }

  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number {
    if (this.socket.destroyed) return -1;
    if (this.writing) return 0;
    const first = this.addressOf(head) + headAt;
    const next = this.addressOf(body) + at;
    return this.calls.sendPair(this.fd, first, head.byteLength - headAt, next, byteLength);
  }

  isWriting(): boolean {
    return this.writing;
  }

  watchInput(): void {
    if (this.watching) return;
    this.watching = true;
    this.socket.resume();
  }

  watchRoom(from: Span, at: number): number {
    if (this.writing) return 0;
    this.writing = true;
    const byte = Buffer.alloc(1);
    copyBytes(byte, 0, from.array, at, 1);
    this.socket.write(byte, () => {
      this.writing = false;
      this.onEvent();
    });
    return 1;
  }

  discardInput(): void {
    this.discarding = true;
    this.watchInput();
  }

  private addressOf(span: Span): number {
    span.address ||= this.memory.addressOf(span.array);
    return span.address;
  }

  private readTaken(into: Span, at: number, byteLength: number): number {
    const length = Math.min(byteLength, this.taken.length);
    copyBytes(into.array, at, this.taken, 0, length);
    this.taken = length === this.taken.length ? NO_BYTES : this.taken.subarray(length);
    return length;
  }
}
