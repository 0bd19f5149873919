/** Where the header and the payload of a frame lie. frame.proto describes the layout. */

/** Ranks of different versions refuse each other. It changes whenever the wire format does. */
export const PROTOCOL_VERSION = 2;

/** The 16-bit length that precedes the header. */
export const HEADER_LENGTH_BYTES = 2;

/** No frame's payload starts later than this. */
export const MAX_HEADER_BYTES = 512;

/** Where the payload starts in a frame whose header has `headerBytes`. */
export function payloadOffset(headerBytes: number): number {
  return (headerBytes + 9) & ~7;
}
