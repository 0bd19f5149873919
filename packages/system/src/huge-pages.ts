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
const MIN_PINNED_BYTES = 32 * 1024;
/**
 * Collapsing a page takes 0.9 ms, so it waits until small pages have cost about as much: after this
 * many bytes were copied from or to it. A copy that pins pages loses far more than any other.
 */
const PINNED_BYTES_BEFORE_COLLAPSE = 6 * HUGE_PAGE_BYTES;
const BYTES_BEFORE_COLLAPSE = 32 * HUGE_PAGE_BYTES;
/** The work is spread over this many copies, so that none is held up for long. */
const COLLAPSE_STEPS = 4;
/** An address may come to hold a new array, with small pages again. */
const COPIES_BEFORE_RETRY = 8192;
const TABLE_SLOTS = 251;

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

/** Says that these bytes are about to be copied, by another process if `isPinned`. It changes no contents. */
export function noteLongCopy(address: number, byteLength: number, isPinned = false): void {
  if (byteLength < (isPinned ? MIN_PINNED_BYTES : MIN_BYTES)) return;
  const end = address + byteLength;
  const slot = Math.floor(end / MIN_PINNED_BYTES) % TABLE_SLOTS;
  copies[slot] = ends[slot] === end ? (copies[slot] + 1) % COPIES_BEFORE_RETRY : 1;
  ends[slot] = end;
  const patience = isPinned ? PINNED_BYTES_BEFORE_COLLAPSE : BYTES_BEFORE_COLLAPSE;
  const step = copies[slot] - Math.ceil(patience / Math.min(byteLength, HUGE_PAGE_BYTES));
  if (step >= 0 && step < COLLAPSE_STEPS) collapse(address, end, step);
}

/** One page at a time, since a page at either end may be refused. */
function collapse(address: number, end: number, step: number): void {
  const first = (Math.floor(address / HUGE_PAGE_BYTES) + step) * HUGE_PAGE_BYTES;
  for (let page = first; page < end; page += COLLAPSE_STEPS * HUGE_PAGE_BYTES) {
    madvise()?.(page, HUGE_PAGE_BYTES, MADV_COLLAPSE);
  }
}
