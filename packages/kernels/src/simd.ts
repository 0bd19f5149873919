/** The SIMD loops, bound to one WebAssembly memory at a time. Nothing is compiled until needed. */
import { Buffer } from "node:buffer";
import { SIMD_MODULE_BASE64 } from "./generated/simd-module.js";

/** Takes addresses in its memory, and a positive multiple of `STRIDE_BYTES`. */
export type SimdLoop = (out: number, left: number, right: number, byteLength: number) => void;

interface Memory {
  readonly buffer: ArrayBufferLike;
}

// TypeScript declares WebAssembly only together with the DOM.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Record<number, SimdLoop> };
};

/** A memory, with the loops that reach it. */
export interface Workspace {
  /** By kernel index. */
  readonly loops: readonly SimdLoop[];
  /** The first page, which is free for staging. */
  readonly scratch: Uint8Array;
}

export const SCRATCH_BYTES = 65536;

let compiled: object | undefined;
/** Null records a failure: trying for a memory again would cost several full collections. */
let spare: Workspace | null | undefined;
const workspaces = new WeakMap<Memory, Workspace | null>();

function open(getMemory: () => Memory): Workspace | null {
  try {
    const memory = getMemory();
    compiled ??= new WebAssembly.Module(Buffer.from(SIMD_MODULE_BASE64, "base64"));
    const { exports } = new WebAssembly.Instance(compiled, { arena: { memory } });
    return {
      loops: Object.values(exports),
      scratch: new Uint8Array(memory.buffer, 0, SCRATCH_BYTES),
    };
  } catch {
    // No address space (`ulimit -v`), no WebAssembly (`--jitless`) or no SIMD: plain loops serve.
    return null;
  }
}

/** The workspace of one of this thread's arenas, or null where SIMD cannot run. */
export function workspaceOf(memory: Memory): Workspace | null {
  let workspace = workspaces.get(memory);
  if (workspace === undefined) {
    workspace = open(() => memory);
    workspaces.set(memory, workspace);
  }
  return workspace;
}

/** A workspace that is all scratch, for operands of which none is in an arena. */
export function spareWorkspace(): Workspace | null {
  if (spare === undefined) {
    spare = open(() => new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }));
  }
  return spare;
}
