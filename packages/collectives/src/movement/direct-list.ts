/**
 * Gather, all-gather and all-to-all in one hop: each value goes straight to each rank that wants
 * it. Costs P - 1 messages for gather and P (P - 1) for the others, and no byte travels twice.
 *
 * No value's place in `into` is certain until every length is known. Until then a long value waits
 * at its sender, and a short one in scratch. quick.ts sends in the same order.
 */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS } from "@rankwise/core/internal";
import {
  CollectiveCall,
  type ContextCore,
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
import type { Outgoing } from "./outgoing.js";

/** One rank's value, once its length is known. */
class Arrival implements Shape {
  /** Where it waits for its place in `into`. */
  array: TypedArray | undefined = undefined;
  held: Incoming | undefined = undefined;

  constructor(
    readonly valueType: number,
    readonly byteLength: number,
  ) {}
}

export class DirectList extends CollectiveCall<unknown[] | undefined> implements Sink {
  private readonly arrivals = new Array<Arrival>(this.context.size);
  /** Without `into`, the values so far. With it, their views once all lengths are known. */
  private values: unknown[] | undefined = undefined;
  private unheard = this.context.size - 1;
  /** Values yet to be taken, and one for this rank's own. */
  private untaken = this.context.size;
  private scratch: Scratch | undefined = undefined;

  constructor(
    core: ContextCore,
    call: number,
    root: number,
    private readonly parts: Outgoing,
  ) {
    super(core, call, root, 0);
  }

  onTaken({ source, valueType }: Incoming, carrier: TypedArray): void {
    try {
      if (this.parts.into === undefined) {
        (this.values as unknown[])[source] = decodeValue(valueType, carrier, source);
      }
      this.countTaken();
    } catch (error) {
      this.fail(error);
    }
    this.onTakeEnded();
  }

  onLost(error?: unknown): void {
    if (error !== undefined) this.fail(error);
    this.onTakeEnded();
  }

  protected onStart(): void {
    const { parts, root } = this;
    const { rank, size } = this.context;
    if (root !== NO_ROOT && root !== rank) {
      this.sendTo(root);
      this.complete(undefined);
      return;
    }
    if (root === NO_ROOT) for (let step = 1; step < size; step++) this.sendTo((rank + step) % size);
    const own = parts.to(rank);
    this.arrivals[rank] = new Arrival(own.valueType, own.array.byteLength);
    this.arrivals[rank].array = own.array;
    if (parts.into === undefined) {
      this.values = new Array(size).fill(undefined);
      this.values[rank] = privateValue(own);
      this.countTaken();
    } else if (size === 1) {
      this.fill(parts.into, undefined);
    }
  }

  protected onMessage(message: Incoming): void {
    const { source, valueType, byteLength } = message;
    const { into } = this.parts;
    if (this.arrivals[source] !== undefined) throw sentTwice(source);
    const arrival = new Arrival(valueType, byteLength);
    this.arrivals[source] = arrival;
    if (into === undefined) {
      this.take(message, undefined, this);
    } else if (--this.unheard === 0) {
      this.fill(into, message);
    } else if (message.kept || message.header.offer !== undefined) {
      this.context.inbox.hold(message, true);
      arrival.held = message;
    } else {
      const type = carrierTypeOf(valueType);
      this.scratch = borrow(type, byteLength >> ELEMENT_SHIFTS[type], this.scratch);
      arrival.array = this.scratch.array;
      this.take(message, arrival.array, this);
    }
  }

  protected onSent(): void {}

  protected onOver(): void {
    for (const arrival of this.arrivals) {
      if (arrival?.held !== undefined) this.context.inbox.discard(arrival.held);
    }
  }

  protected override onSettled(): void {
    if (this.scratch !== undefined) giveBack(this.scratch);
    this.parts.release();
  }

  protected awaitedSources(): number[] {
    if (this.isOver) return [];
    return [...this.arrivals.keys()].filter((rank) => this.arrivals[rank] === undefined);
  }

  private sendTo(rank: number): void {
    const { valueType, array } = this.parts.to(rank);
    this.sendCarrier(rank, valueType, array);
  }

  private countTaken(): void {
    if (--this.untaken === 0) this.complete(this.values);
  }

  /** Every length is known, now that `last` has come. Peers are let go before any local copy. */
  private fill(into: TypedArray, last: Incoming | undefined): void {
    const { arrivals } = this;
    const views = layOut(this, into, arrivals);
    if (views === undefined) {
      if (last !== undefined) this.context.inbox.discard(last);
      this.complete(undefined);
      return;
    }
    this.values = views.slice();
    if (last !== undefined) this.take(last, views[last.source], this);
    for (let rank = 0; rank < arrivals.length; rank++) {
      const { held } = arrivals[rank];
      if (held === undefined || this.isOver) continue;
      arrivals[rank].held = undefined;
      this.take(held, views[rank], this);
    }
    for (let rank = 0; rank < arrivals.length && !this.isOver; rank++) {
      const { array } = arrivals[rank];
      if (array !== undefined) copyArray(views[rank], array);
    }
    this.countTaken();
  }
}

function sentTwice(source: number): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `rank ${source} sent two values in one call`);
}
