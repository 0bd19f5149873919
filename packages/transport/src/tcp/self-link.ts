/** A rank's link to itself: a buffer, which empties whenever it has been read to its end. */
import type { ProgressEngine } from "@rankwise/progress/internal";
import { Region } from "../region.js";
import type { FrameReceiver, Link } from "../transport.js";
import { EAGER_BYTES, MAX_FRAME_BYTES, RECORD_HEADER_BYTES, recordBytes } from "./record-layout.js";

const BUFFER_BYTES = 2 * recordBytes(MAX_FRAME_BYTES);

export class SelfLink implements Link {
  readonly maxFrameBytes = MAX_FRAME_BYTES;
  readonly eagerBytes = EAGER_BYTES;
  readonly region = new Region(new ArrayBuffer(BUFFER_BYTES));
  private start = 0;
  private end = 0;
  private reserved = 0;

  constructor(
    private readonly rank: number,
    private readonly engine: ProgressEngine,
  ) {}

  reserve(byteLength: number): number {
    if (this.end + recordBytes(byteLength) > BUFFER_BYTES) return -1;
    this.reserved = byteLength;
    return this.end + RECORD_HEADER_BYTES;
  }

  commit(): void {
    this.region.view.setInt32(this.end, this.reserved, true);
    this.end += recordBytes(this.reserved);
    this.engine.wake();
  }

  hasFrame(): boolean {
    return this.start < this.end;
  }

  /** Returns false if the receiver asked to stop. */
  drain(receiver: FrameReceiver): boolean {
    let goOn = true;
    while (goOn && this.hasFrame()) {
      const at = this.start + RECORD_HEADER_BYTES;
      const length = this.region.view.getInt32(this.start, true);
      this.start += recordBytes(length);
      goOn = receiver.onFrame(this.rank, this.region, at, length);
    }
    if (!this.hasFrame()) this.start = this.end = 0;
    return goOn;
  }
}
