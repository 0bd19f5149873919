/**
 * Gather, all-gather and all-to-all in one hop: each value goes straight to each rank that wants
 * it. Costs P - 1 messages for gather and P (P - 1) for the others, and no byte travels twice.
 *
 * No value's place in `into` is certain until every length is known. Until then a long value waits
 * at its sender, and a short one in scratch.
 */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS } from "@rankwise/core/internal";
import {
  Collective,
  carrierTypeOf,
  copyArray,
  decodeValue,
  type Incoming,
  NO_ROOT,
  type Sink,
} from "@rankwise/messaging/internal";
import { privateValue } from "../results.js";
import { borrow, giveBack, type Scratch } from "../scratch.js";
import { layOut, type Shape } from "./flat-list.js";
import { Parts } from "./parts.js";

/** One rank's value, once its length is known. */
class Arrival implements Shape {
  hasCome = false;
  valueType = 0;
  byteLength = 0;
  /** Where it waits for its place in `into`. */
  array: TypedArray | undefined = undefined;
  held: Incoming | undefined = undefined;

  note({ valueType, byteLength }: Shape): this {
    this.hasCome = true;
    this.valueType = valueType;
    this.byteLength = byteLength;
    return this;
  }
}

export class DirectList extends Collective<unknown> implements Sink {
  readonly parts = new Parts();
  private readonly arrivals = this.context.peers.map(() => new Arrival());
  /** Without `into`, the values so far. With it, their views once all lengths are known. */
  private values: unknown[] | undefined = undefined;
  private unheard = 0;
  /** Values yet to be taken, and one for this rank's own. */
  private untaken = 0;
  private scratch: Scratch | undefined = undefined;

  onTaken({ source, valueType }: Incoming, carrier: TypedArray): void {
    try {
      if (this.parts.into === undefined) {
        (this.values as unknown[])[source] = decodeValue(valueType, carrier, source);
      }
      this.countTaken();
    } catch (error) {
      this.call.fail(error);
    }
    this.call.onTakeEnded();
  }

  onLost(error?: unknown): void {
    this.call.onLost(error);
  }

  onStart(): void {
    const { parts } = this;
    const { root } = this.call;
    const { rank, size } = this.context;
    parts.keepClear();
    this.unheard = size - 1;
    this.untaken = size;
    if (root !== NO_ROOT && root !== rank) {
      this.sendTo(root);
      this.call.complete(undefined);
      return;
    }
    if (root === NO_ROOT) for (let step = 1; step < size; step++) this.sendTo((rank + step) % size);
    const own = parts.to(rank);
    this.arrivals[rank].note(own).array = own.array;
    if (parts.into === undefined) {
      this.values = new Array(size).fill(undefined);
      this.values[rank] = privateValue(own);
      this.countTaken();
    } else if (size === 1) {
      this.fill(undefined);
    }
  }

  override onMessage(message: Incoming): void {
    const { source, valueType, byteLength } = message;
    const { into } = this.parts;
    if (this.arrivals[source].hasCome) throw sentTwice(source);
    const arrival = this.arrivals[source].note(message);
    if (into === undefined) {
      this.call.receive(message, undefined, this);
    } else if (--this.unheard === 0) {
      this.fill(message);
    } else if (message.kept || message.header.offer !== undefined) {
      this.context.inbox.hold(message, true);
      arrival.held = message;
    } else {
      const type = carrierTypeOf(valueType);
      this.scratch = borrow(type, byteLength >> ELEMENT_SHIFTS[type], this.scratch);
      arrival.array = this.scratch.array;
      this.call.receive(message, arrival.array, this);
    }
  }

  override onDone(): void {
    for (const arrival of this.arrivals) {
      if (arrival.held !== undefined) this.context.inbox.discard(arrival.held);
      arrival.hasCome = false;
      arrival.array = arrival.held = undefined;
    }
    if (this.scratch !== undefined) giveBack(this.scratch);
    this.scratch = this.values = undefined;
    this.parts.release();
  }

  override awaitedSources(): number[] {
    if (this.call.isOver) return [];
    return [...this.arrivals.keys()].filter((rank) => !this.arrivals[rank].hasCome);
  }

  private sendTo(rank: number): void {
    const { valueType, array } = this.parts.to(rank);
    this.call.sendCarrier(rank, valueType, array);
  }

  private countTaken(): void {
    if (--this.untaken > 0 || this.call.isOver) return;
    this.call.complete(this.parts.resultOf(this.call, this.values as unknown[]));
  }

  /** Every length is known, now that `last` has come. Peers are let go before any local copy. */
  private fill(last: Incoming | undefined): void {
    const { arrivals } = this;
    this.parts.to(this.context.rank).intact();
    const views = layOut(this.call, this.parts, arrivals);
    if (views === undefined) {
      if (last !== undefined) this.context.inbox.discard(last);
      this.call.complete(undefined);
      return;
    }
    this.values = views.slice();
    if (last !== undefined) this.call.receive(last, views[last.source], this);
    for (let rank = 0; rank < arrivals.length; rank++) {
      const { held } = arrivals[rank];
      if (held === undefined || this.call.isOver) continue;
      arrivals[rank].held = undefined;
      this.call.receive(held, views[rank], this);
    }
    for (let rank = 0; rank < arrivals.length && !this.call.isOver; rank++) {
      const { array } = arrivals[rank];
      if (array !== undefined) copyArray(views[rank], array);
    }
    this.countTaken();
  }
}

function sentTwice(source: number): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `rank ${source} sent two values in one call`);
}
