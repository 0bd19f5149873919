/**
 * Everything that goes to one peer. A short message is eager, and travels with its payload, while the
 * peer has given credit for it. Any other goes by rendezvous, and its payload waits here.
 */
import type { TypedArray } from "@rankwise/core";
import { arrayWasDetached, byteLengthOf, bytesIn, Queue } from "@rankwise/core/internal";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { Link } from "@rankwise/transport";
import { MESSAGE_OVERHEAD_BYTES } from "../limits.js";
import type { Tracer } from "../observe/tracer.js";
import { carrierTypeOf } from "../values/payload.js";
import { CreditWindow } from "./credit.js";
import { damagedFrame } from "./damaged-frame.js";
import { NO_HEADER } from "./envelope.js";
import { writeFrame, writeMessage } from "./frames.js";
import { lengthCheckOf, withLengthCheck } from "./length-check.js";
import { type Outgoing, SendState } from "./outgoing.js";
import { Reply, replyFrame } from "./rendezvous.js";

/** What the outboxes of one rank share. */
export interface OutboxOwner {
  framesSent: number;
  messagesSent: number;
  bytesSent: number;
  readonly tracer: Tracer | undefined;
  newTransfer(): number;
  /** Has `flush` called until the outbox is empty. */
  flushLater(outbox: PeerOutbox): void;
}

interface Notice {
  readonly parts: FrameParts;
  readonly payload: Uint8Array | undefined;
}

/** Room for a piece's header, and a size that keeps both ends busy at once. */
const PIECE_HEADER_BYTES = 64;
const MAX_PIECE_BYTES = 64 * 1024;

export class PeerOutbox {
  /** Whether the owner has this outbox on its list to flush. */
  listed = false;
  /** This peer's part of the owner's count. */
  framesSent = 0;
  readonly credit: CreditWindow;
  private readonly notices = new Queue<Notice>();
  private readonly queued = new Queue<Outgoing>();
  private readonly inPieces = new Queue<Outgoing>();
  private readonly transfers = new Map<number, Outgoing>();
  private lost = false;
  /** The transfer of the last message that left, or 0 if that was eager. */
  private lastTransfer = 0;

  constructor(
    private readonly owner: OutboxOwner,
    readonly peer: number,
    readonly link: Link,
    creditBytes: number,
  ) {
    this.credit = new CreditWindow(creditBytes);
  }

  get isEmpty(): boolean {
    return this.notices.length + this.queued.length + this.inPieces.length === 0;
  }

  /** Sends a short message at once, if nothing is ahead of it. */
  trySend(envelope: Envelope, header: FrameParts, carrier: TypedArray): boolean {
    const byteLength = byteLengthOf(carrier, carrierTypeOf(envelope.valueType));
    return (
      !this.listed &&
      this.isEager(byteLength) &&
      this.sendEager(envelope, header, carrier, byteLength)
    );
  }

  /** The listener hears of the message's end, but never within this call. */
  enqueue(message: Outgoing): void {
    // A short message waits for a poll, which may bring the credit that it lacks.
    const isLong = message.byteLength > this.link.eagerBytes;
    if (isLong && !this.listed && this.requestToSend(message)) return;
    this.queued.push(message);
    this.owner.flushLater(this);
  }

  /** Sends a frame that needs no credit, ahead of waiting messages. */
  notify(parts: FrameParts, payload?: Uint8Array): void {
    if (this.lost || (this.notices.length === 0 && this.write(parts, payload))) return;
    this.notices.push({ parts, payload });
    this.owner.flushLater(this);
  }

  /** Writes what fits, and says whether anything did. */
  flush(): boolean {
    const { notices, queued, inPieces } = this;
    const framesBefore = this.owner.framesSent;
    for (
      let next = notices.peek();
      next && this.write(next.parts, next.payload);
      next = notices.peek()
    ) {
      notices.shift();
    }
    const waiting = queued.length;
    if (notices.length === 0) {
      while (queued.length > 0 && this.startNext());
      while (inPieces.length > 0 && this.sendPieces(inPieces.peek() as Outgoing)) inPieces.shift();
    }
    return this.owner.framesSent !== framesBefore || queued.length !== waiting;
  }

  /** Cancels a message unless it is matched. Its listener learns which, perhaps within this call. */
  withdraw(message: Outgoing): void {
    if (message.state === SendState.Queued) this.end(message, false);
    if (message.state !== SendState.Requested) return;
    const { loan } = message;
    const hasTicket = loan !== undefined && loan.offer.ticketed === 1;
    if (hasTicket && !this.link.loans?.revoke(loan)) return;
    this.reply(message.transfer, Reply.Cancel);
    if (hasTicket) this.end(message, false);
  }

  /**
   * Cancels a message whose receiver has not answered `withdraw`, as one that computes does not. A
   * receive that matched it waits on, which keeps the order only if no later message has left.
   */
  revoke(message: Outgoing): void {
    const { state, transfer, loan, byteLength } = message;
    // An empty payload and a lent one are taken with no word from here.
    const needsThisRank = byteLength > 0 && loan?.offer.ticketed !== 1;
    if (state !== SendState.Requested || transfer !== this.lastTransfer || !needsThisRank) return;
    this.reply(transfer, Reply.Revoked);
    this.end(message, false);
  }

  /**
   * Gives a message up, and waits for no answer unless the peer is touching its array. A receive
   * that matched it waits on, and so fails with the cause that failed the communicator.
   */
  abandon(message: Outgoing): void {
    this.withdraw(message);
    if (message.state === SendState.InPieces) this.reply(message.transfer, Reply.Revoked);
    const mayBePulled = message.state === SendState.Requested && message.loan?.offer.ticketed === 1;
    if (!mayBePulled && message.state !== SendState.InBulk) this.end(message, false);
  }

  onReply(transfer: number, reply: number): void {
    const message = this.transfers.get(transfer);
    if (message === undefined) {
      if (reply === Reply.ClearToSend) this.reply(transfer, Reply.Revoked);
    } else if (message.state !== SendState.Requested) {
      throw damagedFrame(`it replied twice to transfer ${transfer}`);
    } else if (reply === Reply.ClearToSend) {
      this.sendPayload(message);
    } else if (reply === Reply.Done && bytesIn(message.carrier) !== message.byteLength) {
      this.end(message, false, arrayWasDetached());
    } else {
      this.end(message, reply === Reply.Done);
    }
  }

  onPeerLost(): void {
    this.lost = true;
    this.notices.clear();
    this.inPieces.clear();
    for (const message of [...this.queued.clear(), ...this.transfers.values()]) {
      this.end(message, false);
    }
  }

  private isEager(byteLength: number): boolean {
    return (
      byteLength <= this.link.eagerBytes && this.credit.fits(byteLength + MESSAGE_OVERHEAD_BYTES)
    );
  }

  private sendEager(
    envelope: Envelope,
    header: FrameParts,
    carrier: TypedArray,
    byteLength: number,
  ): boolean {
    const { owner } = this;
    const { tracer } = owner;
    if (tracer !== undefined) tracer.onLeaving();
    const parts = header === NO_HEADER ? header : withLengthCheck(header);
    if (!writeMessage(this.link, envelope, parts, carrier, byteLength)) return false;
    this.credit.spend(byteLength + MESSAGE_OVERHEAD_BYTES);
    this.lastTransfer = 0;
    this.framesSent++;
    owner.framesSent++;
    owner.messagesSent++;
    owner.bytesSent += byteLength;
    if (tracer !== undefined) tracer.onLeft(this.peer, envelope, byteLength);
    return true;
  }

  private write(
    parts: FrameParts,
    source?: ArrayBufferView,
    offset?: number,
    bytes?: number,
  ): boolean {
    if (!writeFrame(this.link, parts, source, offset, bytes)) return false;
    this.framesSent++;
    this.owner.framesSent++;
    return true;
  }

  private reply(transfer: number, reply: number): void {
    this.notify(replyFrame(transfer, reply));
  }

  private startNext(): boolean {
    const message = this.queued.peek() as Outgoing;
    const { envelope, header, carrier, byteLength } = message;
    const isQueued = message.state === SendState.Queued;
    const isIntact = carrier.byteLength === byteLength;
    const eager = isIntact && this.isEager(byteLength);
    if (
      isQueued &&
      !(eager ? this.sendEager(envelope, header, carrier, byteLength) : this.requestToSend(message))
    ) {
      return false;
    }
    this.queued.shift();
    if (isQueued && eager) this.end(message, true);
    else if (isQueued && !isIntact) this.giveUpDetached(message);
    return true;
  }

  /** The request to send has left, so the receive that matches it fails too. */
  private giveUpDetached(message: Outgoing): void {
    this.reply(message.transfer, Reply.Gone);
    this.end(message, false, arrayWasDetached());
  }

  private requestToSend(message: Outgoing): boolean {
    const { envelope, header, byteLength } = message;
    const loans = bytesIn(message.carrier) === byteLength ? this.link.loans : undefined;
    const transfer = this.owner.newTransfer();
    const loan = loans === undefined ? undefined : loans.lend(this.peer, transfer, message.carrier);
    const offer =
      loan === undefined ? { transfer, byteLength, ticketed: 0, address: 0 } : loan.offer;
    const parts: FrameParts = { envelope, offer, arena: loan?.arena, lengthCheck: undefined };
    if (header !== NO_HEADER) Object.assign(parts, header);
    parts.lengthCheck = lengthCheckOf(parts);
    this.owner.tracer?.onLeaving();
    if (!this.write(parts)) {
      if (loan !== undefined) loans?.revoke(loan);
      if (loan !== undefined) loans?.end(loan);
      return false;
    }
    this.owner.tracer?.onLeft(this.peer, envelope, byteLength);
    message.state = SendState.Requested;
    message.transfer = this.lastTransfer = transfer;
    message.loan = loan;
    this.transfers.set(transfer, message);
    return true;
  }

  private sendPayload(message: Outgoing): void {
    const { bulk } = this.link;
    this.endLoan(message);
    if (bulk === undefined || message.carrier.byteLength !== message.byteLength) {
      message.state = SendState.InPieces;
      this.inPieces.push(message);
      this.owner.flushLater(this);
    } else {
      message.state = SendState.InBulk;
      this.framesSent++;
      this.owner.framesSent++;
      bulk.send(message.transfer, message.carrier, (isSpoiled) =>
        isSpoiled ? this.end(message, false, arrayWasDetached()) : this.end(message, true),
      );
    }
  }

  /** Returns whether the message needs no more pieces. */
  private sendPieces(message: Outgoing): boolean {
    const { carrier, byteLength, transfer } = message;
    if (message.state !== SendState.InPieces) return true;
    if (carrier.byteLength !== byteLength) {
      this.giveUpDetached(message);
      return true;
    }
    const parts = { piece: { transfer } };
    const pieceBytes = Math.min(this.link.maxFrameBytes - PIECE_HEADER_BYTES, MAX_PIECE_BYTES) & ~7;
    while (message.sentBytes < byteLength) {
      const bytes = Math.min(pieceBytes, byteLength - message.sentBytes);
      if (!this.write(parts, carrier, message.sentBytes, bytes)) return false;
      message.sentBytes += bytes;
    }
    this.end(message, true);
    return true;
  }

  private endLoan(message: Outgoing): void {
    if (message.loan !== undefined) this.link.loans?.end(message.loan);
    message.loan = undefined;
  }

  private end(message: Outgoing, delivered: boolean, error?: unknown): void {
    if (message.state === SendState.Ended) return;
    if (message.state !== SendState.Queued) {
      this.transfers.delete(message.transfer);
      if (delivered) this.owner.messagesSent++;
      if (delivered) this.owner.bytesSent += message.byteLength;
    }
    this.endLoan(message);
    message.state = SendState.Ended;
    message.listener.onSendEnded(message, delivered, error);
  }
}
