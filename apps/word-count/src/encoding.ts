/** Reads UTF-8 and UTF-16, and refuses all else. jschardet tells which a file is in. */
import { isUtf8 } from "node:buffer";
import { chardet } from "jschardet";

export const ENCODINGS = ["utf8", "utf16le", "utf16be"] as const;
export type Encoding = (typeof ENCODINGS)[number];

const DETECTING = {
  includeEncodings: ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"],
  noMatchEncoding: "utf-8",
  compatNames: false,
};

/** Half a pair, or the unassigned code that a line feed becomes in the wrong byte order. */
const NOT_UTF16 = /[\p{Surrogate}\u0a00]/u;

/** A file is not text at all. */
export class BinaryFile extends Error {
  constructor() {
    super("it is binary, not text");
  }
}

/** What is damaged or cut short becomes a character that no word holds. */
export function decodeLoosely(bytes: Buffer, encoding: Encoding): string {
  if (encoding !== "utf16be") return bytes.toString(encoding);
  const swapped = Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2))).swap16();
  return swapped.toString("utf16le");
}

/** Decodes whole characters, which lie at `offset` in their file. Throws unless they are text. */
export function decode(bytes: Buffer, encoding: Encoding, offset: number): string {
  const text = decodeLoosely(bytes, encoding);
  if (text.includes("\0")) throw new BinaryFile();
  if (encoding !== "utf8") {
    const index = bytes.length % 2 === 1 ? text.length : text.search(NOT_UTF16);
    if (index >= 0) {
      throw new Error(
        `its UTF-16 is damaged at byte ${offset + 2 * index}, or is not ${encoding}: see --encoding`,
      );
    }
  } else if (!isUtf8(bytes)) {
    const mended = Buffer.from(text);
    const index = bytes.findIndex((byte, i) => byte !== mended[i]);
    throw new Error(
      `it is not UTF-8 or UTF-16 (see byte ${offset + Math.max(0, index)}). Save it as UTF-8, ` +
        "or convert it: iconv -f ITS-ENCODING -t UTF-8",
    );
  }
  return text;
}

/** Text has none of these, apart from tabs, line and page ends, and the escapes of colours. */
const isControl = (code: number): boolean => code < 9 || (code > 13 && code < 32 && code !== 27);

/** In the wrong byte order, every space becomes an en quad, and the words would be nonsense. */
function checkGuess(sample: Buffer, guess: Encoding): Encoding {
  const text = decodeLoosely(sample, guess);
  if (text.includes(" ") || !text.includes("\u2000")) return guess;
  throw new Error("it is UTF-16 with no BOM, in a byte order that is unclear: see --encoding");
}

/** Finds the encoding from a file's first bytes. A BOM needs no skipping, since words ignore it. */
export function detectEncoding(sample: Buffer): Encoding {
  const { encoding } = chardet.detect(sample, DETECTING);
  if (encoding === "utf-32") throw new Error("it is UTF-32. Save it as UTF-8");
  // Where a BOM gives the byte order, the library's answer leaves it out.
  const mark = sample.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff") return mark === "fffe" ? "utf16le" : "utf16be";
  if (encoding === "utf-16-le") return checkGuess(sample, "utf16le");
  if (encoding === "utf-16-be") return checkGuess(sample, "utf16be");
  if (sample.filter(isControl).length > sample.length / 10) throw new BinaryFile();
  return "utf8";
}
