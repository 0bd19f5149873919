/** What a channel has taken for one target and not yet reported as sent, and who waits for room. */
import { CreditWindow, type Wait } from "@rankwise/messaging/internal";

/** Bounds a queue of messages so short that their bytes do not. */
const MAX_PENDING_MESSAGES = 65_536;

export class TargetQueue {
  finAsked = false;
  /** Calls of `writable`. */
  readonly writers = new Set<Wait<void>>();
  private readonly bytes: CreditWindow;
  private messageCount = 0;

  constructor(maxPendingBytes: number) {
    this.bytes = new CreditWindow(maxPendingBytes);
  }

  get pendingBytes(): number {
    return this.bytes.used;
  }

  get hasRoom(): boolean {
    return this.bytes.isOpen && this.messageCount < MAX_PENDING_MESSAGES;
  }

  add(byteLength: number): void {
    this.bytes.spend(byteLength);
    this.messageCount++;
  }

  remove(byteLength: number): void {
    this.bytes.repay(byteLength);
    this.messageCount--;
  }

  resolveWriters(): void {
    for (const writer of this.writers) writer.resolve();
    this.writers.clear();
  }

  rejectWriters(error: unknown): void {
    for (const writer of this.writers) writer.reject(error);
    this.writers.clear();
  }
}
