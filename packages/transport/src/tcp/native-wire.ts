/**
 * A wire that calls the kernel itself, straight into and out of the caller's memory. Node still
 * owns the descriptor, so it closes with the thread. Node cannot say that a socket is readable
 * without using it, so to wake a parked rank it reads the first few bytes.
 */
import { Buffer } from "node:buffer";
import { Socket, type SocketConstructorOpts } from "node:net";
import {
  copyBytes,
  Interest,
  noteLongCopy,
  PollSet,
  type RawMemory,
  rawMemory,
  type SocketCalls,
} from "@rankwise/system/internal";
import type { Span, Wire } from "./wire.js";

const WAKING_READ_BYTES = 1024;
const NO_BYTES: Uint8Array = Buffer.alloc(0);
/** A full socket is looked at every millisecond at first, and then less and less often. */
const LOOKS_PER_STEP = 8;
const MAX_LOOK_DELAY_MS = 16;

export class NativeWire implements Wire {
  readonly isRelayed = false;
  private readonly socket: Socket;
  private readonly memory = rawMemory() as RawMemory;
  private watching = true;
  private roomTimer: NodeJS.Timeout | undefined = undefined;

  /** Takes over the descriptor. */
  constructor(
    private readonly descriptor: number,
    private readonly calls: SocketCalls,
    /** What Node has read, which comes before anything still in the kernel. */
    private taken: Uint8Array,
    private readonly onEvent: () => void,
  ) {
    const buffer = Buffer.allocUnsafeSlow(WAKING_READ_BYTES);
    const callback = (byteLength: number): boolean => {
      this.taken = Buffer.concat([this.taken, buffer.subarray(0, byteLength)]);
      this.watching = false;
      onEvent();
      return false;
    };
    const options = { fd: descriptor, allowHalfOpen: true, onread: { buffer, callback } };
    this.socket = new Socket(options as SocketConstructorOpts);
    this.socket.on("error", onEvent).on("end", onEvent).unref();
  }

  /** Node closes the descriptor when it meets an error, and the number may then be reused. */
  get fd(): number {
    return this.socket.destroyed ? -1 : this.descriptor;
  }

  hasInput(): boolean {
    return this.taken.length > 0 || this.socket.destroyed || this.socket.readableEnded;
  }

  read(into: Span, at: number, byteLength: number): number {
    if (this.taken.length > 0) return this.readTaken(into, at, byteLength);
    const { fd } = this;
    return fd < 0 ? -1 : this.calls.receive(fd, this.addressOf(into) + at, byteLength);
  }

  write(from: Span, at: number, byteLength: number): number {
    const { fd } = this;
    return fd < 0 ? -1 : this.calls.send(fd, this.addressOf(from) + at, byteLength);
  }

  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number {
    const { fd } = this;
    if (fd < 0) return -1;
    const first = this.addressOf(head) + headAt;
    const next = this.addressOf(body) + at;
    return this.calls.sendPair(fd, first, head.byteLength - headAt, next, byteLength);
  }

  takesFrame(): boolean {
    return true;
  }

  watchInput(): void {
    if (this.watching) return;
    this.watching = true;
    this.socket.resume();
  }

  /**
   * Node learns of room only by writing, and a byte left with it would hold up the stream if the
   * rank went on to block. So a timer looks, while the socket's own buffer keeps the network busy.
   */
  watchRoom(): boolean {
    if (this.roomTimer === undefined) this.lookForRoom(new PollSet(), 0);
    return true;
  }

  watchUnsent(): boolean {
    return false;
  }

  finish(): void {
    this.socket.end();
  }

  destroy(): void {
    clearTimeout(this.roomTimer);
    this.socket.destroy();
  }

  private lookForRoom(pollSet: PollSet, looks: number): void {
    const look = (): void => {
      this.roomTimer = undefined;
      pollSet.clear();
      pollSet.add(this.fd, Interest.Room);
      pollSet.wait(0);
      if (this.fd < 0 || pollSet.isReady(0)) this.onEvent();
      else this.lookForRoom(pollSet, looks + 1);
    };
    const delayMs = Math.min(1 + Math.floor(looks / LOOKS_PER_STEP), MAX_LOOK_DELAY_MS);
    this.roomTimer = setTimeout(look, delayMs);
  }

  private addressOf(span: Span): number {
    if (span.address === 0) {
      span.address = this.memory.addressOf(span.array);
      noteLongCopy(span.address, span.byteLength);
    }
    return span.address;
  }

  private readTaken(into: Span, at: number, byteLength: number): number {
    const length = Math.min(byteLength, this.taken.length);
    copyBytes(into.array, at, this.taken, 0, length);
    this.taken = length === this.taken.length ? NO_BYTES : this.taken.subarray(length);
    return length;
  }
}
