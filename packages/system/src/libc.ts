/** Loads koffi and libc on first use, so that a rank that never needs them starts sooner. */
import { createRequire } from "node:module";
import type { LibraryHandle } from "koffi";
import { uninterrupted } from "./termination-guard.js";

export type Koffi = typeof import("koffi");

export interface Ffi {
  readonly koffi: Koffi;
  readonly libc: LibraryHandle;
}

let loaded: Ffi | string | undefined;

/** The least that koffi allows, and ample for the system calls that a thread makes. */
const THREAD_BLOCK_BYTES = 64 * 1024;

let isLean = false;

/**
 * For threads that come and go, and call only libc. koffi never frees the stack and heap that it maps
 * for a thread, 3 MiB by default, so these take small ones, in an instance of their own. Other code
 * on the thread may need more, and gets a fresh instance.
 */
export function useLeanFfi(): void {
  isLean = true;
}

function loadKoffi(): Koffi {
  const require = createRequire(import.meta.url);
  if (!isLean) return require("koffi");
  const earlier = new Set(Object.keys(require.cache));
  const koffi: Koffi = require("koffi");
  const added = Object.keys(require.cache).filter((path) => !earlier.has(path));
  if (!added.some((path) => path.endsWith(".node"))) return koffi;
  koffi.config({ sync_stack_size: THREAD_BLOCK_BYTES, sync_heap_size: THREAD_BLOCK_BYTES });
  for (const path of added) delete require.cache[path];
  return koffi;
}

function load(): Ffi | string {
  if (process.env.RANKWISE_FFI === "0") return "RANKWISE_FFI=0 turns it off";
  if (process.platform !== "linux") return "it is used only on Linux";
  try {
    const koffi = loadKoffi();
    return { koffi, libc: koffi.load(null) };
  } catch (error) {
    return `koffi did not load: ${String(error).split("\n")[0]}`;
  }
}

/** The way into libc, or undefined where there is none. */
export function ffi(): Ffi | undefined {
  loaded ??= uninterrupted(load) ?? "the thread is being terminated";
  return typeof loaded === "string" ? undefined : loaded;
}

/** Why FFI cannot be used, or undefined when it can. */
export function whyNoFfi(): string | undefined {
  return ffi() ? undefined : (loaded as string);
}

/** Returns a getter that binds libc functions at its first call, or gives undefined without FFI. */
export function bindLazily<T>(bind: (ffi: Ffi) => T | undefined): () => T | undefined {
  let bound: T | undefined;
  let tried = false;
  return () => {
    if (!tried) {
      tried = true;
      const found = ffi();
      bound = found && uninterrupted(() => bind(found));
    }
    return bound;
  };
}
