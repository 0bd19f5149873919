/** Scatter in one hop: the root sends each rank its part. Costs P - 1 messages. */
import type { TypedArray } from "@rankwise/core";
import {
  ANY_PEER,
  Collective,
  decodeValue,
  type Incoming,
  type Sink,
} from "@rankwise/messaging/internal";
import { fitOrReject, resultFrom } from "../results.js";
import { Parts } from "./parts.js";

export class DirectScatter extends Collective<unknown> implements Sink {
  readonly parts = new Parts();

  onStart(): void {
    const { call, parts } = this;
    const { rank, size, peers } = this.context;
    call.peer = rank === call.root ? ANY_PEER : peers[call.root];
    if (rank !== call.root) return;
    parts.keepClear();
    for (let step = 1; step < size; step++) {
      const to = (rank + step) % size;
      call.sendCarrier(to, parts.to(to).valueType, parts.to(to).array);
    }
    call.complete(resultFrom(call, parts.to(rank), parts.into));
  }

  override onMessage(message: Incoming): void {
    const { call } = this;
    if (message.source !== call.root) super.onMessage(message);
    else
      call.receive(
        message,
        fitOrReject(call, this.parts.into, message.valueType, message.byteLength),
        this,
      );
  }

  onTaken({ valueType, source }: Incoming, carrier: TypedArray): void {
    try {
      this.call.complete(decodeValue(valueType, carrier, source));
    } catch (error) {
      this.call.fail(error);
    }
    this.call.onTakeEnded();
  }

  onLost(error?: unknown): void {
    this.call.onLost(error);
  }

  override onDone(): void {
    this.parts.release();
  }

  override awaitedSources(): number[] {
    return this.call.isOver ? [] : [this.call.root];
  }
}
