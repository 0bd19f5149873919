/** What a port gets from one rank: handed to the handler one at a time, in order. */
import type { TypedArray } from "@rankwise/core";
import { isThenable, Queue } from "@rankwise/core/internal";
import { MESSAGE_OVERHEAD_BYTES } from "../limits.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import type { Port, PortHandler } from "./port.js";

/** The sender hears of consumed messages in batches of this much. Every window is larger. */
export const SIGNAL_BYTES = 16 * 1024;

export class PortReceiver implements Sink {
  readonly queue = new Queue<Incoming>();
  /** A payload is on its way, or the handler's promise is pending. */
  private busy = false;
  private pumping = false;
  private unsignalledBytes = 0;

  constructor(
    private readonly port: Port,
    private readonly source: number,
  ) {}

  onMessage(message: Incoming): void {
    if (this.port.isDelivering && !this.busy && this.queue.length === 0) {
      this.take(message);
    } else {
      // The port's window already bounds these, and a slow handler is meant to slow the sender.
      this.port.context.inbox.hold(message, false);
      this.queue.push(message);
    }
  }

  pump(): void {
    if (this.pumping) return;
    this.pumping = true;
    while (this.port.isDelivering && !this.busy && this.queue.length > 0) {
      this.take(this.queue.shift() as Incoming);
    }
    this.pumping = false;
  }

  /** Drops the backlog, and frees the sender's window. */
  abandon(): void {
    for (const message of this.queue.clear()) {
      this.unsignalledBytes += message.byteLength + MESSAGE_OVERHEAD_BYTES;
      this.port.context.inbox.discard(message);
    }
    if (this.unsignalledBytes >= SIGNAL_BYTES) this.signal();
  }

  onTaken(message: Incoming, carrier: TypedArray): void {
    const { port } = this;
    const { byteLength } = message;
    let outcome: unknown;
    try {
      if (port.isDelivering) outcome = (port.handler as PortHandler).onMessage(message, carrier);
    } catch (error) {
      port.fail(error);
    }
    port.onTransferEnded();
    if (!isThenable(outcome)) {
      this.consume(byteLength);
      return;
    }
    Promise.resolve(outcome).then(
      () => this.consume(byteLength),
      (error) => port.fail(error),
    );
  }

  onLost(error?: unknown): void {
    if (error !== undefined) this.port.fail(error);
    this.port.onTransferEnded();
  }

  private take(message: Incoming): void {
    const { port } = this;
    const { inbox } = port.context;
    let into: TypedArray | undefined;
    this.busy = true;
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

  private consume(byteLength: number): void {
    this.busy = false;
    this.unsignalledBytes += byteLength + MESSAGE_OVERHEAD_BYTES;
    if (this.unsignalledBytes >= SIGNAL_BYTES) this.signal();
    this.pump();
  }

  private signal(): void {
    this.port.signal(this.source, this.unsignalledBytes);
    this.unsignalledBytes = 0;
  }
}
