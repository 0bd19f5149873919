/**
 * Moves arrays that keep being copied onto huge pages. With small ones the processor's prefetching
 * stops every 4 KiB, and the kernel takes as long to pin the pages of a copy as to make it.
 */
import { readFileSync } from "node:fs";
import { bindLazily } from "./libc.js";

const MADV_COLLAPSE = 25;
const HUGE_PAGE_BYTES = 2 ** 21;
/** A shorter array would have a huge page mostly filled with other things. */
const MIN_BYTES = 256 * 1024;
/** Collapsing a page costs about what this many copies of it lose. */
const COPIES_BEFORE_COLLAPSE = 32;
/** An address may come to hold a new array, with small pages again. */
const COPIES_BEFORE_RETRY = 4096;
const TABLE_SLOTS = 61;

const madvise = bindLazily<(address: number, byteLength: number, advice: number) => number>(
  ({ libc }) => (hostAllows() ? libc.func("int madvise(uintptr_t, size_t, int)") : undefined),
);

/** The kernel collapses pages on request even where the host's setting says never. */
function hostAllows(): boolean {
  try {
    const setting = (name: string): string =>
      readFileSync(`/sys/kernel/mm/transparent_hugepage/${name}`, "utf8");
    const isUsual = Number(setting("hpage_pmd_size")) === HUGE_PAGE_BYTES;
    return isUsual && !setting("enabled").includes("[never]");
  } catch {
    return false;
  }
}

/** An address plus a length tells well enough which bytes are meant. */
const ends = new Float64Array(TABLE_SLOTS);
const copies = new Int32Array(TABLE_SLOTS);

/** Says that these bytes are about to be copied. It changes no contents. */
export function noteLongCopy(address: number, byteLength: number): void {
  if (byteLength < MIN_BYTES) return;
  const end = address + byteLength;
  const slot = Math.floor(end / MIN_BYTES) % TABLE_SLOTS;
  copies[slot] = ends[slot] === end ? (copies[slot] + 1) % COPIES_BEFORE_RETRY : 1;
  ends[slot] = end;
  // One page for each copy, since it may take 5 ms. A page at either end may be refused.
  const pagesDone = copies[slot] - COPIES_BEFORE_COLLAPSE;
  const page = (Math.floor(address / HUGE_PAGE_BYTES) + pagesDone) * HUGE_PAGE_BYTES;
  if (pagesDone < 0 || page >= end) return;
  madvise()?.(page, HUGE_PAGE_BYTES, MADV_COLLAPSE);
}
