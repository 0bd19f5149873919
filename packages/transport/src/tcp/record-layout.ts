/**
 * The bytes that follow the handshake: records, each a multiple of 8 long, in little-endian words.
 *
 *   frame     kind and length (4)  | the same, inverted (4) | frame | padding
 *   piece     kind and length (4)  | transfer (4)           | padding | the next bytes of an array
 *   end       kind and spoiled (4) | transfer (4)
 *   goodbye   kind (4)             | the same, inverted (4)
 *
 * A piece's padding comes first, so that its header and its bytes make just two runs of memory.
 * An end follows an array's last piece. Spoiled is 1 if zeros stood in for some of its bytes.
 */
import { MAX_HEADER_BYTES } from "@rankwise/protocol/internal";

export const RECORD_HEADER_BYTES = 8;

/** The top byte of a record's first word. The rest is its length. */
export const RecordKind = { Frame: 0x46, Piece: 0x50, End: 0x45, Goodbye: 0x47 } as const;
export const KIND_SHIFT = 24;
export const LENGTH_MASK = (1 << KIND_SHIFT) - 1;

/** Up to here, a copy at each end costs less than a round trip. */
export const EAGER_BYTES = 128 * 1024;
export const MAX_FRAME_BYTES = EAGER_BYTES + MAX_HEADER_BYTES;
/** A frame waits for at most one piece, which is about what the kernel's send buffer holds. */
export const MAX_PIECE_BYTES = 4 * 1024 * 1024;

export function paddingOf(byteLength: number): number {
  return -byteLength & 7;
}

export function recordBytes(byteLength: number): number {
  return RECORD_HEADER_BYTES + byteLength + paddingOf(byteLength);
}

/** Writes the header of a frame or a goodbye. */
export function writeHeader(view: DataView, at: number, kind: number, byteLength: number): void {
  const word = (kind << KIND_SHIFT) | byteLength;
  view.setInt32(at, word, true);
  view.setInt32(at + 4, ~word, true);
}
