/**
 * Runs a SIMD loop on operands that are not all in its memory. Those outside pass through the
 * memory's scratch bytes, in blocks small enough to stay in cache between the copy and the loop.
 */
import type { TypedArray } from "@rankwise/core/internal";
import { copyBytes, rawMemory } from "@rankwise/system/internal";
import type { SimdLoop, Workspace } from "./simd.js";

/** Three blocks, each with a page of slack, fit in the 64 KiB of scratch. */
const BLOCK_BYTES = 16384;
const PAGE_BYTES = 4096;
const CACHE_LINE_BYTES = 64;

/** Where one operand of the running call is. It holds no array, so it keeps none alive. */
class Operand {
  /** The start of its share of the scratch bytes. */
  readonly #region: number;
  /** Where in that share its blocks go. */
  #slot = 0;
  #resident = false;
  /** Its start: in the memory if resident, else in the process, or without FFI in its array. */
  #start = 0;

  constructor(index: number) {
    this.#region = index * (BLOCK_BYTES + PAGE_BYTES);
  }

  /** `base` is the array's `byteOffset`. */
  bind(array: TypedArray, byteOffset: number, resident: boolean, base: number): void {
    this.#resident = resident;
    this.#start = byteOffset + (resident ? base : (rawMemory()?.addressOf(array) ?? 0));
    // On AMD Zen 3, memcpy is 15 times slower when its target lies 1 to 31 bytes further into a
    // page than its source does. Half a page away, copies both in and out are clear of that.
    const skew = (this.#start + PAGE_BYTES / 2) & (PAGE_BYTES - CACHE_LINE_BYTES);
    this.#slot = this.#region + skew;
  }

  /** Where the loop finds the block that is `done` bytes in. */
  blockAt(done: number): number {
    return this.#resident ? (this.#start + done) | 0 : this.#slot;
  }

  load(workspace: Workspace, array: TypedArray, done: number, byteLength: number): void {
    if (this.#resident) return;
    const raw = rawMemory();
    if (raw) raw.move(workspace.address + this.#slot, this.#start + done, byteLength);
    else copyBytes(workspace.scratch, this.#slot, array, this.#start + done, byteLength);
  }

  store(workspace: Workspace, array: TypedArray, done: number, byteLength: number): void {
    if (this.#resident) return;
    const raw = rawMemory();
    if (raw) raw.move(this.#start + done, workspace.address + this.#slot, byteLength);
    else copyBytes(array, this.#start + done, workspace.scratch, this.#slot, byteLength);
  }
}

// Kernels are synchronous and never nest, so one set serves every call.
export const OUT = new Operand(0);
export const LEFT = new Operand(1);
export const RIGHT = new Operand(2);

/** `OUT`, `LEFT` and `RIGHT` must be bound to the three arrays. */
export function runStaged(
  loop: SimdLoop,
  workspace: Workspace,
  out: TypedArray,
  left: TypedArray,
  right: TypedArray,
  byteLength: number,
): void {
  workspace.address ||= rawMemory()?.addressOf(workspace.scratch) ?? 0;
  for (let done = 0; done < byteLength; done += BLOCK_BYTES) {
    const block = Math.min(BLOCK_BYTES, byteLength - done);
    LEFT.load(workspace, left, done, block);
    RIGHT.load(workspace, right, done, block);
    loop(OUT.blockAt(done), LEFT.blockAt(done), RIGHT.blockAt(done), block);
    OUT.store(workspace, out, done, block);
  }
}
