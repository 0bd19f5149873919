/** The reading end of a ring. It polls the next record, so a stamp and a small payload come as one line. */
import { yieldCore } from "@rankwise/system";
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

/** About 4 µs: long enough for a peer that took its last message by a poll to answer. */
const WATCH_LOOKS = 400;
/** About what the peer writes, copies and reads in the time of one look. */
const BYTES_PER_LOOK = 16;
/** Where ranks share cores: enough turns for a few dependent hops. */
const WATCH_YIELDING_MS = 0.2;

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
    const stamp = Atomics.load(this.words, this.recordAt >> 2);
    if (stamp >> LAP_SHIFT !== this.lap) return -1;
    if ((stamp & LENGTH_MASK) !== SKIP_TO_START) return stamp & LENGTH_MASK;
    this.advance(this.end - this.recordAt);
    return this.peek();
  }

  watch(expectedBytes: number): number {
    const { crowded, meter } = this.host.engine;
    meter.beforeLinger(crowded);
    const length = crowded ? this.watchByYielding() : this.watchBySpinning(expectedBytes);
    meter.afterLinger();
    return length;
  }

  consume(): void {
    this.advance(recordBytes(this.words[this.recordAt >> 2] & LENGTH_MASK));
  }

  hasRecord(): boolean {
    return Atomics.load(this.words, this.recordAt >> 2) >> LAP_SHIFT === this.lap;
  }

  /**
   * Delivers records, once `hasRecord` has said that there is one, but no more than a ringful: a
   * fast writer must not hold the reader for ever. Returns false if the receiver had enough.
   */
  drain(receiver: FrameReceiver): boolean {
    let budgetBytes = this.end - this.start;
    let wantsMore = true;
    do {
      const at = this.recordAt;
      const length = this.words[at >> 2] & LENGTH_MASK;
      const bytes = length === SKIP_TO_START ? this.end - at : recordBytes(length);
      if (length !== SKIP_TO_START) {
        wantsMore = receiver.onFrame(this.from, this.region, at + RECORD_FRAME_OFFSET, length);
      }
      this.advance(bytes);
      budgetBytes -= bytes;
    } while (wantsMore && budgetBytes > 0 && this.hasRecord());
    return wantsMore;
  }

  private watchBySpinning(expectedBytes: number): number {
    let length = -1;
    let looks = WATCH_LOOKS + expectedBytes / BYTES_PER_LOOK;
    while (length < 0 && looks-- > 0) length = this.peek();
    return length;
  }

  private watchByYielding(): number {
    const { engine } = this.host;
    const endMs = engine.now() + WATCH_YIELDING_MS;
    for (;;) {
      yieldCore();
      const isLate = engine.now() > endMs;
      // A yield to a rank that computes lasts for milliseconds, and timers are then overdue.
      if (isLate) engine.endSlice();
      const length = this.peek();
      if (length >= 0 || isLate) return length;
    }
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
