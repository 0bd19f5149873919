import type { TypedArray } from "@rankwise/core";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { Region } from "@rankwise/transport";
import { NO_HEADER } from "./envelope.js";
import type { Matchable } from "./match-queue.js";

/** Where a message's payload is. */
export const Location = {
  /** In the frame that is being read: take it or hold it before returning. */
  InFrame: 0,
  Buffered: 1,
  AtSender: 2,
  OnItsWay: 3,
  /** Taken, discarded or withdrawn. */
  Gone: 4,
  /** The payload will never come. The message keeps its place, and fails the call that takes it. */
  Spoiled: 5,
} as const;

/** What is known of a message before its payload is taken. */
export interface MessageInfo {
  /** The sender's rank in the communicator. */
  readonly source: number;
  readonly header: FrameParts;
  readonly valueType: number;
  readonly byteLength: number;
}

/** Gets a message's payload. Exactly one method is called, perhaps within `take`. */
export interface Sink {
  /** `message` lasts only for this call. */
  onTaken(message: Incoming, carrier: TypedArray): void;
  /** Without an error, the sender gave the message up, and says why separately. */
  onLost(error?: unknown): void;
  /** In place of `onLost`: the sender has cancelled a message whose payload was asked for. */
  onRevoked?(): void;
}

/** A message whose envelope has arrived. */
export class Incoming implements Envelope, MessageInfo, Matchable<Incoming> {
  communicator = 0;
  epoch = 0;
  lane = 0;
  tag = 0;
  valueType = 0;
  fingerprint = 0;
  root = 0;
  count = 0;

  /** The sender's rank in the job. */
  peer = 0;
  source = 0;
  header: FrameParts = NO_HEADER;
  byteLength = 0;

  location: number = Location.Gone;
  /** The frame's region and the payload's offset there; or how much of a payload has come. */
  region: Region | undefined = undefined;
  at = 0;
  /** Where the payload is, or is landing. */
  carrier: TypedArray | undefined = undefined;
  /** The sender can no longer take it back. */
  claimed = false;
  /** Somebody keeps this object, so it is not reused for the next frame. */
  kept = false;
  /** What it takes of the buffer budget. */
  heldBytes = 0;
  sink: Sink | undefined = undefined;

  previous: Incoming | undefined = undefined;
  next: Incoming | undefined = undefined;
  order = -1;
}
