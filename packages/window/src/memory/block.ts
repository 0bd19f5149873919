/**
 * A block of memory that some ranks of one host hold. Its last 8 bytes count them, and the last to
 * let go gives the pages back. The addresses stay mapped until no view of them is left, so a late
 * access finds zeros or old values, and cannot crash.
 */
import { Buffer } from "node:buffer";
import { addBallast } from "@rankwise/allocator/internal";
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { ARRAY_CONSTRUCTORS, ElementType } from "@rankwise/core/internal";
import { adviseHugePages, discardPages } from "@rankwise/system/internal";

/** What ranks write separately lies in separate cache lines. */
const LINE_BYTES = 64;

export function wholeLines(byteLength: number): number {
  return Math.ceil(byteLength / LINE_BYTES) * LINE_BYTES;
}

/** The size of a buffer that holds this much, and the count. */
export function bufferBytesFor(byteLength: number): number {
  return wholeLines(byteLength) + LINE_BYTES;
}

export class Block {
  private readonly holders: Int32Array;
  private isHeld = true;

  /** Takes a hold. `backing` is "mapping" for memory that processes share. */
  constructor(
    readonly buffer: SharedArrayBuffer,
    private readonly backing: "private" | "mapping",
  ) {
    addBallast(buffer);
    this.holders = new Int32Array(buffer, buffer.byteLength - 8, 1);
    Atomics.add(this.holders, 0, 1);
  }

  view(type: number, byteOffset: number, length: number): TypedArray {
    return type === ElementType.Buffer
      ? Buffer.from(this.buffer, byteOffset, length)
      : new ARRAY_CONSTRUCTORS[type](this.buffer, byteOffset, length);
  }

  release(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    if (Atomics.sub(this.holders, 0, 1) === 1)
      discardPages(new Float64Array(this.buffer), this.backing);
  }
}

/** A zeroed block that the threads of this process can share. */
export function newBlock(byteLength: number): Block {
  try {
    const buffer = new SharedArrayBuffer(bufferBytesFor(byteLength));
    adviseHugePages(new Float64Array(buffer));
    return new Block(buffer, "private");
  } catch (cause) {
    throw new RankwiseError("ERR_LIMIT", `the system has no room for ${byteLength} bytes`, {
      cause,
    });
  }
}
