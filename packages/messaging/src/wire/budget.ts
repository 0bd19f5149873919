/**
 * The memory that a rank spends on messages that no call has asked for, pooled over senders.
 * Each sender has a window of credit, which comes back only while the pool has room.
 */
import { MESSAGE_OVERHEAD_BYTES } from "../limits.js";
import { byPeer } from "./by-peer.js";
import { CreditReturn } from "./credit.js";
import type { Outbox } from "./outbox.js";

const MAX_WINDOW_BYTES = 2 ** 20;

/** All windows together take at most an eighth of the budget. */
export function creditWindowBytes(budgetBytes: number, size: number): number {
  return Math.min(MAX_WINDOW_BYTES, Math.floor(budgetBytes / (8 * size)));
}

export class Budget {
  heldBytes = 0;
  /** Each sender's credit. */
  readonly windowBytes: number;
  private readonly credits: (CreditReturn | undefined)[];
  private readonly creditLimitBytes: number;
  private readonly starved = new Set<number>();

  constructor(
    private readonly outbox: Outbox,
    private readonly limitBytes: number,
    size: number,
  ) {
    const windowBytes = creditWindowBytes(limitBytes, size);
    this.windowBytes = windowBytes;
    this.credits = byPeer(size);
    this.creditLimitBytes = limitBytes - size * windowBytes;
  }

  hasRoomFor(byteLength: number): boolean {
    return this.heldBytes + byteLength <= this.limitBytes;
  }

  /** A message came with its payload, on credit. */
  onCreditUsed(peer: number, byteLength: number): void {
    if (!this.creditOf(peer).owe(byteLength + MESSAGE_OVERHEAD_BYTES)) return;
    if (this.heldBytes <= this.creditLimitBytes) this.repay(peer);
    else this.starved.add(peer);
  }

  release(bytes: number): void {
    this.heldBytes -= bytes;
    if (this.starved.size === 0 || this.heldBytes > this.creditLimitBytes) return;
    for (const peer of this.starved) this.repay(peer);
    this.starved.clear();
  }

  private creditOf(peer: number): CreditReturn {
    this.credits[peer] ??= new CreditReturn(this.windowBytes >> 2);
    return this.credits[peer];
  }

  private repay(peer: number): void {
    this.outbox.to(peer).notify({ credit: { bytes: this.creditOf(peer).take() } });
  }
}
