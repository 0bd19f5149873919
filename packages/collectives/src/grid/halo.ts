/**
 * Halo exchange in one round: faces, edges and corners each go straight to the rank that needs
 * them. Contiguous ones leave from the tile and land in the halo; the rest pass through buffers
 * that the exchange keeps. Both sides order their messages by label, since two ranks may be
 * neighbours in several directions.
 */
import type { TypedArray } from "@rankwise/core";
import { elementTypeOf, newArrayToFill } from "@rankwise/core/internal";
import {
  ANY_PEER,
  Collective,
  type ContextCore,
  fitInto,
  type Incoming,
  type Sink,
} from "@rankwise/messaging/internal";
import type { Box, HaloTransfer } from "@rankwise/topology/internal";
import { Patch } from "./patch.js";

class Leg implements Sink {
  /** What travels: the patch's own view, or a buffer. */
  readonly carrier: TypedArray;
  isAwaited = false;

  constructor(
    private readonly exchange: HaloExchange,
    readonly neighbor: number,
    readonly patch: Patch,
    type: number,
  ) {
    this.carrier = patch.view ?? newArrayToFill(type, patch.length);
  }

  unpack(): void {
    if (this.patch.view === undefined) this.patch.unpack(this.carrier);
  }

  onTaken(): void {
    this.unpack();
    this.exchange.countDown();
    this.exchange.call.onTakeEnded();
  }

  onLost(error?: unknown): void {
    this.exchange.call.onLost(error);
  }
}

/** A field keeps one, for all its exchanges. */
export class HaloExchange extends Collective<void> {
  private readonly sends: Leg[];
  private readonly receives: Leg[];
  /** What a rank that is its own neighbour sends, in the order of `receives`. */
  private readonly toSelf: Leg[];
  private readonly type: number;
  private untaken = 0;

  constructor(
    core: ContextCore,
    transfers: readonly HaloTransfer[],
    data: TypedArray,
    { strides, components }: { strides: readonly number[]; components: number },
  ) {
    super(core);
    this.type = elementTypeOf(data);
    const leg = (neighbor: number, box: Box): Leg =>
      new Leg(this, neighbor, new Patch(data, strides, box, components), this.type);
    this.sends = transfers
      .toSorted((a, b) => a.sendLabel - b.sendLabel)
      .map(({ neighbor, send }) => leg(neighbor, send));
    this.receives = transfers
      .toSorted((a, b) => a.receiveLabel - b.receiveLabel)
      .map(({ neighbor, receive }) => leg(neighbor, receive));
    this.toSelf = this.sends.filter(({ neighbor }) => neighbor === core.rank);
  }

  onStart(): void {
    const { sends, receives, call } = this;
    const { rank } = this.context;
    for (let i = 0; i < sends.length; i++) {
      const { neighbor, patch, carrier } = sends[i];
      if (patch.view === undefined) patch.pack(carrier);
      if (neighbor !== rank) call.sendCarrier(neighbor, this.type, carrier);
    }
    // One more than the messages, until all are expected.
    this.untaken = 1;
    for (let i = 0, own = 0; i < receives.length; i++) {
      const leg = receives[i];
      leg.isAwaited = leg.neighbor !== rank;
      if (leg.isAwaited) this.untaken++;
      else leg.patch.unpack(this.toSelf[own++].carrier);
    }
    this.countDown();
  }

  override onMessage(message: Incoming): void {
    const leg = this.firstAwaited(message.source);
    if (leg === undefined) {
      super.onMessage(message);
      return;
    }
    leg.isAwaited = false;
    this.call.receive(message, fitInto(leg.carrier, message.valueType, message.byteLength), leg);
  }

  override onInPlace(): void {
    const leg = this.firstAwaited(undefined) as Leg;
    leg.isAwaited = false;
    leg.unpack();
    this.countDown();
  }

  countDown(): void {
    const next = this.firstAwaited(undefined);
    if (next === undefined || this.call.isOver) this.call.peer = ANY_PEER;
    else this.call.expect(next.neighbor, next.carrier);
    if (--this.untaken === 0) this.call.complete();
  }

  override awaitedSources(): number[] {
    return this.receives.filter((leg) => leg.isAwaited).map((leg) => leg.neighbor);
  }

  /** The next leg from `source`, or from any rank. */
  private firstAwaited(source: number | undefined): Leg | undefined {
    const { receives } = this;
    for (let i = 0; i < receives.length; i++) {
      const leg = receives[i];
      if (leg.isAwaited && (source === undefined || leg.neighbor === source)) return leg;
    }
    return undefined;
  }
}
