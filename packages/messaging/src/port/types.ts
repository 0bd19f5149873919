/** What the parts of a port, and the packages that are built on ports, have in common. */
import type { TypedArray } from "@rankwise/core";
import type { Envelope } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import { MESSAGE_OVERHEAD_BYTES } from "../limits.js";
import type { MessageInfo } from "../wire/incoming.js";
import type { Staging } from "./staging.js";

/** Credit goes back to a sender in batches of this much. Every window is larger. */
export const CREDIT_BATCH_BYTES = 16 * 1024;

/** What a message takes of its sender's window. */
export function costOf(byteLength: number): number {
  return byteLength + MESSAGE_OVERHEAD_BYTES;
}

/** What `place`, `onMessage` or an `onSent` throws or rejects with fails the port. */
export interface PortHandler {
  /** Picks an array of exactly the payload's length and element type, or undefined for a new one. */
  place?(message: MessageInfo): TypedArray | undefined;
  /** `message` lasts only for the call. A promise holds back that source's next message. */
  onMessage(message: MessageInfo, carrier: TypedArray): unknown;
  /**
   * The port has failed, here or on a peer, and no array that it was given is touched any more.
   * It must not run the user's code.
   */
  onFailure(error: unknown): void;
}

export interface PortOptions {
  /** What errors call its owner, such as `channel({ edge: 3 })`. */
  subject?: string;
  /** A send starts only while less than this is unconsumed at its target. Default 512 KiB. */
  windowBytes?: number;
  /** The ranks that hear of a failure here. By default all. */
  peers?: readonly number[];
  /**
   * `place`, `onMessage` and each `onSent` call the user's code, so they run through
   * `Endpoint.callBack`. Otherwise they run in `Endpoint.advance`, also while the rank is blocked.
   */
  runsUserCode?: boolean;
  /** With `runsUserCode`: `place` gives an array for every payload of bytes. */
  placesBytes?: boolean;
}

/** A port, as its senders and receivers see it. */
export interface PortState {
  readonly context: ContextCore;
  readonly envelope: Envelope;
  readonly handler: PortHandler | undefined;
  readonly runsUserCode: boolean;
  /** Only with `placesBytes`. */
  readonly staging: Staging | undefined;
  readonly isDelivering: boolean;
  readonly isEnded: boolean;
  /** Runs `task` when the handler may be called. */
  schedule(task: () => void): void;
  signal(to: number, consumedBytes: number): void;
  fail(error: unknown): void;
  /** Between these two, a peer may touch an array that the port was given. */
  onTransferBegan(): void;
  onTransferEnded(): void;
}
