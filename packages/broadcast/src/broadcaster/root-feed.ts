/** One root's values on their way to this rank's handler: in order, and one at a time. */

import { RankwiseError } from "@rankwise/core";
import { isThenable } from "@rankwise/core/internal";
import { decodeValue, type Port } from "@rankwise/messaging/internal";
import type { ChunkedValue } from "../chunked-value.js";
import type { BroadcastOrigin } from "../types.js";
import { windowBytesFor, windowCostOf } from "./notices.js";

export interface FeedOwner {
  readonly port: Port;
  /** False until the user has been handed the broadcaster. */
  mayDeliver: boolean;
  onMessage(value: unknown, origin: BroadcastOrigin): unknown;
  /** The handler has been given this much of the root's window, in all. */
  onDelivered(root: number, bytes: number): void;
  /** The handler has finished with a value. */
  onHandled(): void;
}

export class RootFeed {
  /** The handler is running, or its promise is pending. */
  private isBusy = false;
  private isScheduled = false;
  private nextSequence = 0;
  /** Values take different routes, so a later one may be whole first. */
  private readonly whole = new Map<number, ChunkedValue>();
  private deliveredBytes = 0;
  private reportedBytes = 0;
  private readonly batchBytes: number;

  constructor(
    private readonly owner: FeedOwner,
    private readonly root: number,
  ) {
    this.batchBytes = windowBytesFor(owner.port.context.size) / 4;
  }

  checkIsNew(sequence: number): void {
    if (sequence >= this.nextSequence && !this.whole.has(sequence)) return;
    throw new RankwiseError("ERR_PROTOCOL", `value ${sequence} of rank ${this.root} came twice`);
  }

  push(value: ChunkedValue): void {
    this.checkIsNew(value.sequence);
    this.whole.set(value.sequence, value);
    this.deliverSoon();
  }

  deliverSoon(): void {
    if (this.isScheduled || this.isBusy || !this.owner.mayDeliver) return;
    this.isScheduled = true;
    this.owner.port.context.endpoint.callBack(this.deliverAsScheduled);
  }

  private readonly deliverAsScheduled = (): void => {
    this.isScheduled = false;
    this.deliverWhatIsDue();
  };

  /** Values that arrive while the handler blocks wait for the next turn, so that this one ends. */
  private deliverWhatIsDue(): void {
    const { port } = this.owner;
    try {
      for (let left = this.whole.size; left > 0 && !this.isBusy && !port.isEnded; left--) {
        const value = this.whole.get(this.nextSequence);
        if (value === undefined) return;
        this.whole.delete(this.nextSequence++);
        this.deliver(value);
      }
      if (this.whole.size > 0 && !port.isEnded) this.deliverSoon();
    } catch (error) {
      port.fail(error);
    }
  }

  private deliver({ valueType, array, root, sequence }: ChunkedValue): void {
    const { owner } = this;
    // Reported before the handler runs, so that one which awaits `publish` does not wait for itself.
    this.deliveredBytes += windowCostOf(array);
    if (this.deliveredBytes - this.reportedBytes >= this.batchBytes) {
      this.reportedBytes = this.deliveredBytes;
      owner.onDelivered(root, this.deliveredBytes);
    }
    this.isBusy = true;
    const outcome = owner.onMessage(decodeValue(valueType, array, root), { root, sequence });
    if (!isThenable(outcome)) {
      this.isBusy = false;
      owner.onHandled();
      return;
    }
    Promise.resolve(outcome).then(
      () => {
        this.isBusy = false;
        owner.onHandled();
        this.deliverWhatIsDue();
      },
      (error) => owner.port.fail(error),
    );
  }
}
