/**
 * Credit-based flow control. A sender spends its window on what it sends. The receiver owes that
 * back as it consumes, and repays in batches, so that few frames are spent on credit. Messages, ports,
 * shuffles, broadcasters and sections differ only in their limits and in the frame that repays.
 *
 * A batch must be smaller than its window, or a sender could wait for credit that is never due.
 */

/** The sender's side. Both sides count in one unit: bytes, unless their owner says otherwise. */
export class CreditWindow {
  /** What is spent and not repaid. It passes `limit` where a sender goes by `isOpen`. */
  used = 0;

  constructor(readonly limit: number) {}

  /** For a sender that may overdraw once, so that a message larger than the window can leave. */
  get isOpen(): boolean {
    return this.used < this.limit;
  }

  /** For a sender that may never overdraw. */
  fits(cost: number): boolean {
    return this.used + cost <= this.limit;
  }

  spend(cost: number): void {
    this.used += cost;
  }

  repay(credit: number): void {
    this.used -= credit;
  }
}

/** The receiver's side. */
export class CreditReturn {
  private owed = 0;

  constructor(private readonly batch: number) {}

  /** Counts something as consumed, and says whether a batch is due. */
  owe(cost: number): boolean {
    this.owed += cost;
    return this.owed >= this.batch;
  }

  /** All that is owed. The caller sends it to the other side's `repay`. */
  take(): number {
    const { owed } = this;
    this.owed = 0;
    return owed;
  }
}
