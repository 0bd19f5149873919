/** Reads of arrays that ranks expose on a board, by the same safe ways as loans. */
import type { TypedArray } from "@rankwise/core";
import { bytesIn } from "@rankwise/core/internal";
import type { ArrayLocation } from "@rankwise/protocol/internal";
import { noteLongCopy, rawMemory } from "@rankwise/system/internal";
import type { DirectReads, PeerRange } from "../board.js";
import { enterGate, leaveGate } from "./gate.js";
import type { Lender, OpenLoan } from "./lender.js";
import type { PeerMemory } from "./peer-memory.js";
import { blockOf } from "./ring-layout.js";

/** Longer copies bypass the cache, which was measured to cost a tenth more. */
const BLOCK_BYTES = 256 * 1024;

export class ShmDirectReads implements DirectReads {
  constructor(
    private readonly words: Int32Array,
    private readonly peers: PeerMemory,
    private readonly lender: Lender,
    private readonly crowded: boolean,
    /** A rank's number in the segment, from its number in the job. */
    private readonly localOf: (peer: number) => number,
  ) {}

  expose(
    array: TypedArray,
    readers: readonly number[],
    location: ArrayLocation,
    guard: number,
  ): OpenLoan {
    const { peers, localOf } = this;
    const handle = peers.handleOf(array);
    const isMapped = handle !== undefined && readers.every((r) => peers.share(localOf(r), handle));
    const isPinned = !isMapped && readers.some((reader) => !peers.isThread(localOf(reader)));
    const loan = this.lender.expose(array, isMapped, isPinned, guard);
    location.address = loan.offer.address;
    location.arena = isMapped ? handle.arena : 0;
    location.byteOffset = isMapped ? handle.byteOffset : 0;
    return loan;
  }

  conceal(exposure: object): void {
    this.lender.end(exposure as OpenLoan);
  }

  whileReading<T>(work: () => T): T {
    const opened = this.lender.open();
    try {
      return work();
    } finally {
      if (opened) this.lender.close();
    }
  }

  read(
    peer: number,
    source: PeerRange,
    into: TypedArray,
    guard: number,
    expected: number,
  ): boolean {
    const { words, peers } = this;
    const { location, skipBytes, byteLength, intoByteOffset } = source;
    const raw = rawMemory();
    if (raw === undefined || (location.address === 0 && location.arena === 0)) return false;
    if (byteLength === 0) return true;
    if (intoByteOffset + byteLength > bytesIn(into)) return false;
    const from = this.localOf(peer);
    const offset = location.byteOffset + skipBytes;
    const arena =
      location.arena === 0 ? undefined : peers.arenaOf(from, location.arena, offset + byteLength);
    if (location.arena !== 0 && arena === undefined) return false;
    const start = arena ? peers.addressOfArena(arena) + offset : location.address + skipBytes;
    const target = raw.addressOf(into) + intoByteOffset;
    noteLongCopy(target, byteLength);
    const block = blockOf(from);
    const isGated = arena === undefined && peers.isThread(from);
    if (isGated && enterGate(words, block, !this.crowded)) {
      // The gate may be open for other arrays, with this one gone.
      const isExposed = Atomics.load(words, guard) === expected;
      if (isExposed) this.move(target, start, byteLength);
      leaveGate(words, block);
      return isExposed;
    }
    if (arena !== undefined) this.move(target, start, byteLength);
    else if (!peers.readByKernel(from, target, start, byteLength)) return false;
    return Atomics.load(words, guard) === expected;
  }

  private move(target: number, source: number, byteLength: number): void {
    for (let at = 0; at < byteLength; at += BLOCK_BYTES) {
      rawMemory()?.move(target + at, source + at, Math.min(BLOCK_BYTES, byteLength - at));
    }
  }
}
