/** MPI moves one array that is cut into a part for each rank. Callers see lists of parts. */
import type { TypedArray } from "@rankwise/core";
import {
  ARRAY_CONSTRUCTORS,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
} from "@rankwise/core/internal";
import { arrayOf, checkSameType, sumOf } from "./arguments.js";
import type { Native } from "./native.js";

/** The parts lie end to end in `whole`. */
export interface Parts {
  readonly whole: TypedArray;
  readonly counts: readonly number[];
}

export const evenCounts = (size: number, count: number): number[] => new Array(size).fill(count);

/** A list with a part for each rank, or one array that `counts` cuts, by default evenly. */
export function partsOf(parts: unknown, size: number, counts?: readonly number[]): Parts {
  if (!Array.isArray(parts))
    return cut(arrayOf(parts, "parts, unless it is a list,"), size, counts);
  if (parts.length !== size) {
    throw invalidArgument(`parts needs one entry for each of ${size} ranks, not ${parts.length}`);
  }
  const arrays = Array.from(parts, (part, rank) => arrayOf(part, `parts[${rank}]`));
  for (const [rank, array] of arrays.entries()) {
    checkSameType(`parts[${rank}]`, elementTypeOf(array), "parts[0]", elementTypeOf(arrays[0]));
    if (counts) checkOwnCount(`parts[${rank}]`, array, counts, rank);
  }
  return { whole: join(arrays), counts: arrays.map(({ length }) => length) };
}

function cut(whole: TypedArray, size: number, counts?: readonly number[]): Parts {
  if (counts ? sumOf(counts) === whole.length : whole.length % size === 0) {
    return { whole, counts: counts ?? evenCounts(size, whole.length / size) };
  }
  throw invalidArgument(
    counts
      ? `counts add up to ${sumOf(counts)}, but the array has ${whole.length} elements`
      : `${whole.length} elements cannot be shared evenly among ${size} ranks: pass counts`,
  );
}

/** Views that follow each other in one buffer are used where they lie. Others have to be copied. */
function join(arrays: readonly TypedArray[]): TypedArray {
  const [{ buffer, byteOffset }] = arrays;
  const type = elementTypeOf(arrays[0]);
  const length = sumOf(arrays.map((array) => array.length));
  const follows = (array: TypedArray, i: number) =>
    i === 0 ||
    (array.buffer === buffer &&
      array.byteOffset === arrays[i - 1].byteOffset + arrays[i - 1].byteLength);
  if (length > 0 && arrays.every(follows)) {
    return new ARRAY_CONSTRUCTORS[type](buffer, byteOffset, length);
  }
  const whole = newArrayToFill(type, length);
  let at = 0;
  for (const array of arrays) {
    if (array.length > 0) whole.set(array as never, at);
    at += array.length;
  }
  return whole;
}

export function checkOwnCount(
  name: string,
  array: TypedArray,
  counts: readonly number[],
  rank: number,
): void {
  if (array.length === counts[rank]) return;
  throw invalidArgument(
    `${name} has ${array.length} elements, but counts[${rank}] is ${counts[rank]}`,
  );
}

/** The one length of all parts, for the calls that are not `v` forms. */
export function commonCount({ counts }: Parts): number {
  if (counts.every((count) => count === counts[0])) return counts[0];
  throw invalidArgument("the parts differ in length: pass counts, on every rank");
}

function startsOf(counts: readonly number[]): number[] {
  let end = 0;
  return counts.map((count) => {
    end += count;
    return end - count;
  });
}

/** The three arguments by which a `v` form takes parts: array, counts and displacements. */
export function layoutOf(native: Native, { whole, counts }: Parts): number[] {
  return [native.at(whole), native.countsAt(counts), native.countsAt(startsOf(counts))];
}

export function viewsOf({ whole, counts }: Parts): TypedArray[] {
  return startsOf(counts).map((start, rank) => whole.subarray(start, start + counts[rank]));
}
