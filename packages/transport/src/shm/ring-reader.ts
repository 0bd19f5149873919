/** The reading end of a ring. It polls the next record, so a stamp and a small payload come as one line. */
import type { FrameReceiver } from "../transport.js";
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

export class RingReader {
  private readonly words: Int32Array;
  private readonly start: number;
  private readonly end: number;
  private readonly batchBytes: number;
  private at: number;
  private lap = 1;
  private unfreedBytes = 0;

  constructor(
    private readonly host: RingHost,
    readonly from: number,
    private readonly offset: number,
  ) {
    this.words = host.words;
    this.start = offset + RING_RECORDS_OFFSET;
    this.end = offset + host.ringBytes;
    this.batchBytes = host.ringBytes / 4;
    this.at = this.start;
  }

  hasRecord(): boolean {
    return Atomics.load(this.words, this.at >> 2) >> LAP_SHIFT === this.lap;
  }

  /**
   * Delivers records, once `hasRecord` has said that there is one, but no more than a ringful: a
   * fast writer must not hold the reader for ever. Returns false if the receiver had enough.
   */
  drain(receiver: FrameReceiver): boolean {
    let budgetBytes = this.end - this.start;
    let wantsMore = true;
    do {
      const at = this.at;
      const length = this.words[at >> 2] & LENGTH_MASK;
      const bytes = length === SKIP_TO_START ? this.end - at : recordBytes(length);
      if (length !== SKIP_TO_START) {
        wantsMore = receiver.onFrame(this.from, this.host.region, at + RECORD_FRAME_OFFSET, length);
      }
      this.advance(bytes);
      budgetBytes -= bytes;
    } while (wantsMore && budgetBytes > 0 && this.hasRecord());
    return wantsMore;
  }

  private advance(bytes: number): void {
    this.at += bytes;
    if (this.at >= this.end) {
      this.at = this.start;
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
