/**
 * A stream of bytes from one thread to another, in shared memory. A side that cannot go on asks to
 * be woken, and then looks once more. The other side finds that request after its next step.
 */
import { Buffer } from "node:buffer";

/** A power of two, with room for several of the longest frames. */
export const RING_BYTES = 512 * 1024;
/** Each side's count of bytes, which wraps, has a cache line of its own. */
const Word = { Written: 0, Ended: 1, WriterWaits: 2, Read: 16, ReaderWaits: 17 } as const;
const HEADER_BYTES = 128;

type Side = "reader" | "writer";
const requestOf = (side: Side): number => (side === "reader" ? Word.ReaderWaits : Word.WriterWaits);

export class ByteRing {
  private readonly words: Int32Array;
  private readonly bytes: Buffer;

  constructor(readonly buffer = new SharedArrayBuffer(HEADER_BYTES + RING_BYTES)) {
    this.words = new Int32Array(buffer, 0, HEADER_BYTES / 4);
    this.bytes = Buffer.from(buffer, HEADER_BYTES, RING_BYTES);
  }

  unreadBytes(): number {
    return (Atomics.load(this.words, Word.Written) - Atomics.load(this.words, Word.Read)) | 0;
  }

  /** Copies as much as fits, and returns how much that was. */
  write(source: ArrayBufferView, at: number, byteLength: number): number {
    const total = Math.min(byteLength, RING_BYTES - this.unreadBytes());
    const written = this.words[Word.Written];
    for (let done = 0; done < total; ) {
      const start = (written + done) & (RING_BYTES - 1);
      const length = Math.min(total - done, RING_BYTES - start);
      // `set` is several times slower on shared memory; `fill` is a plain memcpy.
      const run = new Uint8Array(source.buffer, source.byteOffset + at + done, length);
      this.bytes.fill(run, start, start + length);
      done += length;
    }
    Atomics.add(this.words, Word.Written, total);
    return total;
  }

  /** Nothing more will be written. */
  end(): void {
    Atomics.store(this.words, Word.Ended, 1);
  }

  /** The next unread bytes that lie together. They stay in place until `consume`. */
  peek(maxBytes: number): Buffer {
    const start = this.words[Word.Read] & (RING_BYTES - 1);
    const length = Math.min(maxBytes, this.unreadBytes(), RING_BYTES - start);
    return this.bytes.subarray(start, start + length);
  }

  consume(byteLength: number): void {
    Atomics.add(this.words, Word.Read, byteLength);
  }

  /** Whether the writer has ended, and all its bytes have been read. */
  isSpent(): boolean {
    return Atomics.load(this.words, Word.Ended) === 1 && this.unreadBytes() === 0;
  }

  askToWake(side: Side): void {
    Atomics.store(this.words, requestOf(side), 1);
  }

  /** Whether that side's request to be woken stands. */
  waits(side: Side): boolean {
    return Atomics.load(this.words, requestOf(side)) === 1;
  }

  /** Takes that side's request to be woken, and says whether there was one. */
  mustWake(side: Side): boolean {
    return Atomics.exchange(this.words, requestOf(side), 0) === 1;
  }
}
