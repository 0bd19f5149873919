/** What a port sends to one rank, paced by how much that rank's handler has consumed. */
import { arrayWasDetached, Queue } from "@rankwise/core/internal";
import type { FrameParts } from "@rankwise/protocol";
import type { Payload } from "../values/payload.js";
import { CreditWindow } from "../wire/credit.js";
import type { Outgoing, SendListener } from "../wire/outgoing.js";
import { costOf, type PortState } from "./types.js";

class PortSend implements SendListener {
  outgoing: Outgoing | undefined = undefined;
  readonly byteLength: number;

  constructor(
    private readonly sender: PortSender,
    readonly payload: Payload,
    readonly header: FrameParts,
    readonly onSent: (() => void) | undefined,
  ) {
    this.byteLength = payload.array.byteLength;
  }

  onSendEnded(_: Outgoing, delivered: boolean, error?: unknown): void {
    const { port } = this.sender;
    this.outgoing = undefined;
    if (!delivered && !port.isEnded) port.fail(error ?? port.context.failure?.error);
    port.onTransferEnded();
    this.sender.reportSoon();
  }
}

export class PortSender {
  private readonly window: CreditWindow;
  private readonly waiting = new Queue<PortSend>();
  private readonly started = new Queue<PortSend>();
  private reportQueued = false;

  constructor(
    readonly port: PortState,
    private readonly to: number,
    windowBytes: number,
  ) {
    this.window = new CreditWindow(windowBytes);
  }

  send(payload: Payload, header: FrameParts, onSent: (() => void) | undefined): void {
    this.waiting.push(new PortSend(this, payload, header, onSent));
    this.startWhatFits();
  }

  onConsumed(bytes: number): void {
    this.window.repay(bytes);
    this.startWhatFits();
  }

  abandon(): void {
    this.waiting.clear();
    for (const { outgoing } of this.started.clear()) {
      if (outgoing) this.port.context.outbox.to(outgoing.peer).abandon(outgoing);
    }
  }

  reportSoon(): void {
    if (this.reportQueued) return;
    this.reportQueued = true;
    this.port.schedule(this.report);
  }

  private startWhatFits(): void {
    const { port, to } = this;
    const { context, envelope } = port;
    while (this.waiting.length > 0 && this.window.isOpen) {
      const send = this.waiting.shift() as PortSend;
      const { valueType, array } = send.payload;
      if (array.byteLength !== send.byteLength) {
        port.fail(arrayWasDetached());
        return;
      }
      this.window.spend(costOf(send.byteLength));
      this.started.push(send);
      envelope.valueType = valueType;
      if (context.trySend(to, envelope, send.header, array)) {
        this.reportSoon();
      } else {
        port.onTransferBegan();
        send.outgoing = context.enqueue(to, envelope, send.header, array, send);
      }
    }
  }

  /** Reports ended sends in order. Those that a callback adds wait for the next poll. */
  private readonly report = (): void => {
    const { started } = this;
    this.reportQueued = false;
    try {
      for (let left = started.length; left > 0; left--) {
        const send = started.peek();
        if (send === undefined || send.outgoing !== undefined) return;
        started.shift();
        send.onSent?.();
      }
    } catch (error) {
      this.port.fail(error);
    }
  };
}
