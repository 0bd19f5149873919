/**
 * Rewrites each NaN in a range as the positive quiet NaN with no payload. Otherwise its bits would
 * depend on the processor, and on the order in which a compiler happened to put the operands.
 */
export function canonicalizeNaNs(
  array: Float64Array | Float32Array,
  start: number,
  end: number,
): void {
  for (let i = start; i < end; i++) {
    if (Number.isNaN(array[i])) array[i] = Number.NaN;
  }
}
