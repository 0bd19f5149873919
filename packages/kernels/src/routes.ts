/**
 * Chooses between a plain loop, SIMD straight on an arena, and SIMD with staged operands. The SIMD
 * loops reach only one WebAssembly memory, so the choice rests on where the operands live.
 */
import type { TypedArray } from "@rankwise/core/internal";
import { rawMemory } from "@rankwise/system/internal";
import { STRIDE_BYTES } from "./generated/simd-module.js";
import { homeOf, type SimdLoop, spareWorkspace } from "./simd.js";
import { LEFT, OUT, RIGHT, runStaged } from "./staging.js";

/** The elements that repay the fixed cost of staging one operand, and that of the call. */
const COUNT_PER_COPY = 32;
/** Past the caches, a plain loop streams three arrays at once, and copies stream one at a time. */
const CACHED_MAX_BYTES = 8 * 1024 * 1024;
/** A running WebAssembly loop never moves to optimised code, so long ranges take many calls. */
const CALL_BYTES = 256 * 1024;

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
  const { workspace: outHome, byteOffset: outBase } = homeOf(out);
  const { workspace: leftHome, byteOffset: leftBase } = homeOf(left);
  const { workspace: rightHome, byteOffset: rightBase } = homeOf(right);
  // Work in the arena that holds the most operands.
  const home = (leftHome === rightHome ? leftHome : null) ?? outHome ?? leftHome ?? rightHome;
  const outStays = home !== null && outHome === home;
  const leftStays = home !== null && leftHome === home;
  const rightStays = home !== null && rightHome === home;
  const copies = (outStays ? 0 : 1) + (leftStays ? 0 : 1) + (rightStays ? 0 : 1);
  if (copies > 0 && !stagingPays(copies, count, out)) return 0;
  const workspace = home ?? spareWorkspace();
  if (workspace === null) return 0;

  const byteLength = Math.floor((count * elementBytes) / STRIDE_BYTES) * STRIDE_BYTES;
  const outOffset = checkRange(out, outStart * elementBytes, byteLength);
  const leftOffset = checkRange(left, leftStart * elementBytes, byteLength);
  const rightOffset = checkRange(right, rightStart * elementBytes, byteLength);
  const loop = workspace.loops[kernel];
  if (copies === 0) {
    runDirect(
      loop,
      outBase + outOffset,
      leftBase + leftOffset,
      rightBase + rightOffset,
      byteLength,
    );
  } else {
    OUT.bind(out, outOffset, outStays, outBase);
    LEFT.bind(left, leftOffset, leftStays, leftBase);
    RIGHT.bind(right, rightOffset, rightStays, rightBase);
    runStaged(loop, workspace, out, left, right, byteLength);
  }
  return byteLength / elementBytes;
}

function stagingPays(copies: number, count: number, out: TypedArray): boolean {
  const leastCount = (copies + 1) * COUNT_PER_COPY;
  if (count < leastCount) return false;
  // With two elements to a vector and a quick plain loop, three copies leave little to gain.
  if (copies === 3 && out instanceof Float64Array) {
    return count * 8 < CACHED_MAX_BYTES && rawMemory() !== undefined;
  }
  // Without FFI each copy makes two views, which costs many times more.
  return count >= 16 * leastCount || rawMemory() !== undefined;
}

/** SIMD loops and raw copies check no array's bounds. */
function checkRange(array: TypedArray, byteOffset: number, byteLength: number): number {
  // Node 20 inlines `length`, and calls out for `byteLength`.
  const roomBytes = array.length * array.BYTES_PER_ELEMENT;
  if (byteOffset >= 0 && byteOffset + byteLength <= roomBytes) return byteOffset;
  throw new RangeError("An array shrank or was detached while a call was using it");
}

function runDirect(loop: SimdLoop, out: number, left: number, right: number, bytes: number): void {
  for (let done = 0; done < bytes; done += CALL_BYTES) {
    // WebAssembly reads the same 32 bits as unsigned, and a small integer needs no box.
    loop(
      (out + done) | 0,
      (left + done) | 0,
      (right + done) | 0,
      Math.min(CALL_BYTES, bytes - done),
    );
  }
}
