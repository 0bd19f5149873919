import type { TypedArray } from "@rankwise/core";
import { copyArray, decodeValue } from "../values/payload.js";
import type { Inbox } from "../wire/inbox.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import type { SeenMessage } from "../wire/look-ahead.js";

const READ_ALREADY: Sink = { onTaken() {}, onLost() {} };

/**
 * A message that a poll buffered before its call was made. A rank that has once needed the full
 * algorithm finds such messages at its next call too, and must be able to get back to quick calls.
 */
export class EarlyMessage implements SeenMessage {
  readonly valueType: number;
  readonly byteLength: number;
  readonly elements: TypedArray;
  readonly start = 0;

  constructor(
    private readonly message: Incoming,
    private readonly inbox: Inbox,
  ) {
    this.valueType = message.valueType;
    this.byteLength = message.byteLength;
    this.elements = message.carrier as TypedArray;
  }

  readInto(into: TypedArray): void {
    copyArray(into, this.elements);
  }

  value(): unknown {
    return decodeValue(this.valueType, this.elements);
  }

  consume(): void {
    this.inbox.take(this.message, undefined, READ_ALREADY);
  }
}
