/** A box of a row-major array, and the copies between it and a flat buffer. */
import type { TypedArray } from "@rankwise/core";
import { copyBytes } from "@rankwise/system";
import { type Box, boxRuns } from "@rankwise/topology/internal";

/** Up to here, a loop over a run's elements costs less than a call that copies it. */
const LOOP_MAX_ELEMENTS = 64;

/** Reading a float32 as a number can change a NaN's bits, so those are copied as integers. */
function bitsOf(array: TypedArray): Int32Array {
  if (!(array instanceof Float32Array)) return array as Int32Array;
  return new Int32Array(array.buffer, array.byteOffset, array.length);
}

export class Patch {
  /** In elements. */
  readonly length: number;
  /** The box as one view of the array, if it is contiguous. */
  readonly view: TypedArray | undefined;
  /** The elements in each contiguous run of the box. */
  readonly runLength: number;
  private readonly cells: Int32Array;
  private readonly starts: readonly number[];

  constructor(array: TypedArray, strides: readonly number[], box: Box, components = 1) {
    const { starts, runLength } = boxRuns(box, strides, components);
    const [first = 0] = starts;
    this.length = starts.length * runLength;
    this.view = starts.length > 1 ? undefined : array.subarray(first, first + runLength);
    this.cells = bitsOf(array);
    this.starts = starts;
    this.runLength = runLength;
  }

  /** A view of each run. */
  runs(): TypedArray[] {
    return this.starts.map((start) => this.cells.subarray(start, start + this.runLength));
  }

  /** Copies the box to `buffer`, and returns that. */
  pack(buffer: TypedArray): TypedArray {
    const { cells, starts, runLength } = this;
    if (runLength > LOOP_MAX_ELEMENTS) {
      const size = cells.BYTES_PER_ELEMENT;
      for (let run = 0; run < starts.length; run++) {
        copyBytes(buffer, run * runLength * size, cells, starts[run] * size, runLength * size);
      }
      return buffer;
    }
    const flat = bitsOf(buffer);
    for (let run = 0, at = 0; run < starts.length; run++) {
      const start = starts[run];
      for (let i = 0; i < runLength; i++) flat[at++] = cells[start + i];
    }
    return buffer;
  }

  /** Fills the box from `buffer`. */
  unpack(buffer: TypedArray): void {
    const { cells, starts, runLength } = this;
    if (runLength > LOOP_MAX_ELEMENTS) {
      const size = cells.BYTES_PER_ELEMENT;
      for (let run = 0; run < starts.length; run++) {
        copyBytes(cells, starts[run] * size, buffer, run * runLength * size, runLength * size);
      }
      return;
    }
    const flat = bitsOf(buffer);
    for (let run = 0, at = 0; run < starts.length; run++) {
      const start = starts[run];
      for (let i = 0; i < runLength; i++) cells[start + i] = flat[at++];
    }
  }
}
