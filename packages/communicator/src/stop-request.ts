/** What `comm.stopping` and `comm.signal` show. A communicator shares one with all that are made from it. */
import { getEventListeners } from "node:events";

export class StopRequest {
  private request: { readonly reason: unknown } | undefined;
  /** Made on first use, since most jobs and group calls never look. */
  private controller: AbortController | undefined;

  /** `refresh` looks for a request without the event loop, and calls `ask` if there is one. */
  constructor(private readonly refresh: () => void) {}

  get isAsked(): boolean {
    if (this.request === undefined) this.refresh();
    // So that the two never disagree, even where no microtask has run.
    this.fire();
    return this.request !== undefined;
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    void this.isAsked;
    return this.controller.signal;
  }

  /** The job has taken the signal, and that has yet to fire. */
  get isSignalPending(): boolean {
    return this.controller?.signal.aborted === false;
  }

  get hasListeners(): boolean {
    const signal = this.controller?.signal;
    return signal !== undefined && getEventListeners(signal, "abort").length > 0;
  }

  /** The request for a group's next call: this one, if it has been asked already. */
  successor(): StopRequest {
    return this.request === undefined ? new StopRequest(this.refresh) : this;
  }

  /** Runs none of the user's code, so it is safe while the rank is blocked. The first reason stays. */
  ask(reason: unknown): void {
    if (this.request !== undefined) return;
    this.request = { reason };
    if (this.controller !== undefined) queueMicrotask(() => this.fire());
  }

  private fire(): void {
    if (this.request !== undefined) this.controller?.abort(this.request.reason);
  }
}
