/**
 * Lets a call take a short message straight from the transport, with no poll and nothing queued.
 * Whatever is not plainly such a message is left where it is, for the frame reader to judge.
 */
import type { TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS } from "@rankwise/core/internal";
import {
  ENVELOPE_BYTES,
  type Envelope,
  HEADER_LENGTH_BYTES,
  isEnvelopeAt,
  partsByteLength,
  payloadOffset,
  readEnvelopeInto,
  readParts,
} from "@rankwise/protocol/internal";
import type { Transport } from "@rankwise/transport";
import type { Inlet } from "@rankwise/transport/internal";
import { MAX_TAG } from "../limits.js";
import {
  carrierTypeOf,
  decodeValue,
  isPossibleValue,
  newCarrier,
  scratchFor,
} from "../values/payload.js";
import type { Budget } from "./budget.js";
import type { Inbox } from "./inbox.js";
import type { Outbox } from "./outbox.js";

const CREDIT_BYTES = partsByteLength({ credit: { bytes: 0 } });
const PAYLOAD_OFFSET = payloadOffset(ENVELOPE_BYTES);

/**
 * Watching for a message wastes microseconds if the caller had more to do first, such as the send
 * that the peer waits for. So each look earns one unit of patience, and a vain watch costs many.
 */
const VAIN_WATCH_COST = 64;
const MAX_PATIENCE = 8 * VAIN_WATCH_COST;
const MAX_WATCHED_BYTES = 128 * 1024;

/** A short message that a call can read, and still leave for another way of taking it. */
export interface SeenMessage {
  readonly valueType: number;
  readonly byteLength: number;
  /** Where a typed array's elements lie, from `start` on. */
  readonly elements: TypedArray;
  readonly start: number;
  /** `into` has the payload's elements and length. */
  readInto(into: TypedArray): void;
  /** A private copy of a value that is not serialized. */
  value(): unknown;
  consume(): void;
}

/** The message at the head of one peer's frames. */
export class NextMessage implements Envelope, SeenMessage {
  communicator = 0;
  epoch = 0;
  lane = 0;
  tag = 0;
  valueType = 0;
  fingerprint = 0;
  root = 0;
  count = 0;

  byteLength = 0;
  /** The payload's offset in the inlet's region. */
  private at = 0;

  constructor(
    private readonly peer: number,
    readonly inlet: Inlet,
    private readonly inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly budget: Budget,
  ) {}

  get elements(): TypedArray {
    return this.inlet.region.arrays[this.valueType];
  }

  get start(): number {
    return this.at >> ELEMENT_SHIFTS[this.valueType];
  }

  /** Reads the header of the frame that the inlet has found. False unless it is a bare envelope. */
  readHeader(frameBytes: number): boolean {
    if (frameBytes < PAYLOAD_OFFSET) return false;
    const { view } = this.inlet.region;
    const { at } = this.inlet;
    if (view.getUint16(at, true) !== ENVELOPE_BYTES) return false;
    if (!isEnvelopeAt(view, at + HEADER_LENGTH_BYTES)) return false;
    readEnvelopeInto(view, at + HEADER_LENGTH_BYTES, this);
    this.at = at + PAYLOAD_OFFSET;
    this.byteLength = frameBytes - PAYLOAD_OFFSET;
    return this.tag <= MAX_TAG && isPossibleValue(this.valueType, this.byteLength);
  }

  /** Credit comes among the messages, and is not worth a poll. False for any other frame. */
  takeCredit(frameBytes: number): boolean {
    if (frameBytes !== payloadOffset(CREDIT_BYTES)) return false;
    const { view } = this.inlet.region;
    const start = this.inlet.at + HEADER_LENGTH_BYTES;
    if (view.getUint16(this.inlet.at, true) !== CREDIT_BYTES) return false;
    const credit = readParts(view, start, start + CREDIT_BYTES)?.credit;
    if (credit === undefined) return false;
    this.inlet.consume();
    this.inbox.framesReceived++;
    this.outbox.to(this.peer).creditBytes += credit.bytes;
    return true;
  }

  readInto(into: TypedArray): void {
    this.inlet.region.read(this.at, into, carrierTypeOf(this.valueType), this.byteLength);
  }

  value(): unknown {
    const { valueType } = this;
    const carrier = scratchFor(valueType) ?? newCarrier(valueType, this.byteLength);
    this.readInto(carrier);
    return decodeValue(valueType, carrier);
  }

  consume(): void {
    const { inbox, byteLength } = this;
    this.inlet.consume();
    inbox.framesReceived++;
    inbox.messagesTaken++;
    inbox.bytesTaken += byteLength;
    this.budget.onCreditUsed(this.peer, byteLength);
  }
}

export class LookAhead {
  /** Null for a peer whose frames come only by polling. */
  private readonly peers: (NextMessage | null | undefined)[];
  private patience = MAX_PATIENCE;

  constructor(
    private readonly transport: Transport,
    private readonly inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly budget: Budget,
  ) {
    this.peers = new Array(transport.size).fill(undefined);
  }

  /** The next message from `peer`, if it is there within microseconds. */
  next(peer: number, expectedBytes: number): NextMessage | undefined {
    const message = this.peers[peer] ?? this.open(peer);
    if (message === null) return undefined;
    if (this.patience < MAX_PATIENCE) this.patience++;
    for (;;) {
      let frameBytes = message.inlet.peek();
      if (frameBytes < 0) frameBytes = this.watch(message.inlet, expectedBytes);
      if (message.readHeader(frameBytes)) return message;
      if (!message.takeCredit(frameBytes)) return undefined;
    }
  }

  private watch(inlet: Inlet, expectedBytes: number): number {
    // A message that is too long for a frame starts with an offer, which needs a poll anyway.
    if (this.patience < VAIN_WATCH_COST || expectedBytes > MAX_WATCHED_BYTES) return -1;
    const frameBytes = inlet.watch(expectedBytes);
    if (frameBytes < 0) this.patience -= VAIN_WATCH_COST;
    return frameBytes;
  }

  private open(peer: number): NextMessage | null {
    if (this.peers[peer] === null) return null;
    const inlet = this.transport.inlet?.(peer);
    const message = inlet
      ? new NextMessage(peer, inlet, this.inbox, this.outbox, this.budget)
      : null;
    this.peers[peer] = message;
    return message;
  }
}
