/** Decodes arrived frames, checks them, and hands each to whom it concerns. */
import { RankwiseError } from "@rankwise/core";
import {
  ENVELOPE_BYTES,
  type Failure,
  type FrameParts,
  HEADER_LENGTH_BYTES,
  isEnvelopeAt,
  Lane,
  type PortSignal,
  payloadOffset,
  readEnvelopeInto,
  readParts,
} from "@rankwise/protocol/internal";
import type { FrameReceiver, Region } from "@rankwise/transport";
import { decodeError } from "../values/error-payload.js";
import { isPossibleValue } from "../values/payload.js";
import type { Budget } from "./budget.js";
import { damagedFrame } from "./damaged-frame.js";
import { NO_HEADER, newEnvelope } from "./envelope.js";
import type { Expectation } from "./expectation.js";
import type { Inbox } from "./inbox.js";
import { Incoming, Location } from "./incoming.js";
import { checkLengths } from "./length-check.js";
import type { Outbox } from "./outbox.js";
import { isFromSender, Reply } from "./rendezvous.js";

/** An error that a notice carries. Even `undefined` can be thrown, so it comes in a box. */
export type Reported = { readonly error: unknown } | undefined;

/** Takes what is addressed to a communicator. */
export interface Router {
  /** The latest call has just been served, so further frames can wait for the next one. */
  readonly satisfied: boolean;
  /** It must take, hold or discard the message. */
  onMessage(message: Incoming): void;
  onFailure(peer: number, failure: Failure, reported: Reported): void;
  onPortSignal(peer: number, signal: PortSignal, reported: Reported): void;
  onPeerLost(peer: number, error: RankwiseError): void;
  /** Fails every call of this rank. */
  fail(error: unknown): void;
}

const PAYLOAD_OFFSET = payloadOffset(ENVELOPE_BYTES);

export class FrameReader implements FrameReceiver {
  /** Reused until somebody keeps it, so that a message that is taken at once makes no garbage. */
  private spare = new Incoming();
  private readonly envelope = newEnvelope();
  /** Peers that have sent a damaged frame. */
  private distrusted: Set<number> | undefined = undefined;

  constructor(
    private readonly router: Router,
    private readonly inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly budget: Budget,
  ) {}

  /** Takes the frame if it is the message that `expected` describes, and says whether it was. */
  matchInPlace(
    from: number,
    region: Region,
    at: number,
    frameBytes: number,
    expected: Expectation,
  ): boolean {
    const { into } = expected;
    const { view } = region;
    const { inbox, envelope } = this;
    const start = at + HEADER_LENGTH_BYTES;
    const byteLength = frameBytes - PAYLOAD_OFFSET;
    if (into === undefined || byteLength < 0 || this.outbox.tracer !== undefined) return false;
    if (view.getUint16(at, true) !== ENVELOPE_BYTES || !isEnvelopeAt(view, start)) return false;
    readEnvelopeInto(view, start, envelope);
    if (!expected.isMetBy(from, envelope, byteLength) || this.distrusted?.has(from)) return false;
    region.read(at + PAYLOAD_OFFSET, into, expected.valueType, byteLength);
    inbox.framesReceived++;
    inbox.framesFrom[from]++;
    inbox.messagesTaken++;
    inbox.bytesTaken += byteLength;
    this.budget.onCreditUsed(from, byteLength);
    expected.into = undefined;
    expected.owner.onInPlace(envelope.tag);
    return true;
  }

  onFrame(from: number, region: Region, at: number, frameBytes: number): boolean {
    this.inbox.framesReceived++;
    this.inbox.framesFrom[from]++;
    if (this.distrusted?.has(from)) return true;
    try {
      const headerBytes = frameBytes < 8 ? 0 : region.view.getUint16(at, true);
      const offset = payloadOffset(headerBytes);
      if (offset > frameBytes) throw damagedFrame("its header is longer than the frame");
      const start = at + HEADER_LENGTH_BYTES;
      if (headerBytes >= ENVELOPE_BYTES && isEnvelopeAt(region.view, start)) {
        this.readMessage(from, region, start, headerBytes, at + offset, frameBytes - offset);
      } else {
        const parts = knownParts(region.view, start, start + headerBytes);
        this.readNotice(from, parts, region, at + offset, frameBytes - offset);
      }
    } catch (cause) {
      this.onFault(from, cause);
    }
    return !this.router.satisfied;
  }

  /** Drops every later frame of `peer`. */
  distrust(peer: number): void {
    this.distrusted = new Set(this.distrusted).add(peer);
  }

  onPeerLost(peer: number, error: RankwiseError): void {
    this.router.onPeerLost(peer, error);
  }

  private readMessage(
    from: number,
    region: Region,
    start: number,
    headerBytes: number,
    payloadAt: number,
    payloadBytes: number,
  ): void {
    const message = this.spare;
    readEnvelopeInto(region.view, start, message);
    const header =
      headerBytes === ENVELOPE_BYTES
        ? NO_HEADER
        : knownParts(region.view, start + ENVELOPE_BYTES, start + headerBytes);
    const request = header === NO_HEADER ? undefined : header.offer;
    message.peer = from;
    message.header = header;
    message.region = region;
    message.at = payloadAt;
    message.byteLength = request === undefined ? payloadBytes : request.byteLength;
    message.location = request === undefined ? Location.InFrame : Location.AtSender;
    if (!isPossible(message)) throw impossible(message);
    if (this.outbox.tracer !== undefined) this.outbox.tracer.onArrived(message);
    this.router.onMessage(message);
    if (message.kept) this.spare = new Incoming();
    if (request === undefined) this.budget.onCreditUsed(from, payloadBytes);
  }

  private readNotice(
    from: number,
    parts: FrameParts,
    region: Region,
    at: number,
    bytes: number,
  ): void {
    const { verdict, piece, credit, failure, portSignal } = parts;
    if (verdict !== undefined) {
      const { transfer, ruling: reply } = verdict;
      if (reply > Reply.Revoked) throw damagedFrame(`${reply} is no reply to a request to send`);
      if (isFromSender(reply)) this.inbox.onReply(from, transfer, reply);
      else this.outbox.to(from).onReply(transfer, reply);
    } else if (piece !== undefined) {
      this.inbox.onPiece(from, piece.transfer, region, at, bytes);
    } else if (credit !== undefined) {
      this.outbox.to(from).credit.repay(credit.bytes);
    } else {
      const reported =
        bytes === 0 ? undefined : reportedIn(region.bytes.slice(at, at + bytes), from);
      if (failure !== undefined) this.router.onFailure(from, failure, reported);
      else if (portSignal !== undefined) this.router.onPortSignal(from, portSignal, reported);
      else throw damagedFrame("it has neither an envelope nor a notice");
    }
  }

  /** The frame is lost, and so what follows it from that peer can no longer be trusted. */
  private onFault(peer: number, cause: unknown): void {
    this.distrust(peer);
    this.spare = new Incoming();
    const text = cause instanceof Error ? cause.message : String(cause);
    if (cause instanceof RankwiseError && cause.code === "ERR_PROTOCOL") {
      const reason = `it sent a damaged frame: ${text}`;
      this.router.onPeerLost(peer, new RankwiseError("ERR_PROTOCOL", reason, { cause }));
      return;
    }
    // Memory or stack has run out, or Rankwise has a bug.
    const code = cause instanceof RangeError ? "ERR_LIMIT" : "ERR_PROTOCOL";
    const reason = `this rank failed to read a sound frame from rank ${peer}: ${text}`;
    this.router.fail(new RankwiseError(code, reason, { cause }));
  }
}

function isPossible({ lane, tag, valueType, byteLength }: Incoming): boolean {
  return lane <= Lane.CollectivePort && tag <= 0x7fffffff && isPossibleValue(valueType, byteLength);
}

function impossible({ lane, tag, valueType, byteLength }: Incoming): Error {
  return damagedFrame(
    `no message has lane ${lane}, tag ${tag}, type ${valueType} and ${byteLength} bytes`,
  );
}

function reportedIn(bytes: Uint8Array, from: number): Reported {
  try {
    return { error: decodeError(bytes, from) };
  } catch {
    throw damagedFrame("the error that it reports cannot be decoded");
  }
}

function knownParts(view: DataView, start: number, end: number): FrameParts {
  const parts = readParts(view, start, end);
  if (parts === undefined) throw damagedFrame("its header is not of this protocol version");
  checkLengths(parts);
  return parts;
}
