import { RankwiseError, type TypedArray, type TypedArrayConstructor } from "@rankwise/core";
import { DISPOSE, invalidArgument, show } from "@rankwise/core/internal";
import { type Arena, createArena, MAX_ARRAY_BYTES } from "./arena.js";
import { type Block, UNIT_BYTES } from "./block.js";
import { checkArrayType, checkCount, checkRank } from "./checks.js";
import { Heap } from "./heap.js";
import type {
  Allocator,
  ArenaAllocatorOptions,
  ArenaHandle,
  ArenaLeak,
  ArenaSharing,
  ArenaStats,
} from "./types.js";

/**
 * Typed arrays in shared memory, which other ranks reach through handles. Only its owner allocates
 * in an arena, and the books are on the JavaScript heap, so no write to an array can damage them.
 */
export class ArenaAllocator implements Allocator, Disposable {
  readonly #rank: number;
  readonly #limitBytes: number;
  readonly #sharing: ArenaSharing | undefined;
  readonly #arenaById = new Map<number, Arena>();
  readonly #arenaByBuffer = new Map<ArrayBufferLike, Arena>();
  readonly #blocks = new Map<TypedArray, Block>();
  /** Tells a second free from a view of a later array at the same address. */
  readonly #freed = new WeakSet<TypedArray>();
  #heap = new Heap();
  #liveArrays = 0;
  #liveBytes = 0;
  #peakBytes = 0;
  #allocations = 0;
  #closed = false;

  /** Takes no memory until the first array. */
  constructor(options: ArenaAllocatorOptions = {}) {
    if (typeof options !== "object" || options === null) {
      throw invalidArgument(`the options must be an object, not ${show(options)}`);
    }
    const { rank = 0, limitBytes = Infinity, sharing } = options;
    if (sharing !== undefined && typeof sharing?.find !== "function") {
      throw invalidArgument(`sharing must be an ArenaSharing, not ${show(sharing)}`);
    }
    this.#rank = checkRank(rank);
    this.#limitBytes = limitBytes === Infinity ? limitBytes : checkCount("limitBytes", limitBytes);
    this.#sharing = sharing;
  }

  /** A zeroed array whose `byteOffset` is a multiple of 64. It lives until `free`. */
  alloc<T extends TypedArray>(Type: TypedArrayConstructor<T>, length: number): T {
    checkArrayType(Type);
    return this.#newArray(Type, checkCount("length", length), true) as T;
  }

  /** Takes back exactly the array that `alloc` gave, once. After `close` it does nothing. */
  free(array: TypedArray): void {
    if (this.#closed) return;
    const block = this.#blocks.get(array);
    if (!block) throw invalidArgument(this.#whyNotFreeable(array));
    this.#blocks.delete(array);
    this.#freed.add(array);
    this.#liveArrays--;
    this.#liveBytes -= block.byteLength;
    this.#heap.giveBack(block);
  }

  /** As `alloc`, for bytes that are not zeroed. */
  allocate(byteLength: number): Uint8Array {
    return this.#newArray(Uint8Array, checkCount("byteLength", byteLength), false) as Uint8Array;
  }

  /** The same as `free`. */
  release(bytes: Uint8Array): void {
    this.free(bytes);
  }

  /** The handle of any view into one of this allocator's own arenas, and otherwise undefined. */
  handleOf(view: ArrayBufferView): ArenaHandle | undefined {
    if (this.#arenaByBuffer.size === 0) return undefined;
    const arena = this.#arenaByBuffer.get(view?.buffer);
    if (!arena) return undefined;
    const { byteOffset, byteLength } = view;
    return { owner: this.#rank, arena: arena.id, byteOffset, byteLength };
  }

  /**
   * Shares the arena of a view with `peer`, and returns the view's handle, which that rank can
   * resolve at once. Undefined if the view is in no arena of this allocator, or cannot reach `peer`.
   */
  share(view: ArrayBufferView, peer: number): ArenaHandle | undefined {
    checkRank(peer);
    const handle = this.handleOf(view);
    return handle && this.shareWith(peer, handle.arena) ? handle : undefined;
  }

  /** The bytes that a handle of any rank names, not a copy. `ERR_PROTOCOL` if there are none. */
  resolve(handle: ArenaHandle): Uint8Array {
    this.#checkOpen();
    if (typeof handle !== "object" || handle === null) {
      throw invalidArgument(`the handle must be an ArenaHandle, not ${show(handle)}`);
    }
    const { owner, arena, byteOffset, byteLength } = handle;
    const buffer = isUint32(owner) && isUint32(arena) ? this.bufferOf(owner, arena) : undefined;
    if (!buffer) {
      throw new RankwiseError(
        "ERR_PROTOCOL",
        `a handle names arena ${show(arena)} of rank ${show(owner)}, which was not shared with rank ${this.#rank} or is gone`,
      );
    }
    if (
      !(isUint32(byteOffset) && isUint32(byteLength)) ||
      byteOffset + byteLength > buffer.byteLength
    ) {
      throw new RankwiseError(
        "ERR_PROTOCOL",
        `a handle names ${show(byteLength)} bytes at ${show(byteOffset)}, outside the ${buffer.byteLength} bytes of arena ${arena} of rank ${owner}`,
      );
    }
    return new Uint8Array(buffer, byteOffset, byteLength);
  }

  /**
   * Lets `peer`, which must have made its sharing object, resolve an arena's handles.
   * @internal
   */
  shareWith(peer: number, arenaId: number): boolean {
    const arena = this.#arenaById.get(arenaId);
    if (!arena) return false;
    if (peer === this.#rank || arena.sharedWith.has(peer)) return true;
    if (!(arena.shareable && this.#sharing?.share(peer, arenaId, arena.buffer))) return false;
    arena.sharedWith.add(peer);
    return true;
  }

  /**
   * The whole memory of an arena of any rank.
   * @internal
   */
  bufferOf(owner: number, arenaId: number): SharedArrayBuffer | undefined {
    if (owner === this.#rank) return this.#arenaById.get(arenaId)?.buffer;
    return this.#closed ? undefined : this.#sharing?.find(owner, arenaId);
  }

  /** The counts as they are now. */
  stats(): ArenaStats {
    let reservedBytes = 0;
    for (const buffer of this.#arenaByBuffer.keys()) reservedBytes += buffer.byteLength;
    return {
      liveArrays: this.#liveArrays,
      liveBytes: this.#liveBytes,
      peakBytes: this.#peakBytes,
      allocations: this.#allocations,
      arenas: this.#arenaById.size,
      reservedBytes,
    };
  }

  /** The arrays that have not been freed, oldest first. Ask before `close`. */
  leaks(): ArenaLeak[] {
    return Array.from(this.#heap.liveBlocks(), ({ arena, start, byteLength, type, serial }) => ({
      owner: this.#rank,
      arena: arena.id,
      byteOffset: start * UNIT_BYTES,
      byteLength,
      type,
      serial,
    })).sort((a, b) => a.serial - b.serial);
  }

  /**
   * Lets go of the arenas and closes the sharing. Arrays keep their contents, and an arena's memory
   * returns to the system once no rank has a view of it. Closing twice is harmless.
   */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#arenaById.clear();
    this.#arenaByBuffer.clear();
    this.#blocks.clear();
    this.#heap = new Heap();
    this.#liveArrays = this.#liveBytes = 0;
    this.#sharing?.close();
  }

  /** Closes it, for `using`. */
  [DISPOSE](): void {
    this.close();
  }

  #checkOpen(): void {
    if (this.#closed) throw new RankwiseError("ERR_CLOSED", "the allocator is closed");
  }

  #newArray(Type: TypedArrayConstructor, length: number, zeroed: boolean): TypedArray {
    this.#checkOpen();
    const byteLength = length * Type.BYTES_PER_ELEMENT;
    this.#checkRoom(byteLength);
    // An empty array takes a unit too, so that every array has an address of its own.
    const units = Math.ceil(byteLength / UNIT_BYTES) || 1;
    const block = this.#heap.take(units, zeroed) ?? this.#takeFromNewArena(units);
    const array = new Type(block.arena.buffer, block.start * UNIT_BYTES, length);
    block.type = Type.name;
    block.byteLength = byteLength;
    block.serial = ++this.#allocations;
    this.#blocks.set(array, block);
    this.#liveArrays++;
    this.#liveBytes += byteLength;
    this.#peakBytes = Math.max(this.#peakBytes, this.#liveBytes);
    return array;
  }

  #checkRoom(byteLength: number): void {
    if (byteLength > MAX_ARRAY_BYTES) {
      throw new RankwiseError(
        "ERR_LIMIT",
        `an arena array holds at most ${MAX_ARRAY_BYTES} bytes, not ${byteLength}; split it, or use an ordinary array`,
      );
    }
    if (this.#liveBytes + byteLength > this.#limitBytes) {
      throw new RankwiseError(
        "ERR_LIMIT",
        `${byteLength} more bytes would pass the limit of ${this.#limitBytes}, with ${this.#liveBytes} in use; free some arrays, or raise limitBytes`,
      );
    }
  }

  #takeFromNewArena(units: number): Block {
    const arena = createArena(units * UNIT_BYTES, this.#arenaById.size, this.#sharing);
    this.#arenaById.set(arena.id, arena);
    this.#arenaByBuffer.set(arena.buffer, arena);
    this.#heap.addArena(arena);
    return this.#heap.take(units, true) as Block;
  }

  #whyNotFreeable(array: TypedArray): string {
    if (!ArrayBuffer.isView(array))
      return `only an allocated array can be freed, not ${show(array)}`;
    if (this.#freed.has(array)) return "this array was already freed; free each array once";
    return this.#arenaByBuffer.has(array.buffer)
      ? "this is a subarray or another view of the arena; free the very array that was allocated"
      : "this array is not from this allocator; only the rank that allocated an array frees it, and ordinary arrays need no freeing";
  }
}

function isUint32(value: unknown): boolean {
  return typeof value === "number" && value >>> 0 === value;
}
