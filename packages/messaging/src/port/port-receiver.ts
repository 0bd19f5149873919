/** What a port gets from one rank: handed to the handler one at a time, in order. */
import type { TypedArray } from "@rankwise/core";
import { isThenable, Queue } from "@rankwise/core/internal";
import { CreditReturn } from "../wire/credit.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import { CREDIT_BATCH_BYTES, costOf, type PortHandler, type PortState } from "./types.js";

export class PortReceiver implements Sink {
  readonly queue = new Queue<Incoming>();
  private readonly credit = new CreditReturn(CREDIT_BATCH_BYTES);
  /** A message has been taken, and the handler has not finished with it. */
  private isBusy = false;
  private awaitsHandler = false;
  private isPumping = false;
  private isPumpScheduled = false;
  /** A message whose payload is here, and which waits for the turn of the user's code. */
  private landed: Incoming | undefined = undefined;
  private landedCarrier: TypedArray | undefined = undefined;

  constructor(
    private readonly port: PortState,
    private readonly source: number,
  ) {}

  onMessage(message: Incoming): void {
    const { port } = this;
    if (!port.runsUserCode && port.isDelivering && !this.isBusy && this.queue.length === 0) {
      this.take(message);
      return;
    }
    // The window bounds these. A slow handler is meant to slow the sender, but a blocked rank is not.
    port.context.inbox.hold(message, port.runsUserCode && !this.awaitsHandler);
    this.queue.push(message);
    if (!this.isBusy) this.pumpSoon();
  }

  pumpSoon(): void {
    if (this.isPumpScheduled || !this.port.isDelivering) return;
    this.isPumpScheduled = true;
    this.port.schedule(this.pumpAsScheduled);
  }

  /** Drops the backlog, and frees the sender's window. */
  abandon(): void {
    this.landed = this.landedCarrier = undefined;
    for (const message of this.queue.clear()) {
      this.repay(costOf(message.byteLength));
      this.port.context.inbox.discard(message);
    }
  }

  onTaken(message: Incoming, carrier: TypedArray): void {
    const { port } = this;
    if (!port.isDelivering) {
      this.repay(costOf(message.byteLength));
    } else if (port.runsUserCode) {
      this.landed = message;
      this.landedCarrier = carrier;
      if (!this.isPumping) this.pumpSoon();
    } else {
      this.deliver(message, carrier);
      if (this.queue.length > 0) this.pump();
    }
    port.onTransferEnded();
  }

  onLost(error?: unknown): void {
    if (error !== undefined) this.port.fail(error);
    this.port.onTransferEnded();
  }

  private readonly pumpAsScheduled = (): void => {
    this.isPumpScheduled = false;
    this.pump();
  };

  /** Messages that arrive while a callback blocks wait for the next turn, so that this one ends. */
  private pump(): void {
    if (this.isPumping) return;
    this.isPumping = true;
    for (let left = this.queue.length; this.port.isDelivering; ) {
      const { landed, landedCarrier } = this;
      if (landed !== undefined) {
        this.landed = this.landedCarrier = undefined;
        this.deliver(landed, landedCarrier as TypedArray);
      } else if (!this.isBusy && left-- > 0) {
        this.take(this.queue.shift() as Incoming);
      } else {
        break;
      }
    }
    this.isPumping = false;
    if (!this.isBusy && this.queue.length > 0) this.pumpSoon();
  }

  private take(message: Incoming): void {
    const { port } = this;
    const { inbox } = port.context;
    let into: TypedArray | undefined;
    this.isBusy = true;
    try {
      into = port.handler?.place?.(message);
    } catch (error) {
      port.fail(error);
    }
    if (!port.isDelivering) {
      inbox.discard(message);
      return;
    }
    port.onTransferBegan();
    inbox.take(message, into, this);
  }

  private deliver(message: Incoming, carrier: TypedArray): void {
    const { port } = this;
    const cost = costOf(message.byteLength);
    try {
      const outcome = (port.handler as PortHandler).onMessage(message, carrier);
      if (isThenable(outcome)) {
        this.follow(outcome, cost);
        return;
      }
    } catch (error) {
      port.fail(error);
    }
    this.isBusy = false;
    this.repay(cost);
  }

  private follow(outcome: PromiseLike<unknown>, cost: number): void {
    this.awaitsHandler = true;
    Promise.resolve(outcome).then(
      () => {
        this.isBusy = this.awaitsHandler = false;
        this.repay(cost);
        this.pump();
      },
      (error) => this.port.fail(error),
    );
  }

  private repay(cost: number): void {
    if (this.credit.owe(cost)) this.port.signal(this.source, this.credit.take());
  }
}
