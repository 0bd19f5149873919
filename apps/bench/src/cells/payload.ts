/**
 * Writes what is sent and checks what is received. Data that nobody touches stays in one core's
 * cache, and then any library looks several times faster than it is.
 */

/** The stride, in Float64 elements, that touches each 64-byte cache line. */
export const EACH_LINE = 8;
export const EACH_ELEMENT = 1;

/** A first value that differs by iteration and sender, so that stale or misrouted data shows. */
export const stampOf = (iteration: number, rank: number): number => iteration * 64 + rank + 1;

export function write(array: Float64Array, stride: number, first: number): void {
  const last = array.length - 1;
  for (let i = 0; i < last; i += stride) array[i] = first + i;
  // An array that is not aligned ends in one more line.
  array[last] = first + last;
}

/** Throws unless element i holds `first + step * i`. */
export function check(array: Float64Array, stride: number, first: number, step: number): void {
  const last = array.length - 1;
  for (let i = 0; i < last; i += stride) {
    if (array[i] !== first + step * i) throw wrongData(array, i, first + step * i);
  }
  if (array[last] !== first + step * last) throw wrongData(array, last, first + step * last);
}

function wrongData(array: Float64Array, index: number, expected: number): Error {
  return new Error(`wrong data: element ${index} is ${array[index]}, not ${expected}`);
}
