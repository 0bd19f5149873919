/** The reading end of a ring. It polls the next record, so a stamp and a small payload come as one line. */
import { loadAcquire } from "@rankwise/system/internal";
import type { Region } from "../region.js";
import type { FrameReceiver, Inlet } from "../transport.js";
import {
  LAP_SHIFT,
  LENGTH_MASK,
  nextLap,
  RECORD_FRAME_OFFSET,
  RING_RECORDS_OFFSET,
  Ring,
  recordBytes,
  SKIP_TO_START,
} from "./ring-layout.js";
import type { RingHost } from "./ring-writer.js";

export class RingReader implements Inlet {
  readonly region: Region;
  private readonly words: Int32Array;
  private readonly start: number;
  private readonly end: number;
  private readonly batchBytes: number;
  private recordAt: number;
  private lap = 1;
  private unfreedBytes = 0;

  constructor(
    private readonly host: RingHost,
    readonly from: number,
    private readonly offset: number,
  ) {
    this.region = host.region;
    this.words = host.words;
    this.start = offset + RING_RECORDS_OFFSET;
    this.end = offset + host.ringBytes;
    this.batchBytes = host.ringBytes / 4;
    this.recordAt = this.start;
  }

  get at(): number {
    return this.recordAt + RECORD_FRAME_OFFSET;
  }

  peek(): number {
    const stamp = loadAcquire(this.words, this.recordAt >> 2);
    if (stamp >> LAP_SHIFT !== this.lap) return -1;
    return (stamp & LENGTH_MASK) === SKIP_TO_START ? this.skipToStart() : stamp & LENGTH_MASK;
  }

  consume(): void {
    this.advance(recordBytes(this.words[this.recordAt >> 2] & LENGTH_MASK));
  }

  hasFrame(): boolean {
    return this.peek() >= 0;
  }

  /**
   * Delivers frames, but no more than a ringful: a fast
   * writer must not hold the reader for ever. Returns false if the receiver had enough.
   */
  drain(receiver: FrameReceiver): boolean {
    let budgetBytes = this.end - this.start;
    for (let length = this.peek(); length >= 0 && budgetBytes > 0; length = this.peek()) {
      const wantsMore = receiver.onFrame(this.from, this.region, this.at, length);
      this.consume();
      if (!wantsMore) return false;
      budgetBytes -= recordBytes(length);
    }
    return true;
  }

  private skipToStart(): number {
    this.advance(this.end - this.recordAt);
    return this.peek();
  }

  private advance(bytes: number): void {
    this.recordAt += bytes;
    if (this.recordAt >= this.end) {
      this.recordAt = this.start;
      this.lap = nextLap(this.lap);
    }
    this.unfreedBytes += bytes;
    if (this.unfreedBytes >= this.batchBytes) this.free();
  }

  private free(): void {
    const line = this.offset >> 2;
    Atomics.add(this.words, line + Ring.Freed, this.unfreedBytes);
    this.unfreedBytes = 0;
    if (Atomics.exchange(this.words, line + Ring.WantsRoom, 0) === 1) this.host.wake(this.from);
  }
}
