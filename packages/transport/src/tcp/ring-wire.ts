/** A wire for a socket that only Node can use, as under TLS: two rings, which the socket thread relays. */
import { Buffer } from "node:buffer";
import { type ByteRing, RING_BYTES } from "./byte-ring.js";
import { MAX_FRAME_BYTES, recordBytes } from "./record-layout.js";
import type { Span, Wire } from "./wire.js";

const MAX_UNSENT_BEFORE_FRAME = RING_BYTES - recordBytes(MAX_FRAME_BYTES);

/** The socket thread's end of the two rings. */
export interface RelayControl {
  wake(): void;
  drop(): void;
}

export class RingWire implements Wire {
  readonly fd = -1;
  readonly isRelayed: boolean = true;

  constructor(
    protected readonly input: ByteRing,
    protected readonly output: ByteRing,
    protected readonly relay: RelayControl,
  ) {}

  hasInput(): boolean {
    return this.input.unreadBytes() > 0 || this.input.isSpent();
  }

  read({ array }: Span, at: number, byteLength: number): number {
    const { input } = this;
    if (input.unreadBytes() === 0) return input.isSpent() ? -1 : 0;
    const run = input.peek(byteLength);
    Buffer.from(array.buffer, array.byteOffset + at, run.length).fill(run);
    input.consume(run.length);
    if (input.mustWake("writer")) this.relay.wake();
    return run.length;
  }

  write(from: Span, at: number, byteLength: number): number {
    return this.announce(this.output.write(from.array, at, byteLength));
  }

  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number {
    const headBytes = head.byteLength - headAt;
    let moved = this.output.write(head.array, headAt, headBytes);
    if (moved === headBytes) moved += this.output.write(body.array, at, byteLength);
    return this.announce(moved);
  }

  takesFrame(): boolean {
    return this.output.unreadBytes() <= MAX_UNSENT_BEFORE_FRAME;
  }

  /** The relay rings the rank's bell for all input. */
  watchInput(): void {}

  watchRoom(): boolean {
    this.output.askToWake("writer");
    return !this.takesFrame();
  }

  watchUnsent(): boolean {
    if (this.output.unreadBytes() === 0) return false;
    this.output.askToWake("writer");
    return this.output.unreadBytes() > 0;
  }

  finish(): void {
    this.output.end();
    this.relay.wake();
  }

  destroy(): void {
    this.relay.drop();
  }

  private announce(moved: number): number {
    if (moved > 0 && this.output.mustWake("reader")) this.relay.wake();
    return moved;
  }
}
