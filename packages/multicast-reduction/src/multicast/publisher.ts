/** This rank's multicasts on their way to the root, paced by what every member has had. */

import type { WaitOptions } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import type { Payload, Wait } from "@rankwise/messaging/internal";
import { owned } from "../values.js";
import type { Vertex } from "../vertex.js";

const WINDOW_BYTES = 4 * 2 ** 20;
/** However large they are, this many multicasts may be under way. */
const MIN_WINDOW_MESSAGES = 4;
/** What keeping a multicast costs beyond its payload. */
const OVERHEAD_BYTES = 1024;

export class Publisher {
  private readonly blocked = new Map<Wait<void>, Payload>();
  private readonly unsent = new Queue<Payload>();
  /** Of each multicast that is taken and not yet delivered. */
  private readonly costs = new Queue<number>();
  private undeliveredBytes = 0;
  private submitted = 0;
  private delivered = 0;

  constructor(private readonly vertex: Vertex) {}

  /** Returns a promise only if the value has to wait. */
  publish(payload: Payload, options: WaitOptions | undefined): Promise<void> | undefined {
    const { vertex } = this;
    // A callback that waited for the window could be the very one that keeps it shut.
    if (vertex.callbacks.isInside || (this.blocked.size === 0 && this.hasRoom)) {
      this.takeBlocked(() => true);
      this.take(payload);
      this.submit();
      return undefined;
    }
    vertex.checkBacklog(this.blocked.size, "multicasts");
    const wait: Wait<void> = vertex.wait(
      {
        call: "section.multicast()",
        explain: () => ({
          ranks: [...vertex.tree.routes.keys()],
          detail: `held back until every member has had this rank's multicast ${this.delivered}`,
        }),
        onCancel: () => this.blocked.delete(wait),
      },
      options,
    );
    if (wait.isPending) this.blocked.set(wait, payload);
    return wait.promise;
  }

  onDelivered(count: number): void {
    for (; this.delivered < count; this.delivered++) {
      this.undeliveredBytes -= this.costs.shift() as number;
    }
    this.takeBlocked(() => this.hasRoom);
  }

  submit(): void {
    const { vertex } = this;
    while (this.unsent.length > 0 && !vertex.closing.isSworn) {
      vertex.sequencer.onSubmit(vertex.rank, this.submitted++, this.unsent.shift() as Payload);
    }
  }

  private get hasRoom(): boolean {
    return this.undeliveredBytes < WINDOW_BYTES || this.costs.length < MIN_WINDOW_MESSAGES;
  }

  private takeBlocked(mayTake: () => boolean): void {
    for (const [wait, payload] of this.blocked) {
      if (!mayTake()) return;
      this.blocked.delete(wait);
      this.take(payload);
      wait.resolve();
    }
  }

  private take(payload: Payload): void {
    const cost = payload.array.byteLength + OVERHEAD_BYTES;
    this.unsent.push(owned(payload));
    this.costs.push(cost);
    this.undeliveredBytes += cost;
  }
}
