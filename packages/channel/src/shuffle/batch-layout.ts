/**
 * A batch is rows taken apart into five columns, one for each kind of content, so that rows of any
 * mix of shapes share them and keep their order:
 *
 *   6 uint32   the number of rows, the lengths of the first four columns, and padding
 *   numbers    8 bytes each: floats, int64s, dates, and the lengths of serialized rows
 *   cells      an int32 for each value, depth first: a `Cell` in the low 4 bits, a count above
 *   text       the short Latin-1 strings, which are decoded as one
 *   blobs      serialized rows
 *   strings    the other strings as one serialized array, if there are any
 */
export const BATCH_HEADER_BYTES = 24;
export const CELL_BITS = 4;
export const CELL_MASK = 15;
export const MAX_COUNT = 2 ** 27 - 1;

/** V8 copies a slice up to this long. A longer one would keep the whole column's text alive. */
export const MAX_SHORT_LENGTH = 12;

export const Cell = {
  /** The count is the value. */
  SmallInteger: 0,
  Float: 1,
  /** The count is its length. */
  ShortString: 2,
  String: 3,
  /** The count is an index into CONSTANTS. */
  Constant: 4,
  Int64: 5,
  Date: 6,
  /** That many elements follow. */
  Array: 7,
  /** That many keys follow, which become the batch's next shape, and then their values. */
  NewShape: 8,
  /** The count is the number of a shape, whose values follow. */
  Object: 9,
  Serialized: 10,
} as const;

export const CONSTANTS = [false, true, null, undefined] as const;
