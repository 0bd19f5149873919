/** The SIMD loops, bound to one WebAssembly memory at a time. Nothing is compiled until needed. */
import { Buffer } from "node:buffer";
import { ARENA_SCRATCH_BYTES, wasmArenaOf } from "@rankwise/allocator/internal";
import type { TypedArray } from "@rankwise/core/internal";
import { createSharedWasmMemory, type SharedWasmMemory } from "@rankwise/system/internal";
import { SIMD_MODULE_BASE64 } from "./generated/simd-module.js";

/** Takes addresses in its memory, and a positive multiple of `STRIDE_BYTES`. */
export type SimdLoop = (out: number, left: number, right: number, byteLength: number) => void;

// TypeScript declares WebAssembly only together with the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Record<number, SimdLoop> };
};

/** A memory, with the loops that reach it. */
export interface Workspace {
  /** By kernel index. */
  readonly loops: readonly SimdLoop[];
  /** The first bytes, which are free for staging. */
  readonly scratch: Uint8Array;
  /** Where `scratch` is in the process: 0 until staging asks, since that loads FFI. */
  address: number;
}

let compiled: object | undefined;
/** Null records a failure: trying for a memory again would cost several full collections. */
let spare: Workspace | null | undefined;
const workspaces = new WeakMap<SharedWasmMemory, Workspace | null>();

/**
 * Reading an array's `buffer` takes as long as summing 1 KiB, so the answer is kept. Keeping it
 * costs more again, and is wasted on a view used once: only arrays that keep coming back get in.
 */
const workspaceByArray = new WeakMap<TypedArray, Workspace | null>();
/** A prime, so that a loop which mixes new and old views does not always pick the new. */
const MISSES_PER_ENTRY = 31;
let misses = 0;

function open(getMemory: () => SharedWasmMemory): Workspace | null {
  try {
    const memory = getMemory();
    compiled ??= new WebAssembly.Module(Buffer.from(SIMD_MODULE_BASE64, "base64"));
    const { exports } = new WebAssembly.Instance(compiled, { arena: { memory } });
    return {
      loops: Object.values(exports),
      scratch: new Uint8Array(memory.buffer, 0, ARENA_SCRATCH_BYTES),
      address: 0,
    };
  } catch {
    // No address space (`ulimit -v`), no WebAssembly (`--jitless`) or no SIMD: plain loops serve.
    return null;
  }
}

function workspaceOf(memory: SharedWasmMemory): Workspace | null {
  let workspace = workspaces.get(memory);
  if (workspace === undefined) {
    workspace = open(() => memory);
    workspaces.set(memory, workspace);
  }
  return workspace;
}

/** The workspace of the arena that holds `array`, or null if SIMD cannot reach it where it is. */
export function workspaceHolding(array: TypedArray): Workspace | null {
  const known = workspaceByArray.get(array);
  if (known !== undefined) return known;
  const arena = wasmArenaOf(array.buffer);
  const workspace = arena === undefined ? null : workspaceOf(arena.memory);
  misses = (misses + 1) % MISSES_PER_ENTRY;
  if (misses === 0) workspaceByArray.set(array, workspace);
  return workspace;
}

/** A workspace that is all scratch, for operands of which none is in an arena. */
export function spareWorkspace(): Workspace | null {
  if (spare === undefined) {
    spare = open(() => createSharedWasmMemory(ARENA_SCRATCH_BYTES));
  }
  return spare;
}
