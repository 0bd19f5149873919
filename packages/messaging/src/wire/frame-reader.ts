/** Decodes arrived frames, checks them, and hands each to whom it concerns. */
import { RankwiseError } from "@rankwise/core";
import {
  ENVELOPE_BYTES,
  type Failure,
  type FrameParts,
  HEADER_LENGTH_BYTES,
  isEnvelopeAt,
  type PortSignal,
  payloadOffset,
  Ruling,
  readEnvelopeInto,
  readParts,
} from "@rankwise/protocol/internal";
import type { FrameReceiver, Region } from "@rankwise/transport";
import { decodeError } from "../values/error-payload.js";
import { isPossibleValue } from "../values/payload.js";
import type { Budget } from "./budget.js";
import { NO_HEADER } from "./envelope.js";
import type { Inbox } from "./inbox.js";
import { Incoming, Location } from "./incoming.js";
import { checkLengths } from "./length-check.js";
import type { Outbox } from "./outbox.js";

/** An error that a notice carries. Even `undefined` can be thrown, so it comes in a box. */
export type Reported = { readonly error: unknown } | undefined;

/** Takes what is addressed to a communicator. */
export interface Router {
  /** The last waiting call has just been served, so further frames can wait for the next one. */
  readonly satisfied: boolean;
  /** It must take, hold or discard the message. */
  onMessage(message: Incoming): void;
  onFailure(peer: number, failure: Failure, reported: Reported): void;
  onPortSignal(peer: number, signal: PortSignal, reported: Reported): void;
  onPeerLost(peer: number, error: RankwiseError): void;
}

export class FrameReader implements FrameReceiver {
  /** Reused until somebody keeps it, so that a message that is taken at once makes no garbage. */
  private spare = new Incoming();
  private readonly distrusted: Uint8Array;

  constructor(
    size: number,
    private readonly router: Router,
    private readonly inbox: Inbox,
    private readonly outbox: Outbox,
    private readonly budget: Budget,
  ) {
    this.distrusted = new Uint8Array(size);
  }

  onFrame(from: number, region: Region, at: number, frameBytes: number): boolean {
    this.inbox.framesReceived++;
    if (this.distrusted[from] === 1) return true;
    try {
      const headerBytes = frameBytes < 8 ? 0 : region.view.getUint16(at, true);
      const offset = payloadOffset(headerBytes);
      if (offset > frameBytes) throw new Error("its header is longer than the frame");
      const start = at + HEADER_LENGTH_BYTES;
      if (headerBytes >= ENVELOPE_BYTES && isEnvelopeAt(region.view, start)) {
        this.readMessage(from, region, start, headerBytes, at + offset, frameBytes - offset);
      } else {
        const parts = knownParts(region.view, start, start + headerBytes);
        this.readNotice(from, parts, region, at + offset, frameBytes - offset);
      }
    } catch (cause) {
      this.distrust(from, cause);
    }
    return !this.router.satisfied;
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
    const offer = header === NO_HEADER ? undefined : header.offer;
    message.peer = from;
    message.header = header;
    message.region = region;
    message.at = payloadAt;
    message.byteLength = offer === undefined ? payloadBytes : offer.byteLength;
    message.location = offer === undefined ? Location.InFrame : Location.AtSender;
    if (!isPossibleValue(message.valueType, message.byteLength) || message.tag > 0x7fffffff) {
      throw new Error(
        `no message has tag ${message.tag}, type ${message.valueType} and ${message.byteLength} bytes`,
      );
    }
    if (this.outbox.tracer !== undefined) this.outbox.tracer.onArrived(message);
    this.router.onMessage(message);
    if (message.kept) this.spare = new Incoming();
    if (offer === undefined) this.budget.onCreditUsed(from, payloadBytes);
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
      if (verdict.ruling > Ruling.Gone) throw new Error(`${verdict.ruling} is no ruling`);
      const isSenders = verdict.ruling === Ruling.Withdraw || verdict.ruling === Ruling.Gone;
      if (isSenders) this.inbox.onVerdict(from, verdict);
      else this.outbox.to(from).onVerdict(verdict);
    } else if (piece !== undefined) {
      this.inbox.onPiece(from, piece.transfer, region, at, bytes);
    } else if (credit !== undefined) {
      this.outbox.to(from).creditBytes += credit.bytes;
    } else {
      const reported =
        bytes === 0 ? undefined : { error: decodeError(region.bytes.slice(at, at + bytes), from) };
      if (failure !== undefined) this.router.onFailure(from, failure, reported);
      else if (portSignal !== undefined) this.router.onPortSignal(from, portSignal, reported);
      else throw new Error("it has neither an envelope nor a notice");
    }
  }

  private distrust(peer: number, cause: unknown): void {
    this.distrusted[peer] = 1;
    this.spare = new Incoming();
    const reason = `it sent a damaged frame: ${cause instanceof Error ? cause.message : cause}`;
    this.router.onPeerLost(peer, new RankwiseError("ERR_PROTOCOL", reason, { cause }));
  }
}

function knownParts(view: DataView, start: number, end: number): FrameParts {
  const parts = readParts(view, start, end);
  if (parts === undefined) throw new Error("its header is not of this protocol version");
  checkLengths(parts);
  return parts;
}
