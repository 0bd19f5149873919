/** The ways to reach another rank's arrays: its arenas, its addresses, and the kernel. */
import type { ArenaAllocator } from "@rankwise/allocator";
import type { ArenaHandle } from "@rankwise/protocol/internal";
import { processMemory, type RawMemory, rawMemory } from "@rankwise/system/internal";
import { Block, blockOf, RankState } from "./ring-layout.js";

export class PeerMemory {
  private readonly arenaAddresses = new WeakMap<SharedArrayBuffer, number>();
  private readonly pid = process.pid;

  constructor(
    private readonly words: Int32Array,
    private readonly allocator: ArenaAllocator | undefined,
    /** The job's number for each rank of the segment, which is what arenas go by. */
    private readonly jobRanks: readonly number[],
  ) {}

  /** The array's handle, if it lies in one of this rank's arenas. */
  handleOf(array: ArrayBufferView): ArenaHandle | undefined {
    return this.allocator === undefined ? undefined : this.allocator.handleOf(array);
  }

  /** Lets `peer` resolve a handle, and says whether it can. */
  share(peer: number, { arena }: ArenaHandle): boolean {
    const attached = Atomics.load(this.words, blockOf(peer) + Block.State) === RankState.Attached;
    return attached && this.allocator?.shareWith(this.jobRanks[peer], arena) === true;
  }

  /** A handle that `peer` can resolve, if the array lies in one of this rank's arenas. */
  handleFor(peer: number, array: ArrayBufferView): ArenaHandle | undefined {
    const handle = this.handleOf(array);
    return handle !== undefined && this.share(peer, handle) ? handle : undefined;
  }

  /** A peer's arena, if this rank can map it and it has `endByte` bytes. */
  arenaOf(peer: number, arena: number, endByte: number): SharedArrayBuffer | undefined {
    if (this.allocator === undefined) return undefined;
    const buffer = this.allocator.bufferOf(this.jobRanks[peer], arena);
    return buffer !== undefined && endByte <= buffer.byteLength ? buffer : undefined;
  }

  addressOfArena(buffer: SharedArrayBuffer): number {
    let address = this.arenaAddresses.get(buffer);
    if (address === undefined) {
      address = (rawMemory() as RawMemory).addressOf(new Uint8Array(buffer, 0, 1));
      this.arenaAddresses.set(buffer, address);
    }
    return address;
  }

  isThread(peer: number): boolean {
    return this.words[blockOf(peer) + Block.Pid] === this.pid;
  }

  /** Asks the kernel, for a rank that spins and so cannot hear of a loss in any other way. */
  hasExited(peer: number): boolean {
    try {
      return !process.kill(this.words[blockOf(peer) + Block.Pid], 0);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ESRCH";
    }
  }

  /** Safe whatever has become of the peer's array: it gives false or stale bytes, not a crash. */
  readByKernel(peer: number, local: number, remote: number, byteLength: number): boolean {
    const kernel = processMemory();
    const pid = this.words[blockOf(peer) + Block.Pid];
    return kernel === undefined ? false : kernel.read(pid, local, remote, byteLength);
  }

  writeByKernel(peer: number, local: number, remote: number, byteLength: number): boolean {
    const kernel = processMemory();
    const pid = this.words[blockOf(peer) + Block.Pid];
    return kernel === undefined ? false : kernel.write(pid, local, remote, byteLength);
  }
}
