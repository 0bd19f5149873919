/** A control port whose orders can be looked at in the middle of the job's code, and obeyed later. */
import type { ControlPort, Order, Report } from "@rankwise/supervisor/internal";

export class PreviewingPort implements ControlPort {
  private readonly held: Order[] = [];
  private isPreviewing = false;
  private obey = (_: Order): void => {};

  /** `onArrival` sees each order once, before it is obeyed. It must run none of the job's code. */
  constructor(
    private readonly port: ControlPort,
    private readonly onArrival: (order: Order) => void,
  ) {}

  /** Shows `onArrival` the orders that have come. A rank that computes must not answer a probe. */
  preview(): void {
    this.isPreviewing = true;
    try {
      this.port.deliverPending?.();
    } finally {
      this.isPreviewing = false;
    }
  }

  on(event: "message", obey: (order: Order) => void): void {
    this.obey = obey;
    this.port.on(event, (order) => {
      this.onArrival(order);
      this.held.push(order);
      if (!this.isPreviewing) this.release();
      else if (this.held.length === 1) queueMicrotask(() => this.release());
    });
  }

  deliverPending(): void {
    this.release();
    this.port.deliverPending?.();
  }

  postMessage(report: Report): void {
    this.port.postMessage(report);
  }

  ref(): void {
    this.port.ref();
  }

  unref(): void {
    this.port.unref();
  }

  private release(): void {
    while (this.held.length > 0) this.obey(this.held.shift() as Order);
  }
}
