/** Copies between views at the speed of memcpy, whatever their types, alignment and size. */
import { Buffer } from "node:buffer";
import { noteLongCopy } from "./huge-pages.js";
import { rawMemory } from "./raw-memory.js";

/** Byte views and single writes fail somewhere past this. */
const WINDOW_BYTES = 2 ** 30;
/** Below this, making two byte views costs less than FFI's look-up of two addresses. */
const FFI_MIN_BYTES = 1024;

/** Copies `byteLength` bytes between views. The two ranges may overlap. */
export function copyBytes(
  target: ArrayBufferView,
  targetByteOffset: number,
  source: ArrayBufferView,
  sourceByteOffset: number,
  byteLength: number,
): void {
  if (byteLength === 0) return;
  if (
    targetByteOffset + byteLength > target.byteLength ||
    sourceByteOffset + byteLength > source.byteLength ||
    !(targetByteOffset >= 0 && sourceByteOffset >= 0 && byteLength > 0)
  ) {
    throw new RangeError("An array shrank or was detached while a call was using it");
  }
  const raw = byteLength >= FFI_MIN_BYTES ? rawMemory() : undefined;
  if (raw) {
    const to = raw.addressOf(target) + targetByteOffset;
    noteLongCopy(to, byteLength);
    raw.move(to, raw.addressOf(source) + sourceByteOffset, byteLength);
    return;
  }
  const to = target.byteOffset + targetByteOffset;
  const from = source.byteOffset + sourceByteOffset;
  const sameBuffer = target.buffer === source.buffer;
  const windows = Math.ceil(byteLength / WINDOW_BYTES);
  for (let i = 0; i < windows; i++) {
    const start = (sameBuffer && to > from ? windows - 1 - i : i) * WINDOW_BYTES;
    const length = Math.min(WINDOW_BYTES, byteLength - start);
    const bytes = new Uint8Array(source.buffer, from + start, length);
    if (length < 256 || (sameBuffer && Math.abs(to - from) < length)) {
      new Uint8Array(target.buffer, to + start, length).set(bytes);
    } else {
      // `set` is 4 to 30 times slower on shared memory; `fill` is a plain memcpy.
      Buffer.from(target.buffer, to + start, length).fill(bytes);
    }
  }
}
