/**
 * Reuses the segments of jobs that have ended. V8 frees shared memory only in a full collection, and
 * does not count it towards starting one, so a loop of launches would pile up hundreds of them.
 */
import { checkedSegmentBytes, formatSegment } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";

const PAGE_BYTES = 4096;
const ZEROS = Buffer.alloc(PAGE_BYTES);

/** Weak, so that a program that has stopped launching gets the memory back. */
let spares: WeakRef<SharedArrayBuffer>[] = [];

/** Most pages were never touched, and writing to them would make them take up memory. */
function clear(segment: SharedArrayBuffer): SharedArrayBuffer {
  const bytes = new Uint8Array(segment);
  for (let start = 0; start < bytes.length; start += PAGE_BYTES) {
    const end = Math.min(start + PAGE_BYTES, bytes.length);
    if (ZEROS.compare(bytes, start, end) !== 0) bytes.fill(0, start, end);
  }
  return segment;
}

export function takeSegment(size: number): SharedArrayBuffer {
  const byteLength = checkedSegmentBytes(size);
  const segment = spares
    .map((spare) => spare.deref())
    .find((each) => each?.byteLength === byteLength);
  spares = spares.filter((spare) => spare.deref() !== undefined && spare.deref() !== segment);
  return segment === undefined ? createSegment(size) : formatSegment(clear(segment), size);
}

/** Every thread that had the segment must have exited. */
export function returnSegment(segment: SharedArrayBuffer): void {
  spares.push(new WeakRef(segment));
}
