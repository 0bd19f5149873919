/**
 * Short messages from one thread to another, in shared memory. A message is its fields as JSON, and
 * perhaps one byte array, which spares it `postMessage`'s structured clone and system calls.
 *
 *   ring     the writer's words, on a line of their own | the reader's | records
 *   record   JSON's length | the array's length, or -1 | JSON | the array | padding to 8 bytes
 */
import { Buffer } from "node:buffer";

const Word = { Written: 0, Read: 16, PostsTaken: 17, IsPolled: 32 } as const;
const HEADER_BYTES = 192;
const CAPACITY_BYTES = 128 * 1024;
const MAX_RECORD_BYTES = CAPACITY_BYTES / 4;
/** In place of a length: the next record lies at the ring's start. */
const WRAP = -1;

export const RING_BYTES = HEADER_BYTES + CAPACITY_BYTES;

const recordBytes = (textBytes: number, arrayBytes: number): number =>
  (8 + textBytes + Math.max(arrayBytes, 0) + 7) & ~7;

export class MessageRing {
  private readonly words: Int32Array;
  private readonly lengths: Int32Array;
  private readonly bytes: Buffer;

  constructor(buffer: SharedArrayBuffer, at: number) {
    this.words = new Int32Array(buffer, at, HEADER_BYTES / 4);
    this.lengths = new Int32Array(buffer, at + HEADER_BYTES, CAPACITY_BYTES / 4);
    this.bytes = Buffer.from(buffer, at + HEADER_BYTES, CAPACITY_BYTES);
  }

  /** False if the message is too long, or the ring too full. */
  tryWrite(text: string, array: Uint8Array | undefined): boolean {
    const { words, lengths, bytes } = this;
    const arrayBytes = array === undefined ? -1 : array.length;
    // UTF-8 takes up to three bytes for each of a string's units.
    const mostBytes = 3 * text.length + arrayBytes + 16;
    let written = words[Word.Written];
    let at = written & (CAPACITY_BYTES - 1);
    const skipped = at + mostBytes > CAPACITY_BYTES ? CAPACITY_BYTES - at : 0;
    const used = (written - Atomics.load(words, Word.Read)) | 0;
    if (mostBytes > MAX_RECORD_BYTES || used + skipped + mostBytes > CAPACITY_BYTES) return false;
    if (skipped > 0) {
      lengths[at >> 2] = WRAP;
      written += skipped;
      at = 0;
    }
    const textBytes = text === "" ? 0 : bytes.write(text, at + 8);
    if (array !== undefined) bytes.set(array, at + 8 + textBytes);
    lengths[at >> 2] = textBytes;
    lengths[(at >> 2) + 1] = arrayBytes;
    Atomics.store(words, Word.Written, written + recordBytes(textBytes, arrayBytes));
    return true;
  }

  get isEmpty(): boolean {
    return Atomics.load(this.words, Word.Written) === this.words[Word.Read];
  }

  /** Takes the next message of a ring that is not empty. */
  read<T>(decode: (text: string, array: Uint8Array | undefined) => T): T {
    const { words, lengths, bytes } = this;
    let read = words[Word.Read];
    let at = read & (CAPACITY_BYTES - 1);
    if (lengths[at >> 2] === WRAP) {
      read += CAPACITY_BYTES - at;
      at = 0;
    }
    const textBytes = lengths[at >> 2];
    const arrayBytes = lengths[(at >> 2) + 1];
    const arrayAt = at + 8 + textBytes;
    const text = textBytes === 0 ? "" : bytes.toString("utf8", at + 8, arrayAt);
    const array = arrayBytes < 0 ? undefined : Buffer.allocUnsafe(arrayBytes);
    if (array !== undefined) bytes.copy(array, 0, arrayAt, arrayAt + arrayBytes);
    Atomics.store(words, Word.Read, read + recordBytes(textBytes, arrayBytes));
    return decode(text, array);
  }

  /** How many of the writer's posted messages the reader has taken. It wraps. */
  get postsTaken(): number {
    return Atomics.load(this.words, Word.PostsTaken);
  }

  onPostTaken(): void {
    Atomics.add(this.words, Word.PostsTaken, 1);
  }

  /** The reader says whether it will look again unasked. After false, it must look once more. */
  set isPolled(isPolled: boolean) {
    Atomics.store(this.words, Word.IsPolled, isPolled ? 1 : 0);
  }

  /** For the writer, after a message: whether it falls to this one to wake the reader. */
  mustWake(): boolean {
    const { words } = this;
    return (
      Atomics.load(words, Word.IsPolled) === 0 && Atomics.exchange(words, Word.IsPolled, 1) === 0
    );
  }
}
