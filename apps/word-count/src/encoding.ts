/** Tells UTF-8 and UTF-16 from each other, and from what cannot be read without guessing. */
import { isUtf8 } from "node:buffer";

export type Encoding = "utf8" | "utf16le" | "utf16be";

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
    const index = bytes.length % 2 === 1 ? text.length : text.search(/\p{Surrogate}/u);
    if (index >= 0) throw new Error(`its UTF-16 is damaged at byte ${offset + 2 * index}`);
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

/**
 * The share of characters that real UTF-16 text is made of, and that other bytes rarely form: ASCII,
 * CJK commas and stops, kana, and neighbours from one alphabet. 0 if it cannot be text.
 */
function likenessToText(sample: Buffer, encoding: Encoding): number {
  // The sample may end in the middle of a pair.
  const text = decodeLoosely(sample, encoding).replace(/[\ud800-\udbff]$/, "");
  const unassigned = text.match(/[\p{Unassigned}\p{Private_Use}]/gu)?.length ?? 0;
  if (/[\0\p{Surrogate}]/u.test(text) || unassigned > text.length / 100) return 0;
  let [usual, controls] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const isAlphabetic = code < 0x2000 && code >> 8 === text.charCodeAt(i - 1) >> 8;
    if (isControl(code)) controls++;
    else if (code < 0x80 || isAlphabetic || /[、。，ぁ-ヿ]/.test(text[i])) usual++;
  }
  return usual === 0 || controls > text.length / 100 ? 0 : usual / text.length;
}

/** Finds the encoding from a file's first bytes. A BOM needs no skipping, since words ignore it. */
export function detectEncoding(sample: Buffer): Encoding {
  const start = sample.toString("hex", 0, 4);
  if (start === "fffe0000" || start === "0000feff")
    throw new Error("it is UTF-32. Save it as UTF-8");
  if (start.startsWith("fffe")) return "utf16le";
  if (start.startsWith("feff")) return "utf16be";
  // Any script in UTF-16 is full of bytes that would be controls in UTF-8 or a legacy encoding.
  const controlShare = sample.filter(isControl).length / sample.length;
  if (!(controlShare > 0.01)) return "utf8";
  const little = likenessToText(sample, "utf16le");
  const big = likenessToText(sample, "utf16be");
  // Most bytes form some Chinese character, so what also reads as UTF-8 needs strong evidence.
  const readsAsUtf8 = isUtf8(sample.subarray(0, sample.findLastIndex((byte) => byte < 0x80) + 1));
  if (little !== big && Math.max(little, big) >= (readsAsUtf8 ? 0.6 : 0.03)) {
    return little > big ? "utf16le" : "utf16be";
  }
  if (controlShare > 0.1) throw new BinaryFile();
  return "utf8";
}
