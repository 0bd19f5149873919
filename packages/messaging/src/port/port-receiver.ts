/** What a port gets from one rank: handed to the handler one at a time, in order. */
import type { TypedArray } from "@rankwise/core";
import { isThenable, Queue } from "@rankwise/core/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { copyArray } from "../values/payload.js";
import { CreditReturn } from "../wire/credit.js";
import { type Incoming, Location, type Sink } from "../wire/incoming.js";
import { CREDIT_BATCH_BYTES, costOf, type PortHandler, type PortState } from "./types.js";

/** Up to this, V8 keeps an array's bytes in the array itself, which costs less than a view. */
const MAX_UNSTAGED_BYTES = 64;
const NO_SINK: Sink = { onTaken() {}, onLost() {} };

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
    const mayBuffer = port.runsUserCode && !this.awaitsHandler;
    if (!this.stage(message)) port.context.inbox.hold(message, mayBuffer);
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

  /** Copies a payload from its frame to the staging area. It is then `Gone`, and has a carrier. */
  private stage(message: Incoming): boolean {
    const { staging, context } = this.port;
    const { location, valueType, byteLength } = message;
    if (staging === undefined || location !== Location.InFrame) return false;
    if (valueType !== ValueType.Uint8Array || byteLength <= MAX_UNSTAGED_BYTES) return false;
    const view = staging.reserve(byteLength);
    if (view === undefined) return false;
    context.inbox.take(message, view, NO_SINK);
    message.kept = true;
    message.carrier = view;
    return true;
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
    const staged = message.location === Location.Gone ? message.carrier : undefined;
    if (staged === undefined) {
      inbox.take(message, into, this);
      return;
    }
    if (into?.byteLength === staged.byteLength) copyArray(into, staged);
    const carrier = into ?? staged.slice();
    port.staging?.release();
    this.onTaken(message, carrier);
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
