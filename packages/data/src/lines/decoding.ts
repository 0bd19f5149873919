/** Turns whole lines of bytes into text, as the WHATWG Encoding Standard says. */
import { invalidArgument, show } from "@rankwise/core/internal";

/** The longest byte order mark. */
export const MAX_BOM_BYTES = 3;

/** How one file is decoded. */
export interface Decoding {
  readonly name: string;
  readonly bomBytes: number;
  /** The size of a code unit. In no encoding does a line end lie within a longer character. */
  readonly unitBytes: 1 | 2;
  readonly isBigEndian: boolean;
  /** Gives the text, or what is wrong with the bytes. */
  decode(bytes: Uint8Array): string | { fault: string };
}

/** Checks the `encoding` option. The function that it gives takes a file's first bytes. */
export async function decodingsFor(
  label: string | undefined,
): Promise<(head: Uint8Array) => Decoding> {
  // Node 20's own TextDecoder reads windows-1252 as ISO 8859-1. Most jobs never load this one.
  const { TextDecoder, getBOMEncoding, normalizeEncoding } = await import(
    "@exodus/bytes/encoding.js"
  );
  // Node calls it so, and the standard does not.
  const asked = normalizeEncoding(label === "utf16le" ? "utf-16le" : (label ?? "utf-8"));
  if (asked === null || asked === "replacement") {
    throw invalidArgument(
      `encoding must be a label of the WHATWG Encoding Standard, such as "utf-16le" or "windows-1252", not ${show(label)}`,
    );
  }
  if (asked === "iso-2022-jp") {
    throw invalidArgument(
      "ISO-2022-JP cannot be decoded from the middle of a file: convert the file to UTF-8",
    );
  }
  return (head) => {
    const marked = getBOMEncoding(head);
    const name = marked ?? asked;
    const unitBytes = name.startsWith("utf-16") ? 2 : 1;
    const decoder = new TextDecoder(name, { fatal: true, ignoreBOM: true });
    const advice = marked
      ? "The file's BOM names that encoding, and overrides the option encoding"
      : 'Name the file\'s encoding with the option encoding, as in { encoding: "windows-1252" }';
    return {
      name,
      unitBytes,
      bomBytes: marked === null ? 0 : unitBytes === 2 ? 2 : MAX_BOM_BYTES,
      isBigEndian: name === "utf-16be",
      decode(bytes) {
        let text: string;
        try {
          text = decoder.decode(bytes);
        } catch {
          return { fault: `is not valid ${name}. ${advice}` };
        }
        return label === undefined && text.includes("\0") ? { fault: HOLDS_NUL } : text;
      },
    };
  };
}

/** UTF-16 with no BOM is often valid UTF-8, and would be misread in silence. */
const HOLDS_NUL =
  "holds a NUL, as binary files, UTF-32 and UTF-16 with no BOM do. If it is text, name its " +
  'encoding with the option encoding, as in { encoding: "utf-16le" } or { encoding: "utf-8" }';
