/**
 * This rank as a root. It is paced from end to end, by what every rank has delivered of its values.
 * So a forwarder never has to refuse a chunk, and roots cannot wait for each other in a circle.
 */
import { type ContextCore, CreditWindow, type Payload } from "@rankwise/messaging/internal";
import { SendQueue, type SendQueueOwner } from "../pacing/send-queue.js";
import { windowBytesFor, windowCostOf } from "./notices.js";

export const PUBLISH = "broadcaster.publish()";

/** A window that is repaid only what every rank has repaid. */
class SharedWindow extends CreditWindow {
  /** By rank, in all, and the least of those. */
  private readonly repaidBytes: number[];
  private leastBytes = 0;

  constructor(size: number) {
    super(windowBytesFor(size));
    this.repaidBytes = new Array(size).fill(0);
  }

  repayUpTo(rank: number, totalBytes: number): void {
    const { repaidBytes, leastBytes } = this;
    const wasSlowest = repaidBytes[rank] === leastBytes;
    repaidBytes[rank] = Math.max(repaidBytes[rank], totalBytes);
    if (!wasSlowest) return;
    this.leastBytes = repaidBytes.reduce((a, b) => Math.min(a, b));
    this.repay(this.leastBytes - leastBytes);
  }

  /** The ranks that keep it shut. */
  slowRanks(): number[] {
    const isSlow = (rank: number): boolean =>
      this.leastBytes + this.used - this.repaidBytes[rank] >= this.limit;
    return [...this.repaidBytes.keys()].filter(isSlow);
  }
}

export class Publisher implements SendQueueOwner {
  readonly call = PUBLISH;
  readonly queue: SendQueue;
  /** The values that have started, and so the next one's sequence number. */
  publishedCount = 0;
  private readonly window: SharedWindow;
  private readonly callbackWindow: SharedWindow;

  constructor(
    core: ContextCore,
    private readonly send: (payload: Payload, sequence: number) => void,
    readonly onIdle: () => void,
  ) {
    this.queue = new SendQueue(core, this);
    this.window = new SharedWindow(core.size);
    this.callbackWindow = new SharedWindow(core.size);
  }

  hasRoom(): boolean {
    return this.window.isOpen;
  }

  hasRoomForCallbacks(): boolean {
    return this.callbackWindow.isOpen;
  }

  /** The copy is this rank's own delivery. */
  start(payload: Payload): void {
    const cost = windowCostOf(payload.array);
    this.window.spend(cost);
    this.callbackWindow.spend(cost);
    this.send(payload, this.publishedCount++);
  }

  explain(): { ranks: number[]; detail: string } {
    return { ranks: this.window.slowRanks(), detail: "for onMessage to take earlier values" };
  }

  onDelivered(rank: number, totalBytes: number): void {
    this.window.repayUpTo(rank, totalBytes);
    this.onExcused(rank, totalBytes);
  }

  onExcused(rank: number, totalBytes: number): void {
    this.callbackWindow.repayUpTo(rank, totalBytes);
    this.queue.startWhatFits();
  }
}
