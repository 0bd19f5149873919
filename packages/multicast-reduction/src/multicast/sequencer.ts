/**
 * Every multicast starts down the tree from the root, whole within one epoch. A former root passes
 * submissions on, so they may overtake each other: the root puts each sender's back in order.
 */
import type { Payload } from "@rankwise/messaging/internal";
import { SectionKind } from "@rankwise/protocol/internal";
import type { Vertex } from "../vertex.js";
import type { Relay } from "./relay.js";
import type { Streams } from "./streams.js";

export class Sequencer {
  /** By sender and sequence number. */
  private readonly waiting = new Map<number, Map<number, Payload>>();

  constructor(
    private readonly vertex: Vertex,
    private readonly streams: Streams,
    private readonly relay: Relay,
  ) {}

  onSubmit(sender: number, sequence: number, payload: Payload): void {
    const { vertex } = this;
    if (vertex.root !== vertex.rank) {
      vertex.wire.send(vertex.root, SectionKind.Submit, { sender, sequence, payload });
      return;
    }
    const payloads = this.waiting.get(sender) ?? new Map<number, Payload>();
    this.waiting.set(sender, payloads.set(sequence, payload));
    if (vertex.phase === "running") this.spread(sender, payloads);
  }

  /** The seal is lifted, or the root has moved away. */
  resume(): void {
    const waiting = [...this.waiting];
    this.waiting.clear();
    for (const [sender, payloads] of waiting) {
      for (const [sequence, payload] of payloads) this.onSubmit(sender, sequence, payload);
    }
  }

  clear(): void {
    this.waiting.clear();
  }

  private spread(sender: number, payloads: Map<number, Payload>): void {
    const { streams, relay } = this;
    const stream = streams.from(sender);
    for (let next = payloads.get(stream.head); next; next = payloads.get(stream.head)) {
      payloads.delete(stream.head);
      relay.spread(sender, stream.head, next);
    }
    if (payloads.size === 0) this.waiting.delete(sender);
  }
}
