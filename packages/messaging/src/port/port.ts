/**
 * A port carries messages that need no matching call: each reaches the handler of the same port on
 * its target, in its sender's order. A slow handler slows its senders. Channels, broadcasters and
 * sections are built on ports. No callback runs inside a call on the port.
 */
import type { TypedArray } from "@rankwise/core";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import type { Payload } from "../values/payload.js";
import { NO_HEADER } from "../wire/envelope.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming, MessageInfo } from "../wire/incoming.js";
import { PortReceiver, SIGNAL_BYTES } from "./port-receiver.js";
import { PortSender } from "./port-sender.js";

/** What `place`, `onMessage` or an `onSent` throws or rejects with fails the port. */
export interface PortHandler {
  /** Picks an array of exactly the payload's length and element type, or undefined for a new one. */
  place?(message: MessageInfo): TypedArray | undefined;
  /** `message` lasts only for the call. A promise holds back that source's next message. */
  onMessage(message: MessageInfo, carrier: TypedArray): unknown;
  /** The port has failed, here or on a peer, and no array that it was given is touched any more. */
  onFailure(error: unknown): void;
  /** False where no call need be pending to hear of a failure: one that none reports fails the job. */
  readonly isFailureAwaited?: boolean;
}

export interface PortOptions {
  /** A send starts only while less than this is unconsumed at its target. Default 512 KiB. */
  windowBytes?: number;
  /** The ranks that hear of a failure here. By default all. */
  peers?: readonly number[];
}

export class Port {
  handler: PortHandler | undefined = undefined;
  /** Half of the most credit, so that short messages do not run out of that first. */
  windowBytes = 2 ** 19;
  isDelivering = false;
  /** Closed or failed. */
  isEnded = false;

  private peers: readonly number[] | undefined = undefined;
  private readonly senders = new Map<number, PortSender>();
  private readonly receivers = new Map<number, PortReceiver>();
  private transfers = 0;
  private whenQuiet: (() => void) | undefined = undefined;
  private earlyFailure: Reported = undefined;

  /** A port exists from its first message, which may come before this rank opens it. */
  constructor(
    readonly context: ContextCore,
    readonly envelope: Envelope,
    private readonly onEnded: () => void,
  ) {}

  /** Messages that have not reached the handler. */
  get backlog(): Incoming[] {
    return [...this.receivers.values()].flatMap((receiver) => receiver.queue.toArray());
  }

  open(handler: PortHandler, { windowBytes = this.windowBytes, peers }: PortOptions = {}): this {
    this.handler = handler;
    this.windowBytes = Math.max(windowBytes, 2 * SIGNAL_BYTES);
    this.peers = peers;
    this.context.engine.retain();
    this.context.endpoint.openPorts++;
    const failure = this.earlyFailure ?? this.context.failure;
    if (failure !== undefined) this.failHere(failure.error);
    return this;
  }

  /** Lets messages through to the handler, from the next poll on. Sending does not wait for it. */
  start(): void {
    this.context.endpoint.defer(() => {
      this.isDelivering = !this.isEnded;
      for (const receiver of this.receivers.values()) receiver.pump();
    });
  }

  /**
   * Queues a message, without limit: `pendingBytes` is for back-pressure. Its array is borrowed until
   * `onSent`. Those come in order for each target, and no more come once the port has ended.
   */
  send(to: number, payload: Payload, header: FrameParts = NO_HEADER, onSent?: () => void): void {
    if (this.isEnded) return;
    let sender = this.senders.get(to);
    if (sender === undefined) {
      sender = new PortSender(this, to);
      this.senders.set(to, sender);
    }
    sender.send(payload, header, onSent);
  }

  /** What is queued for a rank: payloads, and MESSAGE_OVERHEAD_BYTES for each. */
  pendingBytes(to: number): number {
    return this.senders.get(to)?.pendingBytes ?? 0;
  }

  /** Ends the port on this rank, once its sends have ended. Later messages to it are dropped. */
  close(): void {
    this.end(undefined);
  }

  /** Fails the port here and on its peers. */
  fail(error: unknown): void {
    if (this.isEnded) return;
    const { context } = this;
    if (context.failure === undefined) {
      for (const rank of this.peers ?? context.peers.keys()) {
        if (rank !== context.rank) this.signal(rank, 0, { error });
      }
    }
    this.failHere(error);
  }

  failHere(error: unknown): void {
    const { handler, context } = this;
    if (handler !== undefined && !this.isEnded && context.failure === undefined) {
      context.portFailure ??= { error, seen: handler.isFailureAwaited !== false };
    }
    if (handler === undefined && this.context.failure === undefined)
      this.earlyFailure ??= { error };
    else this.end(() => handler?.onFailure(error));
  }

  onMessage(message: Incoming): void {
    let receiver = this.receivers.get(message.source);
    if (receiver === undefined) {
      receiver = new PortReceiver(this, message.source);
      this.receivers.set(message.source, receiver);
    }
    receiver.onMessage(message);
  }

  onConsumed(rank: number, bytes: number): void {
    this.senders.get(rank)?.onConsumed(bytes);
  }

  onTransferBegan(): void {
    this.transfers++;
  }

  onTransferEnded(): void {
    if (--this.transfers > 0 || this.whenQuiet === undefined) return;
    this.context.endpoint.defer(this.whenQuiet);
    this.whenQuiet = undefined;
  }

  signal(to: number, consumedBytes: number, reported?: Reported): void {
    signalPort(this.context, to, this.envelope, consumedBytes, reported);
  }

  private end(whenQuiet: (() => void) | undefined): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.isDelivering = false;
    this.whenQuiet = whenQuiet;
    this.onTransferBegan();
    for (const sender of this.senders.values()) sender.abandon();
    for (const receiver of this.receivers.values()) receiver.abandon();
    if (this.handler !== undefined) {
      this.context.engine.unretain();
      this.context.endpoint.openPorts--;
    }
    this.onEnded();
    this.onTransferEnded();
  }
}

export function signalPort(
  context: ContextCore,
  to: number,
  { lane, tag, count: opening }: Envelope,
  consumedBytes: number,
  reported?: Reported,
): void {
  const { epoch } = context;
  const portSignal = { communicator: context.idAt(to), epoch, lane, tag, opening, consumedBytes };
  context.notify(to, { portSignal }, reported);
}
