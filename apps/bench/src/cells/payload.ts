/**
 * Writes what is sent and checks what is received. Data that nobody touches stays in one core's
 * cache, and then any library looks several times faster than it is.
 */

/** The stride, in Float64 elements, that touches each 64-byte cache line. */
export const EACH_LINE = 8;
export const EACH_ELEMENT = 1;

/** A first value that differs by iteration and sender, so that stale or misrouted data shows. */
export const stampOf = (iteration: number, rank: number): number => iteration * 64 + rank + 1;

/**
 * With EACH_LINE every line gets `first`, since arithmetic in this loop would cost JavaScript more
 * than C and be charged to the library. With EACH_ELEMENT the values rise, so misplaced data shows.
 */
export function write(array: Float64Array, stride: number, first: number): void {
  const { length } = array;
  if (stride === EACH_LINE) {
    for (let i = 0; i < length; i += EACH_LINE) array[i] = first;
    // An array that is not aligned ends in one more line.
    array[length - 1] = first;
  } else for (let i = 0; i < length; i++) array[i] = first + i;
}

/** Throws unless the array is the sum of `terms` written arrays, whose `first`s add up to this one. */
export function check(array: Float64Array, stride: number, first: number, terms: number): void {
  const { length } = array;
  if (stride === EACH_LINE) {
    for (let i = 0; i < length; i += EACH_LINE)
      if (array[i] !== first) throw wrongData(array, i, first);
    if (array[length - 1] !== first) throw wrongData(array, length - 1, first);
  } else checkEachElement(array, first, terms);
}

function checkEachElement(array: Float64Array, first: number, terms: number): void {
  for (let i = 0; i < array.length; i++) {
    if (array[i] !== first + terms * i) throw wrongData(array, i, first + terms * i);
  }
}

function wrongData(array: Float64Array, index: number, expected: number): Error {
  return new Error(`wrong data: element ${index} is ${array[index]}, not ${expected}`);
}
