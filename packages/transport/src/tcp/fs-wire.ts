/**
 * A wire for a plain socket without FFI. `node:fs` can read and write the socket thread's
 * descriptor, which took a tenth of the time of going through that thread. It cannot wait, though.
 * So a rank that parks has the relay read the next bytes, and one that finds the socket full has it
 * write one. The two threads never read, or write, at the same time.
 */
import { readSync, writevSync } from "node:fs";
import type { ByteRing } from "./byte-ring.js";
import { type RelayControl, RingWire } from "./ring-wire.js";
import type { Span } from "./wire.js";

function bytesOf({ array }: Span, at: number, byteLength: number): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset + at, byteLength);
}

function resultOf(error: unknown): number {
  return (error as NodeJS.ErrnoException).code === "EAGAIN" ? 0 : -1;
}

export class FsWire extends RingWire {
  override readonly isRelayed = false;

  /** The descriptor stays open until the relay is dropped. */
  constructor(
    input: ByteRing,
    output: ByteRing,
    relay: RelayControl,
    private readonly descriptor: number,
  ) {
    super(input, output, relay);
  }

  override read(into: Span, at: number, byteLength: number): number {
    // In this order, since the relay fills the ring before it gives up its turn.
    if (this.input.waits("reader") || this.hasInput()) return super.read(into, at, byteLength);
    try {
      return readSync(this.descriptor, bytesOf(into, at, byteLength), 0, byteLength, null) || -1;
    } catch (error) {
      return resultOf(error);
    }
  }

  override write(from: Span, at: number, byteLength: number): number {
    if (!this.takesFrame()) return 0;
    return this.send([bytesOf(from, at, byteLength)]) || super.write(from, at, 1);
  }

  override writePair(head: Span, headAt: number, body: Span, at: number, length: number): number {
    if (!this.takesFrame()) return 0;
    const runs = [bytesOf(head, headAt, head.byteLength - headAt), bytesOf(body, at, length)];
    return this.send(runs) || super.write(head, headAt, 1);
  }

  override takesFrame(): boolean {
    return this.output.unreadBytes() === 0;
  }

  override watchInput(): void {
    if (this.input.waits("reader") || this.hasInput()) return;
    this.input.askToWake("reader");
    this.relay.wake();
  }

  private send(runs: Uint8Array[]): number {
    try {
      return writevSync(this.descriptor, runs);
    } catch (error) {
      return resultOf(error);
    }
  }
}
