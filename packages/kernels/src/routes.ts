/** Brings operands to the SIMD loops, which reach only WebAssembly memory. */
import type { TypedArray } from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import { STRIDE_BYTES } from "./generated/simd-module.js";
import { spareWorkspace } from "./simd.js";

const BLOCK_BYTES = 16384;

/** Combines the leading elements if SIMD is quicker than a plain loop, and returns how many. */
export function combineWithSimd(
  kernel: number,
  elementBytes: number,
  out: TypedArray,
  outStart: number,
  left: TypedArray,
  leftStart: number,
  right: TypedArray,
  rightStart: number,
  count: number,
): number {
  const workspace = count < 2048 ? null : spareWorkspace();
  if (workspace === null) return 0;
  const { loops, scratch } = workspace;
  const byteLength = Math.floor((count * elementBytes) / STRIDE_BYTES) * STRIDE_BYTES;
  for (let done = 0; done < byteLength; done += BLOCK_BYTES) {
    const block = Math.min(BLOCK_BYTES, byteLength - done);
    copyBytes(scratch, 0, left, leftStart * elementBytes + done, block);
    copyBytes(scratch, BLOCK_BYTES, right, rightStart * elementBytes + done, block);
    loops[kernel](0, 0, BLOCK_BYTES, block);
    copyBytes(out, outStart * elementBytes + done, scratch, 0, block);
  }
  return byteLength / elementBytes;
}
