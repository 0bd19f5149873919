/** The reading end of a ring. It polls the next record, so a stamp and a small payload come as one line. */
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
  private readonly region: Region;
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

  hasFrame(): boolean {
    const stamp = Atomics.load(this.words, this.recordAt >> 2);
    if (stamp >> LAP_SHIFT !== this.lap) return false;
    if ((stamp & LENGTH_MASK) !== SKIP_TO_START) return true;
    this.advance(this.end - this.recordAt);
    return this.hasFrame();
  }

  /** Returns false if the receiver has had enough. */
  deliver(receiver: FrameReceiver): boolean {
    const at = this.recordAt;
    const length = this.words[at >> 2] & LENGTH_MASK;
    const wantsMore = receiver.onFrame(this.from, this.region, at + RECORD_FRAME_OFFSET, length);
    this.advance(recordBytes(length));
    return wantsMore;
  }

  /**
   * Delivers frames, once `hasFrame` has said that there is one, but no more than a ringful: a fast
   * writer must not hold the reader for ever. Returns false if the receiver had enough.
   */
  drain(receiver: FrameReceiver): boolean {
    const { lap, recordAt } = this;
    do {
      if (!this.deliver(receiver)) return false;
    } while (
      this.hasFrame() &&
      (this.lap === lap || (this.recordAt < recordAt && this.lap === nextLap(lap)))
    );
    return true;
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
