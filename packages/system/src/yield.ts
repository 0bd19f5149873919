import { bindLazily } from "./libc.js";

const schedYield = bindLazily<() => number>(({ libc }) => libc.func("int sched_yield()"));
const neverNotified = new Int32Array(new SharedArrayBuffer(4));

/** Lets another thread have this core. Without FFI, the shortest sleep stands in. */
export function yieldCore(): void {
  const native = schedYield();
  if (native) native();
  else nap(0.001);
}

/** Blocks this thread for a time. */
export function nap(ms: number): void {
  Atomics.wait(neverNotified, 0, 0, ms);
}
