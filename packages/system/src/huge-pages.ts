/**
 * Moves arrays that keep being copied by the kernel onto huge pages. The kernel pins each page that
 * it copies between processes, and with small pages that takes as long as the copy.
 */
import { readFileSync } from "node:fs";
import { bindLazily } from "./libc.js";

const MADV_COLLAPSE = 25;
const HUGE_PAGE_BYTES = 2 ** 21;
/** A shorter array would have a huge page mostly filled with other things. */
const MIN_BYTES = 256 * 1024;
/** Collapsing a page costs about what this many copies of it lose. */
const COPIES_BEFORE_COLLAPSE = 128;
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

const addresses = new Float64Array(TABLE_SLOTS);
const copies = new Int32Array(TABLE_SLOTS);

/** Says that the kernel is about to copy these bytes, which are private. It changes no contents. */
export function noteKernelCopy(address: number, byteLength: number): void {
  if (byteLength < MIN_BYTES) return;
  const slot = Math.floor(address / MIN_BYTES) % TABLE_SLOTS;
  copies[slot] = addresses[slot] === address ? (copies[slot] + 1) % COPIES_BEFORE_RETRY : 1;
  addresses[slot] = address;
  // One page for each copy, since it may take 5 ms. A page at either end may be refused.
  const pagesDone = copies[slot] - COPIES_BEFORE_COLLAPSE;
  const page = address - (address % HUGE_PAGE_BYTES) + pagesDone * HUGE_PAGE_BYTES;
  if (pagesDone < 0 || page >= address + byteLength) return;
  madvise()?.(page, HUGE_PAGE_BYTES, MADV_COLLAPSE);
}
