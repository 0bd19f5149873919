/**
 * Reads the lines that start within a share of a file. The last may end far beyond it. Every line
 * starts in exactly one share, so ranks need not talk to each other.
 */
import { Buffer } from "node:buffer";
import type { FileHandle } from "node:fs/promises";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { checkNotCompressed, MAX_SIGNATURE_BYTES } from "./compression.js";
import { type Decoding, MAX_BOM_BYTES } from "./decoding.js";
import { LineEnds, splitLines } from "./line-ends.js";
import type { FileShare } from "./shares.js";

/** With its ending. It is half of the longest string that V8 can make. */
const MAX_LINE_BYTES = 256 * 2 ** 20;
export const CHUNK_BYTES = 64 * 1024;

export class ShareReader {
  private decoding!: Decoding;
  private ends!: LineEnds;

  /** `chunk` is scratch space, of an even length and at least 4 bytes. */
  constructor(
    private readonly file: FileHandle,
    private readonly share: FileShare,
    private readonly chunk: Buffer,
  ) {}

  async *batches(decodingOf: (head: Uint8Array) => Decoding): AsyncGenerator<string[]> {
    const { start, end, fileBytes } = this.share;
    const head = await this.read(0, Math.max(MAX_BOM_BYTES, MAX_SIGNATURE_BYTES));
    checkNotCompressed(this.share.path, head);
    this.decoding = decodingOf(head);
    this.ends = new LineEnds(this.decoding);
    const { bomBytes, unitBytes } = this.decoding;
    // The first line starts at byte 0, with the BOM. Any other starts after the unit that ends one.
    const unitBefore = Math.max(bomBytes, (Math.ceil(start / unitBytes) - 1) * unitBytes);
    let at = start === 0 ? bomBytes : await this.lineEnd(unitBefore, end);
    const stop = start === 0 ? Math.min(fileBytes, Math.max(end, bomBytes + 1)) : end;
    while (at < stop) {
      const bytes = await this.wholeLines(at, stop);
      yield splitLines(this.decode(bytes, at));
      at += bytes.length;
    }
    // Ranks that saw different sizes would cut the file at different places.
    if ((await this.file.stat()).size !== fileBytes) throw this.changed();
  }

  /** One line or more, all of which start before `stop`. */
  private async wholeLines(at: number, stop: number): Promise<Buffer> {
    const bytes = await this.read(at, Math.min(this.chunk.length, stop - at));
    if (at + bytes.length === this.share.fileBytes) return bytes;
    const length = this.ends.last(bytes);
    if (length > 0) return bytes.subarray(0, length);
    const lineBytes = (await this.lineEnd(at, at + MAX_LINE_BYTES + 1)) - at;
    if (lineBytes <= MAX_LINE_BYTES) return this.read(at, lineBytes);
    throw new RankwiseError(
      "ERR_LIMIT",
      `the line at byte ${at} of ${this.share.path} is longer than ${MAX_LINE_BYTES / 2 ** 20} MiB`,
    );
  }

  /** Where the line that holds byte `from` ends. It stops looking at `limit`, and then gives that or more. */
  private async lineEnd(from: number, limit: number): Promise<number> {
    const { fileBytes } = this.share;
    let at = from;
    while (at < limit) {
      const bytes = await this.read(at, this.chunk.length);
      const length = this.ends.first(bytes);
      if (length > 0) return at + length;
      if (at + bytes.length >= fileBytes) return fileBytes;
      // The last unit may be a CR, and gets another look.
      at += bytes.length - this.decoding.unitBytes;
    }
    return at;
  }

  private decode(bytes: Buffer, at: number): string {
    const text = this.decoding.decode(bytes);
    if (typeof text === "string") return text;
    let offset = 0;
    for (;;) {
      const rest = bytes.subarray(offset);
      const length = this.ends.first(rest) || rest.length;
      const line = length === 0 ? text : this.decoding.decode(rest.subarray(0, length));
      if (typeof line !== "string") {
        throw invalidArgument(
          `the line at byte ${at + offset} of ${this.share.path} ${line.fault}`,
        );
      }
      offset += length;
    }
  }

  /** Gives fewer bytes only at the file's end. They last until the next read. */
  private async read(at: number, byteLength: number): Promise<Buffer> {
    const length = Math.min(byteLength, this.share.fileBytes - at);
    const bytes = length <= this.chunk.length ? this.chunk : Buffer.allocUnsafeSlow(length);
    for (let filled = 0; filled < length; ) {
      const { bytesRead } = await this.file.read(bytes, filled, length - filled, at + filled);
      if (bytesRead === 0) throw this.changed();
      filled += bytesRead;
    }
    return bytes.subarray(0, length);
  }

  private changed(): RankwiseError {
    return invalidArgument(
      `${this.share.path} changed its size while it was read: read a copy that nothing writes to`,
    );
  }
}
