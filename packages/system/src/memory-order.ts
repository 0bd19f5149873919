/**
 * Loads and stores that order shared memory. V8 calls out for each `Atomics` operation, which costs
 * a tenth of a short message. On x64 the processor keeps plain accesses in order already, and V8
 * neither moves nor merges those of typed arrays.
 */
const IS_ORDERED = process.arch === "x64";

/** What was written before the value that it finds is visible after it. */
export function loadAcquire(words: Int32Array, index: number): number {
  return IS_ORDERED ? words[index] : Atomics.load(words, index);
}

/** What was written before it is visible to whoever finds its value. A later load may pass it. */
export function storeRelease(words: Int32Array, index: number, value: number): void {
  if (IS_ORDERED) words[index] = value;
  else Atomics.store(words, index, value);
}
