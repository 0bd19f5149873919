import type { TypedArray } from "@rankwise/core";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { Loan } from "@rankwise/transport/internal";

export const SendState = { Queued: 0, Requested: 1, InPieces: 2, InBulk: 3, Ended: 4 } as const;

/** Learns that a message's array is free again. */
export interface SendListener {
  /** `delivered` is false if the message was withdrawn, or its peer lost, or on an `error`. */
  onSendEnded(message: Outgoing, delivered: boolean, error?: unknown): void;
}

/** A message that could not leave at once. */
export class Outgoing {
  state: number = SendState.Queued;
  transfer = 0;
  loan: Loan | undefined = undefined;
  sentBytes = 0;
  readonly byteLength: number;

  constructor(
    /** The receiver's rank in the job. */
    readonly peer: number,
    readonly envelope: Envelope,
    readonly header: FrameParts,
    readonly carrier: TypedArray,
    readonly listener: SendListener,
  ) {
    this.byteLength = carrier.byteLength;
  }
}
