/** The SIMD loops, bound to one WebAssembly memory at a time. Nothing is compiled until needed. */
import { Buffer } from "node:buffer";
import { ARENA_SCRATCH_BYTES, wasmArenaOf } from "@rankwise/allocator/internal";
import { ARRAY_CONSTRUCTORS, ELEMENT_SHIFTS, type TypedArray } from "@rankwise/core/internal";
import {
  createSharedWasmMemory,
  type SharedWasmMemory,
  ViewCache,
} from "@rankwise/system/internal";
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

/** Where an array lies. Reading its `buffer` and `byteOffset` takes as long as summing 1 KiB. */
export interface Home {
  /** Null if SIMD cannot reach the array where it is. */
  readonly workspace: Workspace | null;
  readonly byteOffset: number;
}

const homes = new ViewCache<Home>(({ buffer, byteOffset }) => {
  if (buffer === spare?.scratch.buffer) return { workspace: spare, byteOffset };
  const arena = wasmArenaOf(buffer);
  return { workspace: arena === undefined ? null : workspaceOf(arena.memory), byteOffset };
});

/** The spare workspace has this many blocks after its scratch bytes: one for each level of a tree. */
const SPARE_BLOCKS = 8;
const SPARE_BLOCK_BYTES = 128 * 1024;
/** Each block starts elsewhere in its page, since copies between like offsets stall. */
const SPARE_BLOCK_STRIDE = SPARE_BLOCK_BYTES + 1024 + 64;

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

export function homeOf(array: TypedArray): Home {
  return homes.of(array);
}

/** A workspace for operands of which none is in an arena. */
export function spareWorkspace(): Workspace | null {
  if (spare === undefined) {
    spare = open(() =>
      createSharedWasmMemory(ARENA_SCRATCH_BYTES + (SPARE_BLOCKS + 1) * SPARE_BLOCK_STRIDE),
    );
  }
  return spare;
}

/** A view that is used again has its address remembered. */
const lastSpareBlocks: TypedArray[] = [];

/**
 * An array that SIMD reaches where it lies, for an operand that has to be copied from elsewhere
 * anyway. It is the caller's until the next call for that `level`. Undefined if there is none.
 */
export function spareBlock(level: number, type: number, length: number): TypedArray | undefined {
  const last = lastSpareBlocks[level];
  if (last?.length === length && last instanceof ARRAY_CONSTRUCTORS[type]) return last;
  const fits = level < SPARE_BLOCKS && length <= SPARE_BLOCK_BYTES >> ELEMENT_SHIFTS[type];
  const buffer = fits ? spareWorkspace()?.scratch.buffer : undefined;
  const byteOffset = ARENA_SCRATCH_BYTES + 1024 + level * SPARE_BLOCK_STRIDE;
  if (buffer === undefined) return undefined;
  lastSpareBlocks[level] = new ARRAY_CONSTRUCTORS[type](buffer, byteOffset, length);
  return lastSpareBlocks[level];
}
