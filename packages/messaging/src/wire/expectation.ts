/**
 * The one message that a waiting call is certain to take, if it is next from its peer. Such a message
 * is matched in place: read from its frame into the call's array, with no queue searched.
 */
import type { TypedArray } from "@rankwise/core";
import { byteLengthOf, elementTypeOf } from "@rankwise/core/internal";
import type { Envelope } from "@rankwise/protocol/internal";
import { ANY } from "./match-queue.js";

export class Expectation implements Envelope {
  /** Undefined while nothing is expected. */
  into: TypedArray | undefined = undefined;
  /** The rank of the job that sends it. */
  peer = -1;
  valueType = 0;
  /** It may be ANY. */
  tag = ANY;
  fingerprint = 0;
  root = -1;
  count = 0;

  constructor(
    /** Hears that `into` is filled, by a message with this tag. */
    readonly owner: { onInPlace(tag: number): void },
    readonly communicator: number,
    readonly epoch: number,
    readonly lane: number,
  ) {}

  /** Expects a message that fills `into` exactly, or with undefined, none. */
  set(peer: number, into: TypedArray | undefined, tag: number): void {
    this.peer = peer;
    this.into = into;
    this.valueType = elementTypeOf(into);
    this.tag = tag;
  }

  /** `into` must be set. */
  isMetBy(peer: number, envelope: Envelope, byteLength: number): boolean {
    return (
      peer === this.peer &&
      envelope.valueType === this.valueType &&
      envelope.communicator === this.communicator &&
      envelope.epoch === this.epoch &&
      envelope.lane === this.lane &&
      (envelope.tag === this.tag || (this.tag === ANY && envelope.tag <= 0x7fffffff)) &&
      envelope.fingerprint === this.fingerprint &&
      envelope.root === this.root &&
      envelope.count === this.count &&
      byteLength === byteLengthOf(this.into as TypedArray, this.valueType)
    );
  }
}
