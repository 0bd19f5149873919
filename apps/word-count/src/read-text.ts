/**
 * Reads a range of a file's bytes as text. Each end of the range moves on to the next separator.
 * Neighbours move the end that they share to the same place, so each word is read once, and whole.
 */
import { closeSync, openSync, readSync } from "node:fs";
import { decode, decodeLoosely, detectEncoding, type Encoding } from "./encoding.js";
import { MAX_COLOUR_CODE_UNITS, SEPARATORS, UNFINISHED_COLOUR_CODE } from "./words.js";

const SAMPLE_BYTES = 16 * 1024;
const SEARCH_BYTES = 4096;
const PIECE_BYTES = 2 ** 20;
const MAX_CHARACTER_BYTES = 4;
/** Well within the longest string that Node can make. */
const MAX_RUN_MIB = 256;

export interface FileRange {
  path: string;
  size: number;
  start: number;
  end: number;
  /** Detected, unless it is given. */
  encoding?: Encoding;
}

export interface Piece {
  text: string;
  bytes: number;
}

class TextFile {
  readonly encoding: Encoding;

  constructor(
    private readonly descriptor: number,
    private readonly size: number,
    encoding?: Encoding,
  ) {
    this.encoding = encoding ?? detectEncoding(this.read(0, SAMPLE_BYTES));
  }

  read(start: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, this.size - start)));
    for (let filled = 0; filled < bytes.length; ) {
      const count = readSync(this.descriptor, bytes, filled, bytes.length - filled, start + filled);
      if (count === 0) throw new Error("it became shorter while it was read");
      filled += count;
    }
    return bytes;
  }

  /** The first place at or after `offset` where text may be cut. The file's two ends are such places. */
  cutAt(offset: number): number {
    if (offset === 0) return 0;
    for (let cut = this.nextSeparator(offset); ; cut = this.nextSeparator(cut + 1)) {
      const start = Math.max(0, cut - 2 * MAX_COLOUR_CODE_UNITS);
      const before = decodeLoosely(this.read(start, cut - start), this.encoding);
      if (cut === this.size || !UNFINISHED_COLOUR_CODE.test(before)) return cut;
    }
  }

  private nextSeparator(offset: number): number {
    for (let cut = this.nextCharacter(offset); cut < this.size; ) {
      const text = decodeLoosely(this.read(cut, SEARCH_BYTES), this.encoding);
      const index = text.search(SEPARATORS);
      const run = index < 0 ? text : text.slice(0, index);
      const runBytes = this.encoding === "utf8" ? Buffer.byteLength(run) : 2 * run.length;
      cut += runBytes;
      // A character that the window cut short looks like a separator, and gets another look.
      if (runBytes <= SEARCH_BYTES - MAX_CHARACTER_BYTES) return cut;
    }
    return this.size;
  }

  private nextCharacter(offset: number): number {
    if (this.encoding === "utf8") {
      const bytes = this.read(offset, MAX_CHARACTER_BYTES - 1);
      const index = bytes.findIndex((byte) => (byte & 0xc0) !== 0x80);
      return offset + (index < 0 ? bytes.length : index);
    }
    const even = offset + (offset % 2);
    const endsPair = /[\udc00-\udfff]/.test(decodeLoosely(this.read(even, 2), this.encoding));
    return endsPair ? even + 2 : even;
  }
}

/** Yields the range in pieces that end between words. Throws on what is not UTF-8 or UTF-16 text. */
export function* readText(range: FileRange, pieceBytes = PIECE_BYTES): Generator<Piece> {
  const descriptor = openSync(range.path, "r");
  try {
    const file = new TextFile(descriptor, range.size, range.encoding);
    const limit = file.cutAt(range.end);
    for (let start = file.cutAt(range.start); start < limit; ) {
      const bytes = Math.min(limit, file.cutAt(start + pieceBytes)) - start;
      if (bytes > MAX_RUN_MIB * 2 ** 20) {
        throw new Error(`it runs on for more than ${MAX_RUN_MIB} MiB with no space or punctuation`);
      }
      yield { text: decode(file.read(start, bytes), file.encoding, start), bytes };
      start += bytes;
    }
  } finally {
    closeSync(descriptor);
  }
}
