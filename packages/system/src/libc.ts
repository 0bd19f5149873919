/** Loads koffi and libc on first use, so that a rank that never needs them starts sooner. */
import { createRequire } from "node:module";
import type { LibraryHandle } from "koffi";

export type Koffi = typeof import("koffi");

export interface Ffi {
  readonly koffi: Koffi;
  readonly libc: LibraryHandle;
}

let loaded: Ffi | string | undefined;

function load(): Ffi | string {
  if (process.env.RANKWISE_FFI === "0") return "RANKWISE_FFI=0 turns it off";
  if (process.platform !== "linux") return "it is used only on Linux";
  try {
    const koffi: Koffi = createRequire(import.meta.url)("koffi");
    return { koffi, libc: koffi.load(null) };
  } catch (error) {
    return `koffi did not load: ${String(error).split("\n")[0]}`;
  }
}

/** The way into libc, or undefined where there is none. */
export function ffi(): Ffi | undefined {
  loaded ??= load();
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
      bound = found && bind(found);
    }
    return bound;
  };
}
