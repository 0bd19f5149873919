/** The writing end of a ring. It publishes a record by storing its stamp, last. */
import type { Engine } from "@rankwise/progress/internal";
import { MAX_HEADER_BYTES } from "@rankwise/protocol/internal";
import { loadAcquire, storeRelease } from "@rankwise/system/internal";
import type { Region } from "../region.js";
import type { Link, Loans } from "../transport.js";
import {
  Block,
  blockOf,
  LAP_SHIFT,
  LINE_BYTES,
  nextLap,
  RECORD_FRAME_OFFSET,
  RING_RECORDS_OFFSET,
  Ring,
  recordBytes,
  SKIP_TO_START,
} from "./ring-layout.js";

const MAX_CLAIMED_BYTES = 8 * 1024;

/** What the ends of a rank's rings share. */
export interface RingHost {
  readonly engine: Engine;
  readonly region: Region;
  readonly words: Int32Array;
  readonly ringBytes: number;
  readonly loans: Loans;
  /** Wakes a rank if it sleeps. */
  wake(rank: number): void;
}

export class RingWriter implements Link {
  readonly region: Region;
  readonly loans: Loans;
  readonly maxFrameBytes: number;
  readonly eagerBytes: number;

  private readonly words: Int32Array;
  private readonly readerSleeping: number;
  private readonly start: number;
  private readonly end: number;
  private at: number;
  private lap = 1;
  /** Bytes written so far, wrapping at 2^32. */
  private written = 0;
  /** Bytes from `at` on that are known to be free. It saves reading the reader's line. */
  private room = 0;
  private reserved = 0;
  /** The record that last found no room, or 0. */
  private refusedBytes = 0;

  constructor(
    private readonly host: RingHost,
    private readonly to: number,
    private readonly offset: number,
    eagerBytes: number,
  ) {
    this.region = host.region;
    this.loans = host.loans;
    this.words = host.words;
    this.readerSleeping = blockOf(to) + Block.Sleeping;
    this.start = offset + RING_RECORDS_OFFSET;
    this.end = offset + host.ringBytes;
    this.at = this.start;
    // A record, the tail that it skips, and the quarter that the reader has yet to free must all fit.
    this.maxFrameBytes = (3 * host.ringBytes) / 8 - 2 * LINE_BYTES;
    this.eagerBytes = Math.min(eagerBytes, this.maxFrameBytes - MAX_HEADER_BYTES);
  }

  reserve(byteLength: number): number {
    const bytes = recordBytes(byteLength);
    if (bytes > this.room && !this.makeRoom(bytes)) return -1;
    this.reserved = byteLength;
    return this.at + RECORD_FRAME_OFFSET;
  }

  commit(): void {
    const bytes = recordBytes(this.reserved);
    this.publish(this.reserved, bytes);
    // No fence lies between these two: see `park` in shm-transport.ts.
    if (loadAcquire(this.words, this.readerSleeping) !== 0) this.host.wake(this.to);
    if (bytes > LINE_BYTES) this.claimLines(bytes);
  }

  /** Asks to be woken when a refused record fits. Returns false if it does already. */
  awaitRoom(): boolean {
    if (this.refusedBytes === 0) return true;
    Atomics.store(this.words, (this.offset >> 2) + Ring.WantsRoom, 1);
    return !this.makeRoom(this.refusedBytes);
  }

  /**
   * Takes the lines for another such record out of the reader's cache now, while nobody waits for
   * them. That saves a sixth of the next message's time. The reader polls the first, which it keeps.
   */
  private claimLines(bytes: number): void {
    const { words } = this;
    const end = this.at + Math.min(bytes, this.room, MAX_CLAIMED_BYTES);
    for (let at = this.at + LINE_BYTES; at < end; at += LINE_BYTES) words[at >> 2] = 0;
  }

  private makeRoom(bytes: number): boolean {
    const freed = Atomics.load(this.words, (this.offset >> 2) + Ring.Freed);
    let free = this.end - this.start - ((this.written - freed) | 0);
    const tail = this.end - this.at;
    if (bytes > tail && tail <= free) {
      this.publish(SKIP_TO_START, tail);
      free -= tail;
    }
    this.room = Math.min(free, this.end - this.at);
    this.refusedBytes = bytes > this.room ? bytes : 0;
    return this.refusedBytes === 0;
  }

  private publish(length: number, bytes: number): void {
    const { words, at, lap } = this;
    this.at = at + bytes;
    this.room -= bytes;
    this.written = (this.written + bytes) | 0;
    if (this.at === this.end) {
      this.at = this.start;
      this.lap = nextLap(lap);
    }
    // Old payload where the reader looks next could pass for a stamp. Clearing it only then
    // leaves that cache line with the reader.
    if (words[this.at >> 2] >> LAP_SHIFT === this.lap) words[this.at >> 2] = 0;
    storeRelease(words, at >> 2, (lap << LAP_SHIFT) | length);
  }
}
