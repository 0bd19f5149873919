/** This rank's multicasts on their way to the root, paced by what every member has had. */

import { SendQueue, type SendQueueOwner } from "@rankwise/broadcast/internal";
import { Queue } from "@rankwise/core/internal";
import { CreditWindow, type Payload } from "@rankwise/messaging/internal";
import type { Vertex } from "../vertex.js";
import type { Sequencer } from "./sequencer.js";

const WINDOW_BYTES = 4 * 2 ** 20;
/** However large they are, this many multicasts may be under way. */
const MIN_WINDOW_MESSAGES = 4;
/** What keeping a multicast costs beyond its payload. */
const OVERHEAD_BYTES = 1024;

/** A window that is repaid by sequence number. */
class MulticastWindow {
  repaidCount = 0;
  private readonly credit = new CreditWindow(WINDOW_BYTES);
  private readonly costs = new Queue<number>();

  get isOpen(): boolean {
    return this.credit.isOpen || this.costs.length < MIN_WINDOW_MESSAGES;
  }

  spend(cost: number): void {
    this.costs.push(cost);
    this.credit.spend(cost);
  }

  repayUpTo(count: number): void {
    for (; this.repaidCount < count && this.costs.length > 0; this.repaidCount++) {
      this.credit.repay(this.costs.shift() as number);
    }
  }
}

export class Publisher implements SendQueueOwner {
  readonly call = "section.multicast()";
  readonly queue: SendQueue;
  private readonly unsent = new Queue<Payload>();
  private readonly window = new MulticastWindow();
  private readonly callbackWindow = new MulticastWindow();
  private submitted = 0;

  constructor(
    private readonly vertex: Vertex,
    private readonly sequencer: Sequencer,
  ) {
    this.queue = new SendQueue(vertex.core, this);
  }

  hasRoom(): boolean {
    return this.window.isOpen;
  }

  hasRoomForCallbacks(): boolean {
    return this.callbackWindow.isOpen;
  }

  start(payload: Payload): void {
    const cost = payload.array.byteLength + OVERHEAD_BYTES;
    this.window.spend(cost);
    this.callbackWindow.spend(cost);
    this.unsent.push(payload);
    this.submit();
  }

  explain(): { ranks: number[]; detail: string } {
    return {
      ranks: [...this.vertex.tree.routes.keys()],
      detail: `held back until every member has had this rank's multicast ${this.window.repaidCount}`,
    };
  }

  onDelivered(count: number): void {
    this.window.repayUpTo(count);
    this.onExcused(count);
  }

  onExcused(count: number): void {
    this.callbackWindow.repayUpTo(count);
    this.queue.startWhatFits();
  }

  submit(): void {
    const { vertex } = this;
    while (this.unsent.length > 0 && !vertex.hasConfirmedIdle) {
      this.sequencer.onSubmit(vertex.rank, this.submitted++, this.unsent.shift() as Payload);
    }
  }
}
