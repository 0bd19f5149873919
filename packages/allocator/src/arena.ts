/** One arena: a range of shared memory, and how to get, zero and give back its pages. */
import { RankwiseError } from "@rankwise/core";
import {
  adviseHugePages,
  createSharedWasmMemory,
  discardPages,
  type SharedWasmMemory,
} from "@rankwise/system/internal";
import type { ArenaSharing } from "./types.js";

/** The first bytes of every arena are never allocated: kernels stage operands there. */
export const ARENA_SCRATCH_BYTES = 65536;
/** One WebAssembly page short of 4 GiB, so that the end of any range fits in 32 bits. */
const MAX_ARENA_BYTES = 2 ** 32 - 65536;
export const MAX_ARRAY_BYTES = MAX_ARENA_BYTES - ARENA_SCRATCH_BYTES;
const FIRST_ARENA_BYTES = 2 ** 30;
/** Where address space is short, arenas start at this size and double. */
const FIRST_FRUGAL_BYTES = 2 ** 24;
/** Ids from here up cannot collide with those of `ArenaSharing.createArena`. */
const FIRST_UNSHARED_ID = 2 ** 30;

type WasmArenas = WeakMap<ArrayBufferLike, { memory: SharedWasmMemory }>;
// ESM and CommonJS copies of this package get loaded together, and must see the same arenas.
const WASM_ARENAS = Symbol.for("rankwise.allocator.wasmArenas");
const globals = globalThis as { [WASM_ARENAS]?: WasmArenas };

/** The WebAssembly memory behind a buffer, if that is an arena which this thread made. */
export function wasmArenaOf(buffer: ArrayBufferLike): { memory: SharedWasmMemory } | undefined {
  return globals[WASM_ARENAS]?.get(buffer);
}

export class Arena {
  /** The ranks that can already resolve this arena's handles. */
  readonly sharedWith = new Set<number>();
  /** `fill` stores shared memory one element at a time, so wide elements zero it soonest. */
  private readonly words: Float64Array;

  constructor(
    readonly id: number,
    readonly buffer: SharedArrayBuffer,
    private readonly backing: "private" | "mapping",
  ) {
    this.words = new Float64Array(buffer);
    adviseHugePages(this.words);
  }

  get shareable(): boolean {
    return this.id < FIRST_UNSHARED_ID;
  }

  /** Both ends are multiples of 8. */
  zero(startByte: number, endByte: number): void {
    this.words.fill(0, startByte / 8, endByte / 8);
  }

  /** Zeroes a range by giving its pages back, if the system can. Both ends are multiples of 8. */
  discard(startByte: number, endByte: number): boolean {
    return discardPages(this.words.subarray(startByte / 8, endByte / 8), this.backing);
  }
}

function wasmArena(id: number, memory: SharedWasmMemory, backing: "private" | "mapping"): Arena {
  globals[WASM_ARENAS] ??= new WeakMap();
  globals[WASM_ARENAS].set(memory.buffer, { memory });
  return new Arena(id, memory.buffer, backing);
}

/** Makes an allocator's next arena, with room for `roomBytes`, of the best kind to be had. */
export function createArena(roomBytes: number, arenasSoFar: number, sharing?: ArenaSharing): Arena {
  const leastBytes = ARENA_SCRATCH_BYTES + roomBytes;
  const ampleBytes =
    arenasSoFar === 0 && leastBytes <= FIRST_ARENA_BYTES ? FIRST_ARENA_BYTES : MAX_ARENA_BYTES;
  const mapped = sharing?.createArena?.(ampleBytes);
  if (mapped) return wasmArena(mapped.id, mapped.memory, "mapping");

  const id = (sharing?.createArena ? FIRST_UNSHARED_ID : 1) + arenasSoFar;
  const doubledBytes = Math.min(FIRST_FRUGAL_BYTES * 2 ** arenasSoFar, FIRST_ARENA_BYTES);
  const attempts = [
    () => wasmArena(id, createSharedWasmMemory(ampleBytes), "private"),
    () => new Arena(id, new SharedArrayBuffer(Math.max(leastBytes, doubledBytes)), "private"),
    () => new Arena(id, new SharedArrayBuffer(Math.max(leastBytes, FIRST_FRUGAL_BYTES)), "private"),
  ];
  let cause: unknown;
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch (error) {
      cause = error;
    }
  }
  throw new RankwiseError(
    "ERR_LIMIT",
    `the system has no room for an arena of ${leastBytes} bytes; free some arrays, or raise ulimit -v`,
    { cause },
  );
}
