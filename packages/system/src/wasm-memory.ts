export const WASM_PAGE_BYTES = 65536;

/** A shared `WebAssembly.Memory`, typed so that users need no DOM declarations. */
export interface SharedWasmMemory {
  readonly buffer: SharedArrayBuffer;
}

declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => SharedWasmMemory;
};

/**
 * A zeroed, page-aligned memory that cannot grow, rounded up to a multiple of 64 KiB. Throws past
 * 4 GiB, without WebAssembly, and where address space is short, as under `ulimit -v`.
 */
export function createSharedWasmMemory(byteLength: number): SharedWasmMemory {
  const pages = Math.ceil(byteLength / WASM_PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}
