/**
 * A port carries messages that need no matching call: each reaches the handler of the same port on
 * its target, in its sender's order. A slow handler slows its senders. Channels, broadcasters and
 * sections are built on ports. No callback runs inside a call on the port.
 */
import { RankwiseError } from "@rankwise/core";
import type { Envelope, FrameParts } from "@rankwise/protocol/internal";
import type { ContextCore } from "../context/context-core.js";
import type { Payload } from "../values/payload.js";
import { NO_HEADER } from "../wire/envelope.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming } from "../wire/incoming.js";
import { type ObjectFailure, recordFailure } from "./failures.js";
import { PortReceiver } from "./port-receiver.js";
import { PortSender } from "./port-sender.js";
import { Staging } from "./staging.js";
import { CREDIT_BATCH_BYTES, type PortHandler, type PortOptions, type PortState } from "./types.js";

export class Port implements PortState {
  handler: PortHandler | undefined = undefined;
  runsUserCode = false;
  staging: Staging | undefined = undefined;
  isDelivering = false;
  /** Closed or failed. */
  isEnded = false;

  /** Half of the most credit, so that short messages do not run out of that first. */
  private windowBytes = 2 ** 19;
  private subject = "port";
  private peers: readonly number[] | undefined = undefined;
  private readonly senders = new Map<number, PortSender>();
  private readonly receivers = new Map<number, PortReceiver>();
  private transfers = 0;
  private whenQuiet: (() => void) | undefined = undefined;
  private earlyFailure: Reported = undefined;
  private failure: ObjectFailure | undefined = undefined;
  private isFailureSeen = false;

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

  open(handler: PortHandler, options: PortOptions = {}): this {
    const { windowBytes = this.windowBytes, peers, runsUserCode = false } = options;
    this.runsUserCode = runsUserCode;
    if (options.placesBytes) this.staging = new Staging();
    this.handler = handler;
    this.windowBytes = Math.max(windowBytes, 2 * CREDIT_BATCH_BYTES);
    this.peers = peers;
    this.subject = options.subject ?? this.subject;
    this.context.engine.retain();
    // What came before the port was open must let its sender go too, if this rank now blocks.
    if (runsUserCode) for (const message of this.backlog) this.context.inbox.hold(message, true);
    const failure = this.earlyFailure ?? this.context.failure;
    if (failure !== undefined) this.failHere(failure.error);
    return this;
  }

  /** Lets messages through to the handler, from the next poll on. Sending does not wait for it. */
  start(): void {
    this.context.endpoint.defer(() => {
      this.isDelivering = !this.isEnded;
      for (const receiver of this.receivers.values()) receiver.pumpSoon();
    });
  }

  schedule(task: () => void): void {
    if (this.runsUserCode) this.context.endpoint.callBack(task);
    else this.context.endpoint.defer(task);
  }

  /**
   * Queues a message, without limit: back-pressure is for the caller. Its array is borrowed until
   * `onSent`. Those come in order for each target, and no more come once the port has ended.
   */
  send(to: number, payload: Payload, header: FrameParts = NO_HEADER, onSent?: () => void): void {
    if (this.isEnded) return;
    let sender = this.senders.get(to);
    if (sender === undefined) {
      sender = new PortSender(this, to, this.windowBytes);
      this.senders.set(to, sender);
    }
    sender.send(payload, header, onSent);
  }

  /** Ends the port on this rank, once its sends have ended. Later messages to it are dropped. */
  close(): void {
    this.end(undefined);
  }

  /** Fails the port here and on its peers. */
  fail(cause: unknown): void {
    const { context } = this;
    const error = context.inCall(cause, this.subject);
    if (this.isEnded) {
      // Only the first failure is reported, but being closed is not what made a callback throw.
      if (this.wasClosed() && !isClosedError(error)) this.record(error, true, false);
      return;
    }
    if (context.failure === undefined) {
      for (const rank of this.peers ?? context.peers.keys()) {
        if (rank !== context.rank) this.signal(rank, 0, { error });
      }
    }
    this.failHere(error, true);
  }

  /** Unless `isOwn`, a peer or the communicator has failed. */
  failHere(error: unknown, isOwn = false): void {
    const { handler } = this;
    if (handler === undefined && this.context.failure === undefined) {
      this.earlyFailure ??= { error };
    } else if (!this.isEnded) {
      if (this.context.failure === undefined) this.record(error, isOwn, this.isFailureSeen);
      this.end(() => handler?.onFailure(error));
    }
  }

  /** A call has given the user the port's failure, or is sure to. One that none does fails the job. */
  onFailureSeen(): void {
    if (this.isFailureSeen) return;
    this.isFailureSeen = true;
    if (this.failure !== undefined) this.failure.isSeen = true;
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

  /** Whether its own `close` or its communicator's ended it, and nothing has failed. */
  private wasClosed(): boolean {
    const { context, failure } = this;
    if (context.failure === undefined) return isClosedError(failure?.error);
    const hadFailed = failure !== undefined && !isClosedError(failure.error);
    return context.closed && isClosedError(context.failure.error) && !hadFailed;
  }

  private record(error: unknown, isOwn: boolean, isSeen: boolean): void {
    const { context, subject } = this;
    const { lane, tag, count } = this.envelope;
    const key = `${lane} ${tag} ${count}`;
    this.failure = recordFailure(context, key, { subject, error, isOwn, isSeen });
  }

  private end(whenQuiet: (() => void) | undefined): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.isDelivering = false;
    this.whenQuiet = whenQuiet;
    this.onTransferBegan();
    for (const sender of this.senders.values()) sender.abandon();
    for (const receiver of this.receivers.values()) receiver.abandon();
    this.staging = undefined;
    this.senders.clear();
    this.receivers.clear();
    if (this.handler !== undefined) this.context.engine.unretain();
    this.onEnded();
    this.onTransferEnded();
  }
}

/** A callback may have wrapped it in an error of its own. */
function isClosedError(error: unknown): boolean {
  const candidates = [error, (error as Error | undefined)?.cause];
  return candidates.some((each) => each instanceof RankwiseError && each.code === "ERR_CLOSED");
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
