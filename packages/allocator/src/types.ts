import type { SharedWasmMemory } from "@rankwise/system/internal";

/** Where a channel gets the buffers that it receives into. */
export interface Allocator {
  /** Returns exactly `byteLength` bytes, which need not be zeroed. */
  allocate(byteLength: number): Uint8Array;
  /** Takes back what `allocate` returned. */
  release?(bytes: Uint8Array): void;
}

/** Names a range of an arena in plain numbers, each below 2^32, that mean the same on any rank. */
export interface ArenaHandle {
  /** The rank whose arena it is. */
  readonly owner: number;
  /** The arena's id among its owner's: 1 or more. */
  readonly arena: number;
  readonly byteOffset: number;
  readonly byteLength: number;
}

/** How one rank's arenas reach other ranks. Every method is synchronous. */
export interface ArenaSharing {
  /**
   * @internal Makes the memory of a new arena, where ordinary shared memory would not reach peers: a shared
   * mapping of at least `byteLength` zeroed bytes, with an id from 1 to 2^30 - 1. If it returns
   * undefined, the allocator makes an arena that it does not share.
   */
  createArena?(byteLength: number): { id: number; memory: SharedWasmMemory } | undefined;
  /** Offers an arena to a peer. After true, that peer's `find` gives it at once. */
  share(peer: number, arenaId: number, buffer: SharedArrayBuffer): boolean;
  /** The memory of an arena that its owner has shared with this rank. */
  find(owner: number, arenaId: number): SharedArrayBuffer | undefined;
  /** Lets go of all that it holds. The allocator calls this when it closes. */
  close(): void;
}

/** What `new ArenaAllocator` takes. */
export interface ArenaAllocatorOptions {
  /** The `owner` in this allocator's handles. 0 by default. */
  rank?: number;
  /** The most that the lengths of live arrays may add up to. No limit by default. */
  limitBytes?: number;
  /** Without it, handles resolve only on this allocator. */
  sharing?: ArenaSharing;
}

/** An allocator's counts at one moment. */
export interface ArenaStats {
  liveArrays: number;
  /** The sum of the live arrays' byte lengths, which is what the limit bounds. */
  liveBytes: number;
  /** The most that `liveBytes` has been. */
  peakBytes: number;
  /** How many arrays were ever allocated. */
  allocations: number;
  arenas: number;
  /** The address space of all arenas. Only pages that were touched take memory. */
  reservedBytes: number;
}

/** An array that has not been freed. */
export interface ArenaLeak extends ArenaHandle {
  /** The name of its constructor, such as "Float64Array". */
  readonly type: string;
  /** 1 for the allocator's first array, 2 for its second, and so on. */
  readonly serial: number;
}
