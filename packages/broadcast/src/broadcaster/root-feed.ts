/** One root's values on their way to this rank's handler: in order, and one at a time. */

import { RankwiseError } from "@rankwise/core";
import { CreditReturn, decodeValue, type Port } from "@rankwise/messaging/internal";
import type { ChunkedValue } from "../chunked-value.js";
import { CallbackRun } from "../pacing/callback-run.js";
import type { BroadcastOrigin } from "../types.js";
import { type Notice, windowBytesFor, windowCostOf } from "./notices.js";

export interface FeedOwner {
  readonly port: Port;
  /** False until the user has been handed the broadcaster. */
  mayDeliver: boolean;
  onMessage(value: unknown, origin: BroadcastOrigin): unknown;
  /** Passes `deliveredBytes` or `excusedBytes` to a root. */
  repay(root: number, notice: Notice): void;
  /** The handler has finished with a value. */
  onHandled(): void;
}

class HandlerRun extends CallbackRun {
  constructor(private readonly feed: RootFeed) {
    super();
  }

  protected onStalled(): void {
    this.feed.owner.port.schedule(() => this.feed.excuseBacklog());
  }

  protected onFinished(): void {
    this.feed.onHandled();
    this.feed.deliverSoon();
  }

  protected onRejected(error: unknown): void {
    this.feed.owner.port.fail(error);
  }
}

export class RootFeed {
  private run: HandlerRun | undefined = undefined;
  private isScheduled = false;
  private nextSequence = 0;
  /** Values take different routes, so a later one may be whole first. */
  private readonly whole = new Map<number, ChunkedValue>();
  private readonly deliveries: CreditReturn;
  private readonly arrivals: CreditReturn;
  /** What has been taken from those two, in all. */
  private deliveredBytes = 0;
  private arrivedBytes = 0;
  private excusedBytes = 0;

  constructor(
    readonly owner: FeedOwner,
    private readonly root: number,
  ) {
    const batchBytes = windowBytesFor(owner.port.context.size) / 4;
    this.deliveries = new CreditReturn(batchBytes);
    this.arrivals = new CreditReturn(batchBytes);
  }

  checkIsNew(sequence: number): void {
    if (sequence >= this.nextSequence && !this.whole.has(sequence)) return;
    throw new RankwiseError("ERR_PROTOCOL", `value ${sequence} of rank ${this.root} came twice`);
  }

  push(value: ChunkedValue): void {
    this.checkIsNew(value.sequence);
    this.whole.set(value.sequence, value);
    if (this.arrivals.owe(windowCostOf(value.array))) {
      this.arrivedBytes += this.arrivals.take();
      this.excuseBacklog();
    }
    this.deliverSoon();
  }

  deliverSoon(): void {
    if (this.isScheduled || this.run !== undefined || !this.owner.mayDeliver) return;
    if (!this.whole.has(this.nextSequence) || this.owner.port.isEnded) return;
    this.isScheduled = true;
    this.owner.port.context.endpoint.callBack(this.deliverWhatIsDue);
  }

  /**
   * While the handler is stalled, the root's handlers need not wait for it: see `SendQueue`. Another
   * rank's values are held only within the buffer budget, since the wait may be no circle.
   */
  excuseBacklog(): void {
    const { arrivedBytes, root } = this;
    if (!this.run?.isStalled || arrivedBytes === this.excusedBytes) return;
    const { rank, endpoint } = this.owner.port.context;
    if (root !== rank && !endpoint.budget.hasRoomFor(arrivedBytes - this.deliveredBytes)) return;
    this.excusedBytes = arrivedBytes;
    this.owner.repay(root, { excusedBytes: arrivedBytes });
  }

  onHandled(): void {
    this.run = undefined;
    this.owner.onHandled();
  }

  clear(): void {
    this.whole.clear();
  }

  /** Values that arrive while the handler blocks wait for the next turn, so that this one ends. */
  private readonly deliverWhatIsDue = (): void => {
    const { port } = this.owner;
    try {
      for (let left = this.whole.size; left > 0 && !this.run && !port.isEnded; left--) {
        const value = this.whole.get(this.nextSequence);
        if (value === undefined) break;
        this.whole.delete(this.nextSequence++);
        this.deliver(value);
      }
    } catch (error) {
      port.fail(error);
    }
    this.isScheduled = false;
    this.deliverSoon();
  };

  private deliver({ valueType, array, root, sequence }: ChunkedValue): void {
    const { owner } = this;
    if (this.deliveries.owe(windowCostOf(array))) {
      this.deliveredBytes += this.deliveries.take();
      owner.repay(root, { deliveredBytes: this.deliveredBytes });
    }
    const value = decodeValue(valueType, array, root);
    this.run = new HandlerRun(this);
    if (this.run.start(() => owner.onMessage(value, { root, sequence }))) this.onHandled();
  }
}
