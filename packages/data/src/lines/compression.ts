/** Recognizes compressed files, which an encoding such as windows-1252 would read with no error. */
import type { Buffer } from "node:buffer";
import { invalidArgument } from "@rankwise/core/internal";

/** First bytes, in hex. No text starts so. */
const SIGNATURES = {
  gzip: /^1f8b08/,
  zip: /^504b0304/,
  zstd: /^28b52ffd/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683.314159265359/,
};
export const MAX_SIGNATURE_BYTES = 10;

export function checkNotCompressed(path: string, head: Buffer): void {
  const hex = head.toString("hex");
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    if (!signature.test(hex)) continue;
    throw invalidArgument(
      `${path} is compressed with ${format}, and ranks cannot split that: unpack it first`,
    );
  }
}
