/** Frames to one rank. Each has a slot of its own until the peer's credit proves that it was read. */
import { MAX_HEADER_BYTES } from "@rankwise/protocol/internal";
import { Region } from "../region.js";
import type { BulkLane, Link } from "../transport.js";
import { addressOf } from "./libmpi/library.js";
import { FRAMES_PER_CREDIT, FRAMES_PER_LINK, MAX_FRAME_BYTES, Signal, type Wire } from "./wire.js";

/** Whole cache lines, and an odd number of them, so that slots spread over the cache. */
const SLOT_BYTES = 63 * 64;

export class MpiLink implements Link {
  readonly maxFrameBytes = MAX_FRAME_BYTES;
  readonly eagerBytes = MAX_FRAME_BYTES - MAX_HEADER_BYTES;
  readonly region = new Region(new ArrayBuffer(FRAMES_PER_LINK * SLOT_BYTES));
  private readonly address = addressOf(this.region.bytes);
  private slot = 0;
  private freeSlots = FRAMES_PER_LINK;
  private reserved = 0;
  private uncreditedFrames = 0;

  constructor(
    private readonly wire: Wire,
    private readonly to: number,
    readonly bulk: BulkLane,
  ) {}

  reserve(byteLength: number): number {
    if (this.freeSlots === 0) return -1;
    this.reserved = byteLength;
    return this.slot * SLOT_BYTES;
  }

  commit(): void {
    this.wire.post(this.to, this.reserved, this.address + this.slot * SLOT_BYTES, this.reserved);
    this.slot = (this.slot + 1) % FRAMES_PER_LINK;
    this.freeSlots--;
  }

  onCredit(): void {
    this.freeSlots += FRAMES_PER_CREDIT;
  }

  /** A frame from the peer has been read. */
  onFrameRead(): void {
    if (++this.uncreditedFrames < FRAMES_PER_CREDIT) return;
    this.uncreditedFrames = 0;
    this.wire.post(this.to, Signal.Credit, this.address, 0);
  }
}
