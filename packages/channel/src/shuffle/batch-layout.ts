/**
 * A batch is rows taken apart into four columns, one for each kind of content, so that rows of any
 * mix of shapes share them and keep their order:
 *
 *   4 uint32   the number of rows, and the lengths of the first three columns
 *   numbers    8 bytes each: floats, int64s, dates, and the lengths of serialized rows
 *   cells      an int32 for each value, depth first: a `Cell` in the low 4 bits, a count above
 *   text       the short Latin-1 strings, which are decoded as one
 *   blobs      the other strings, and serialized rows
 */
export const BATCH_HEADER_BYTES = 16;
export const CELL_BITS = 4;
export const CELL_MASK = 15;
export const MAX_COUNT = 2 ** 27 - 1;

/** V8 copies a slice up to this long. A longer one would keep the whole column's text alive. */
export const MAX_SHORT_LENGTH = 12;

export const Cell = {
  /** The count is the value. */
  SmallInteger: 0,
  Float: 1,
  /** For these three, the count is the string's length. */
  ShortString: 2,
  Latin1String: 3,
  Utf16String: 4,
  /** The count is an index into CONSTANTS. */
  Constant: 5,
  Int64: 6,
  Date: 7,
  /** That many elements follow. */
  Array: 8,
  /** That many keys follow, which become the batch's next shape, and then their values. */
  NewShape: 9,
  /** The count is the number of a shape, whose values follow. */
  Object: 10,
  Serialized: 11,
} as const;

export const CONSTANTS = [false, true, null, undefined] as const;
