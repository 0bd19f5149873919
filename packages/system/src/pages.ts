/** Advice to the kernel about the pages behind a view. */
import { bindLazily } from "./libc.js";
import { rawMemory } from "./raw-memory.js";

const MADV_DONTNEED = 4;
const MADV_REMOVE = 9;
const MADV_HUGEPAGE = 14;
/** A multiple of every page size that Linux uses. */
const PAGE_BYTES = 65536;

const madvise = bindLazily<(address: number, byteLength: number, advice: number) => number>(
  ({ libc }) => libc.func("int madvise(uintptr_t, size_t, int)"),
);

/** Advises on the whole pages inside a view. Returns their range in it, if the kernel agreed. */
function advise(view: ArrayBufferView, advice: number): [start: number, end: number] | undefined {
  const raw = view.byteLength >= PAGE_BYTES ? rawMemory() : undefined;
  if (!raw) return undefined;
  const address = raw.addressOf(view);
  const start = Math.ceil(address / PAGE_BYTES) * PAGE_BYTES;
  const end = Math.floor((address + view.byteLength) / PAGE_BYTES) * PAGE_BYTES;
  const taken = start < end && madvise()?.(start, end - start, advice) === 0;
  return taken ? [start - address, end - address] : undefined;
}

/** Asks for huge pages behind a view. False without FFI, for a short view, or if refused. */
export function adviseHugePages(view: ArrayBufferView): boolean {
  return advise(view, MADV_HUGEPAGE) !== undefined;
}

/**
 * Zeroes a view by giving its pages back to the system. Returns false, with nothing changed,
 * without FFI, for a short view, or if refused. `backing` is "mapping" for a view of a
 * `SharedMapping`, and "private" for any other.
 */
export function discardPages(view: ArrayBufferView, backing: "private" | "mapping"): boolean {
  const range = advise(view, backing === "mapping" ? MADV_REMOVE : MADV_DONTNEED);
  if (!range) return false;
  const [start, end] = range;
  new Uint8Array(view.buffer, view.byteOffset, start).fill(0);
  new Uint8Array(view.buffer, view.byteOffset + end, view.byteLength - end).fill(0);
  return true;
}
