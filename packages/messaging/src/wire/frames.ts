/** Writes frames to a link. Each function returns false, and writes nothing, if the link is full. */
import type { TypedArray } from "@rankwise/core";
import {
  ENVELOPE_BYTES,
  type Envelope,
  type FrameParts,
  HEADER_LENGTH_BYTES,
  partsByteLength,
  payloadOffset,
  writeEnvelope,
  writeParts,
} from "@rankwise/protocol/internal";
import { copyBytes } from "@rankwise/system";
import type { Link } from "@rankwise/transport";
import { carrierTypeOf } from "../values/payload.js";
import { NO_HEADER } from "./envelope.js";

/** A message together with its payload. */
export function writeMessage(
  link: Link,
  envelope: Envelope,
  header: FrameParts,
  carrier: TypedArray,
  byteLength: number,
): boolean {
  const headerBytes = ENVELOPE_BYTES + (header === NO_HEADER ? 0 : partsByteLength(header));
  const offset = payloadOffset(headerBytes);
  const at = link.reserve(offset + byteLength);
  if (at < 0) return false;
  const { region } = link;
  region.write(at + offset, carrier, carrierTypeOf(envelope.valueType), byteLength);
  region.view.setUint16(at, headerBytes, true);
  const end = writeEnvelope(region.view, at + HEADER_LENGTH_BYTES, envelope);
  if (header !== NO_HEADER) writeParts(region.view, end, header);
  link.commit();
  return true;
}

/** Any other frame, with `byteLength` bytes of `source` as its payload. */
export function writeFrame(
  link: Link,
  parts: FrameParts,
  source?: ArrayBufferView,
  sourceByteOffset = 0,
  byteLength = source === undefined ? 0 : source.byteLength,
): boolean {
  const headerBytes = partsByteLength(parts);
  const offset = payloadOffset(headerBytes);
  const at = link.reserve(offset + byteLength);
  if (at < 0) return false;
  const { view, bytes } = link.region;
  view.setUint16(at, headerBytes, true);
  writeParts(view, at + HEADER_LENGTH_BYTES, parts);
  if (source !== undefined) copyBytes(bytes, at + offset, source, sourceByteOffset, byteLength);
  link.commit();
  return true;
}
