/** Brings the payloads of arrived messages to where they are wanted, or holds them until then. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { arrayWasDetached, bytesIn } from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import type { Region } from "@rankwise/transport";
import { MESSAGE_OVERHEAD_BYTES } from "../limits.js";
import { carrierTypeOf, copyArray, newCarrier } from "../values/payload.js";
import type { Budget } from "./budget.js";
import { NO_BYTES_YET } from "./byte-count.js";
import { damagedFrame } from "./damaged-frame.js";
import { type Incoming, Location, type Sink } from "./incoming.js";
import type { Outbox } from "./outbox.js";
import { Reply, type RequestToSend, replyFrame } from "./rendezvous.js";

/** How many requests that do not fit the budget one idle moment looks past. */
const MAX_MISFITS = 64;

const requestOf = (message: Incoming): RequestToSend => message.header.offer as RequestToSend;
const keyOf = (peer: number, transfer: number): number => peer * 2 ** 32 + transfer;

/** Gives a buffered payload to `sink`, in `into` if there is one. */
function handOver(
  message: Incoming,
  buffered: TypedArray,
  into: TypedArray | undefined,
  sink: Sink,
): void {
  if (into === undefined) {
    sink.onTaken(message, buffered);
  } else if (bytesIn(into) === message.byteLength) {
    copyArray(into, buffered);
    sink.onTaken(message, into);
  } else {
    sink.onLost(arrayWasDetached());
  }
}

export class Inbox {
  framesReceived = 0;
  /** How many of those came from each peer. */
  readonly framesFrom: Float64Array;
  messagesTaken = 0;
  bytesTaken = NO_BYTES_YET;
  /** Requests to send that are held or asked for. */
  private readonly transfers = new Map<number, Incoming>();
  /** Held requests whose senders may be let go by buffering them, oldest first. */
  private readonly bufferable = new Set<Incoming>();
  private oldestAtLastLook: Incoming | undefined = undefined;

  constructor(
    size: number,
    private readonly outbox: Outbox,
    private readonly budget: Budget,
    private readonly onWithdrawn: (message: Incoming) => void,
  ) {
    this.framesFrom = new Float64Array(size);
  }

  /** Makes a match final. False if the sender has taken the message back. */
  claim(message: Incoming): boolean {
    const { location } = message;
    return location === Location.AtSender ? this.claimLoan(message) : location !== Location.Gone;
  }

  private claimLoan(message: Incoming): boolean {
    const { loans } = this.outbox.to(message.peer).link;
    message.claimed ||= loans === undefined || loans.claim(message.peer, requestOf(message));
    if (!message.claimed) this.forget(message);
    return message.claimed;
  }

  /** Delivers the payload to `sink`, in `into`, which has exactly its length, or in a new carrier. */
  take(message: Incoming, into: TypedArray | undefined, sink: Sink): void {
    this.messagesTaken++;
    this.bytesTaken += message.byteLength;
    if (this.outbox.tracer !== undefined) this.outbox.tracer.onTaken(message);
    if (message.location !== Location.InFrame) {
      this.takeElsewhere(message, into, sink);
      return;
    }
    const carrier = this.readFrame(message, into);
    message.location = Location.Gone;
    sink.onTaken(message, carrier);
  }

  private takeElsewhere(message: Incoming, into: TypedArray | undefined, sink: Sink): void {
    if (!this.claim(message)) {
      sink.onLost();
    } else if (message.location === Location.Spoiled) {
      this.forget(message);
      sink.onLost();
    } else if (message.location === Location.Buffered) {
      const buffered = message.carrier as TypedArray;
      this.forget(message);
      handOver(message, buffered, into, sink);
    } else if (message.location === Location.AtSender) {
      this.fetch(message, into, sink);
    } else {
      // It is being buffered.
      message.sink = {
        onTaken: (_, carrier) => handOver(message, carrier, into, sink),
        onLost: (error) => sink.onLost(error),
        onRevoked: sink.onRevoked?.bind(sink),
      };
    }
  }

  /**
   * Keeps a message for later. With `mayBuffer`, a long payload is fetched when the rank is idle,
   * even if an earlier call said otherwise.
   */
  hold(message: Incoming, mayBuffer: boolean): void {
    if (mayBuffer && message.location === Location.AtSender) this.bufferable.add(message);
    if (message.kept) return;
    message.kept = true;
    if (message.location === Location.InFrame) {
      message.carrier = this.readFrame(message, undefined);
      message.location = Location.Buffered;
      this.charge(message);
    } else if (message.location === Location.AtSender) {
      this.transfers.set(keyOf(message.peer, requestOf(message).transfer), message);
    }
  }

  /** Consumes a message without reading it. */
  discard(message: Incoming): void {
    if (message.location === Location.OnItsWay) {
      message.sink = { onTaken() {}, onLost() {} };
      return;
    }
    if (message.location === Location.AtSender && this.claim(message)) {
      this.reply(message, Reply.Done);
    }
    this.forget(message);
  }

  /** Whether the oldest request was there at the last call too. A busy rank must let senders go as well. */
  hasStaleRequest(): boolean {
    const [oldest] = this.bufferable;
    const isStale = oldest !== undefined && oldest === this.oldestAtLastLook;
    this.oldestAtLastLook = oldest;
    return isStale;
  }

  /** Lets waiting senders go, as far as the budget allows. Says whether there were any. */
  bufferWaiting(): boolean {
    let misfits = 0;
    let buffered = false;
    for (const message of this.bufferable) {
      if (this.budget.hasRoomFor(message.byteLength)) {
        buffered = true;
        this.buffer(message);
      } else if (++misfits === MAX_MISFITS) {
        break;
      }
    }
    return buffered;
  }

  onPiece(peer: number, transfer: number, region: Region, at: number, byteLength: number): void {
    const message = this.transfers.get(keyOf(peer, transfer));
    if (message?.location !== Location.OnItsWay || message.at + byteLength > message.byteLength) {
      throw damagedFrame(`it sent a piece of transfer ${transfer} that was not asked for`);
    }
    const carrier = message.carrier as TypedArray;
    // If `into` is detached, the call fails once all pieces have come.
    if (carrier.byteLength === message.byteLength) {
      copyBytes(carrier, message.at, region.bytes, at, byteLength);
    }
    message.at += byteLength;
    if (message.at === message.byteLength) this.onFetched(message);
  }

  /** The sender takes a request back, or fails to send what was asked for. */
  onReply(peer: number, transfer: number, reply: number): void {
    const message = this.transfers.get(keyOf(peer, transfer));
    if (message === undefined) return;
    if (reply !== Reply.Cancel) {
      const { sink } = message;
      this.outbox.to(peer).link.bulk?.forget(transfer);
      if (reply === Reply.Gone) {
        this.spoil(message);
        return;
      }
      if (sink?.onRevoked === undefined) {
        this.lose(message);
        return;
      }
      this.messagesTaken--;
      this.bytesTaken -= message.byteLength;
      this.forget(message);
      sink.onRevoked();
    } else if (message.location === Location.AtSender) {
      this.reply(message, Reply.Cancelled);
      this.lose(message);
    }
  }

  onPeerLost(peer: number): void {
    for (const message of this.transfers.values()) if (message.peer === peer) this.lose(message);
  }

  private buffer(message: Incoming): void {
    let carrier: TypedArray;
    try {
      carrier = newCarrier(message.valueType, message.byteLength);
    } catch {
      // A receive with `into` can still take it from its sender.
      this.bufferable.delete(message);
      return;
    }
    if (!this.claim(message)) return;
    this.charge(message);
    this.fetch(message, carrier, undefined);
  }

  private readFrame(message: Incoming, into: TypedArray | undefined): TypedArray {
    const { valueType, byteLength } = message;
    const carrier = into ?? newCarrier(valueType, byteLength);
    (message.region as Region).read(message.at, carrier, carrierTypeOf(valueType), byteLength);
    return carrier;
  }

  private fetch(message: Incoming, into: TypedArray | undefined, sink: Sink | undefined): void {
    const { peer, byteLength } = message;
    const request = requestOf(message);
    const { loans, bulk } = this.outbox.to(peer).link;
    if (message.kept) this.bufferable.delete(message);
    message.sink = sink;
    try {
      message.carrier = into ?? newCarrier(message.valueType, byteLength);
    } catch (cause) {
      const reason = `no array could be made for a message of ${byteLength} bytes`;
      this.reply(message, Reply.Done);
      this.lose(message, new RankwiseError("ERR_LIMIT", reason, { cause }));
      return;
    }
    const { carrier } = message;
    if (byteLength === 0 || loans?.pull(peer, request, message.header.arena, carrier)) {
      this.reply(message, Reply.Done);
      this.onFetched(message);
      return;
    }
    message.kept = true;
    message.location = Location.OnItsWay;
    message.at = 0;
    this.transfers.set(keyOf(peer, request.transfer), message);
    bulk?.expect(request.transfer, carrier, (isSpoiled) => {
      this.framesReceived++;
      this.framesFrom[peer]++;
      if (isSpoiled) this.spoil(message);
      else this.onFetched(message);
    });
    this.reply(message, Reply.ClearToSend);
  }

  private onFetched(message: Incoming): void {
    const { sink, carrier } = message;
    if (sink === undefined) {
      this.transfers.delete(keyOf(message.peer, requestOf(message).transfer));
      message.location = Location.Buffered;
      return;
    }
    this.forget(message);
    if (bytesIn(carrier as TypedArray) === message.byteLength)
      sink.onTaken(message, carrier as TypedArray);
    else sink.onLost(arrayWasDetached());
  }

  /** Were an unmatched message dropped, its receive would take the next one in its place. */
  private spoil(message: Incoming): void {
    const { sink } = message;
    this.forget(message);
    if (sink === undefined) message.location = Location.Spoiled;
    else sink.onLost();
  }

  private lose(message: Incoming, error?: unknown): void {
    const { sink } = message;
    this.forget(message);
    if (sink === undefined) this.onWithdrawn(message);
    else sink.onLost(error);
  }

  private charge(message: Incoming): void {
    message.heldBytes = message.byteLength + MESSAGE_OVERHEAD_BYTES;
    this.budget.heldBytes += message.heldBytes;
  }

  private forget(message: Incoming): void {
    const request = message.header.offer;
    if (message.kept && request !== undefined && message.location !== Location.Buffered) {
      this.transfers.delete(keyOf(message.peer, request.transfer));
      this.bufferable.delete(message);
    }
    if (message.heldBytes > 0) this.budget.release(message.heldBytes);
    message.heldBytes = 0;
    message.location = Location.Gone;
    message.carrier = undefined;
    message.sink = undefined;
    message.claimed = false;
  }

  private reply(message: Incoming, reply: number): void {
    const { transfer } = requestOf(message);
    this.outbox.to(message.peer).notify(replyFrame(transfer, reply));
  }
}
