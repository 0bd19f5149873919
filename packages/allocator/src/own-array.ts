/** Shared arrays outside any arena, for memory that must stay valid for as long as anything views it. */
import { RankwiseError, type TypedArray, type TypedArrayConstructor } from "@rankwise/core";
import { adviseHugePages, discardPages } from "@rankwise/system/internal";
import { checkArrayType } from "./checks.js";

/**
 * V8 does not count shared buffers when it decides to collect, so hundreds of dead ones pile up.
 * Each gets an ordinary buffer of its size, which does count, and whose pages are never touched.
 */
const ballast = new WeakMap<SharedArrayBuffer, ArrayBuffer>();

/** Makes a shared buffer count towards this thread's next collection. */
export function addBallast(buffer: SharedArrayBuffer): void {
  ballast.set(buffer, new ArrayBuffer(buffer.byteLength));
}

/** A zeroed array in a shared buffer of its own, which the garbage collector frees. */
export function newOwnArray<T extends TypedArray>(
  Type: TypedArrayConstructor<T>,
  length: number,
): T {
  checkArrayType(Type);
  const byteLength = length * Type.BYTES_PER_ELEMENT;
  try {
    const buffer = new SharedArrayBuffer(byteLength);
    const array = new Type(buffer) as T;
    addBallast(buffer);
    adviseHugePages(array);
    return array;
  } catch (cause) {
    const reason = `the system has no room for an array of ${byteLength} bytes: use more ranks, or a smaller shape`;
    throw new RankwiseError("ERR_LIMIT", reason, { cause });
  }
}

/** Gives the pages of such an array back at once, where the system lets it. */
export function discardOwnArray(array: TypedArray): void {
  discardPages(array, "private");
}
