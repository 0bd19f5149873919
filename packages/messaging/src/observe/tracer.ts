/**
 * Ties each message to the call that sent it and the call that took it. A link keeps its order, so
 * both ends number its messages alike, and nothing more has to travel.
 */
import { type Envelope, Lane } from "@rankwise/protocol/internal";
import type { Incoming } from "../wire/incoming.js";

/** A call, as its recorder knows it. */
export type Slice = object;

/** One end of a message's journey. */
export interface Hop {
  /** The rank, in the job, at the other end. */
  readonly peer: number;
  /** Which message of that link it is. The slots of boards have negative numbers. */
  readonly number: number;
  readonly byteLength: number;
  /** Undefined for the traffic of ports, which belongs to no call. */
  readonly slice: Slice | undefined;
}

export interface TraceRecorder {
  begin(call: string, communicator: string): Slice;
  end(slice: Slice): void;
  now(): number;
  sent(hop: Hop, leftAt: number): void;
  received(hop: Hop): void;
}

export class Tracer {
  /** The call that is sending or taking a message right now. */
  current: Slice | undefined = undefined;

  /** The senders of queued messages, by their envelopes. */
  private readonly owners = new WeakMap<Envelope, Slice | undefined>();
  private leavingAt = 0;
  private readonly numbers = new WeakMap<Incoming, number>();
  private readonly sentCounts: Float64Array;
  private readonly arrivedCounts: Float64Array;

  constructor(
    readonly recorder: TraceRecorder,
    size: number,
  ) {
    this.sentCounts = new Float64Array(size);
    this.arrivedCounts = new Float64Array(size);
  }

  /** A message will leave later, with `copy` as its envelope. */
  onQueued(envelope: Envelope, copy: Envelope): void {
    this.owners.set(copy, this.callOf(envelope));
  }

  /** Its receiver may take a message before `onLeft` could read the clock. */
  onLeaving(): void {
    this.leavingAt = this.recorder.now();
  }

  onLeft(peer: number, envelope: Envelope, byteLength: number): void {
    const slice = this.owners.has(envelope) ? this.owners.get(envelope) : this.callOf(envelope);
    this.recorder.sent(
      { peer, number: this.sentCounts[peer]++, byteLength, slice },
      this.leavingAt,
    );
  }

  onArrived(message: Incoming): void {
    this.numbers.set(message, this.arrivedCounts[message.peer]++);
  }

  onTaken(message: Incoming): void {
    const { peer, byteLength } = message;
    const number = this.numbers.get(message) as number;
    this.recorder.received({ peer, number, byteLength, slice: this.callOf(message) });
  }

  private callOf({ lane }: Envelope): Slice | undefined {
    return lane <= Lane.Collective ? this.current : undefined;
  }
}
