/**
 * Moves batches between all ranks, as one long collective call. A source may have a window of bytes
 * unread at each target, which gives credit back as its consumer reads. FIN ends a source's batches,
 * and the answer to it ends the target's credits, so nothing arrives once the call is over.
 *
 * A consumer that waits in another call may be waiting for a rank that its own backlog holds up.
 * So a rank that is idle in another call gives credit for unread batches too, within its buffer budget.
 */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import type { ContextCore, Incoming } from "@rankwise/messaging/internal";
import {
  Collective,
  CreditReturn,
  CreditWindow,
  MESSAGE_OVERHEAD_BYTES,
  NO_PAYLOAD,
  NO_ROOT,
} from "@rankwise/messaging/internal";
import type { ProgressSource } from "@rankwise/progress/internal";
import { Call, ValueType } from "@rankwise/protocol/internal";
import { channelHeaderOf, FIN, headerOf, NO_WORDS } from "../stream/header.js";

const ALL_WINDOWS_BYTES = 8 * 2 ** 20;
const MIN_WINDOW_BYTES = 32 * 1024;
const MAX_WINDOW_BYTES = 2 ** 20;
const FIN_ANSWER = headerOf(1, [0]);

export function windowBytesFor(size: number): number {
  const share = Math.floor(ALL_WINDOWS_BYTES / size);
  return Math.max(MIN_WINDOW_BYTES, Math.min(MAX_WINDOW_BYTES, share));
}

export interface Arrival {
  readonly source: number;
  readonly costBytes: number;
  /** Undefined while it is on its way. */
  batch: Uint8Array | undefined;
}

function heldBytesOf({ batch }: Arrival): number {
  return (batch as Uint8Array).length + MESSAGE_OVERHEAD_BYTES;
}

class Peer {
  /** What it has been sent and has not read. */
  readonly window: CreditWindow;
  readonly credit: CreditReturn;
  finCame = false;
  finAnswered = false;
  /** A short batch may land before a long one that was sent first. */
  readonly landing = new Queue<Arrival>();

  constructor(windowBytes: number) {
    this.window = new CreditWindow(windowBytes);
    this.credit = new CreditReturn(windowBytes / 4);
  }
}

export class Exchange extends Collective<void> implements ProgressSource {
  readonly windowBytes = windowBytesFor(this.context.size);
  /** The number of targets whose window is full. No more rows are read while there is one. */
  fullWindows = 0;
  /** All windows have room again, or the call is over. */
  onRoom: (() => void) | undefined = undefined;
  /** The router is reading an async iterable. */
  isReadingRows = false;
  onBatch: (() => void) | undefined = undefined;

  private readonly peers = this.context.peers.map(() => new Peer(this.windowBytes));
  private readonly ready = new Queue<Arrival>();
  /** Older than those in `ready`: credited already. */
  private readonly overflow = new Queue<Arrival>();
  /** What those take of the buffer budget, while the call lasts. */
  private overflowBytes = 0;
  /** FINs, answers and payloads that are still to come. */
  private awaitedCount = 2 * this.context.size;
  private finSent = false;
  private discarding = false;

  constructor(context: ContextCore) {
    super(context);
    this.call.prepare(Call.Shuffle, NO_ROOT, 0);
  }

  send(target: number, batch: Uint8Array): void {
    const costBytes = this.costOf(batch.length);
    const { window } = this.peers[target];
    const wasOpen = window.isOpen;
    window.spend(costBytes);
    if (wasOpen && !window.isOpen) this.fullWindows++;
    if (target !== this.context.rank) {
      this.call.sendCarrier(target, ValueType.Uint8Array, batch, NO_WORDS);
      return;
    }
    // It counts as a frame, or a rank that keeps all its rows would look stalled.
    this.context.outbox.framesSent++;
    this.context.inbox.framesReceived++;
    this.onLanded({ source: target, costBytes, batch });
  }

  sendFins(): void {
    const { rank, size } = this.context;
    this.finSent = true;
    for (let step = 1; step < size; step++) this.signal((rank + step) % size, FIN);
    this.peers[rank].finCame = this.peers[rank].finAnswered = true;
    this.countDown(2);
  }

  /** The next batch, if one is here. */
  read(): Arrival | undefined {
    if (this.overflow.length > 0) {
      const arrival = this.overflow.shift() as Arrival;
      if (!this.call.isOver) this.release(heldBytesOf(arrival));
      return arrival;
    }
    const arrival = this.ready.shift();
    if (arrival !== undefined) this.credit(arrival);
    return arrival;
  }

  /** Drops every batch, now and from now on. */
  discard(): void {
    this.discarding = true;
    while (this.read() !== undefined);
  }

  poll(): boolean {
    return false;
  }

  park(): boolean {
    return true;
  }

  unpark(): void {}

  idle(): boolean {
    const { budget, holds } = this.context.endpoint;
    const { ready } = this;
    const readyCount = ready.length;
    // One hold is this call's own.
    while (holds > 1 && ready.length > 0) {
      const heldBytes = heldBytesOf(ready.peek() as Arrival);
      if (!budget.hasRoomFor(heldBytes)) break;
      const arrival = ready.shift() as Arrival;
      budget.heldBytes += heldBytes;
      this.overflowBytes += heldBytes;
      this.overflow.push(arrival);
      this.credit(arrival);
    }
    return ready.length < readyCount;
  }

  onStart(): void {
    this.context.engine.add(this);
  }

  override onAborted(): void {
    this.onOver();
    this.discard();
  }

  private onOver(): void {
    this.context.engine.remove(this);
    // The consumer may drop its iterator, and the budget must not shrink for good.
    this.release(this.overflowBytes);
    this.onRoom?.();
  }

  override onMessage(message: Incoming): void {
    const { source, valueType } = message;
    const { fin, wordCount, word0 } = channelHeaderOf(message.header, source);
    const peer = this.peers[source];
    const isFromSource = wordCount === 0;
    const isBatch = isFromSource && !fin;
    const expectedType = isBatch ? ValueType.Uint8Array : NO_PAYLOAD.valueType;
    if (valueType !== expectedType || (isFromSource ? peer.finCame : peer.finAnswered)) {
      throw new RankwiseError(
        "ERR_PROTOCOL",
        `rank ${source} sent a message that no shuffle sends`,
      );
    }
    if (isBatch) {
      this.land(peer, message);
      return;
    }
    this.context.inbox.discard(message);
    if (!fin) {
      this.repay(peer, word0);
      return;
    }
    if (isFromSource) {
      peer.finCame = true;
      this.signal(source, FIN_ANSWER);
    } else {
      peer.finAnswered = true;
    }
    this.countDown(1);
  }

  awaitedCode(): string | undefined {
    return this.isReadingRows && this.fullWindows === 0 ? "your rows" : undefined;
  }

  override awaitedSources(): number[] {
    const isAwaited = (peer: Peer, rank: number): boolean => {
      if (this.fullWindows > 0 && !this.finSent) return !peer.window.isOpen;
      if (rank === this.context.rank) return false;
      return !peer.finCame || peer.landing.length > 0 || (this.finSent && !peer.finAnswered);
    };
    return this.peers.flatMap((peer, rank) => (isAwaited(peer, rank) ? [rank] : []));
  }

  /** A batch never costs more than a window, so that credit fits a header's word. */
  private costOf(byteLength: number): number {
    return Math.min(byteLength + MESSAGE_OVERHEAD_BYTES, this.windowBytes);
  }

  private land({ landing }: Peer, message: Incoming): void {
    const { source, byteLength } = message;
    const arrival: Arrival = { source, costBytes: this.costOf(byteLength), batch: undefined };
    landing.push(arrival);
    this.awaitedCount++;
    this.call.receive(message, undefined, {
      onTaken: (_, carrier: TypedArray) => {
        arrival.batch = carrier as Uint8Array;
        while (landing.peek()?.batch !== undefined) this.onLanded(landing.shift() as Arrival);
        this.countDown(1);
        this.call.onTakeEnded();
      },
      onLost: (error) => this.call.onLost(error),
    });
  }

  private onLanded(arrival: Arrival): void {
    if (this.discarding) {
      this.credit(arrival);
      return;
    }
    this.ready.push(arrival);
    if (this.onBatch !== undefined) this.onBatch();
    // Nothing else tells a sleeping engine of a batch from this rank, and `idle` must see it.
    else if (this.fullWindows > 0) this.context.engine.wake();
  }

  private credit({ source, costBytes }: Arrival): void {
    const peer = this.peers[source];
    if (peer.finCame || this.call.isOver) return;
    if (!peer.credit.owe(costBytes)) return;
    if (source === this.context.rank) this.repay(peer, peer.credit.take());
    else this.signal(source, headerOf(0, [peer.credit.take()]));
  }

  private repay({ window }: Peer, bytes: number): void {
    const wasFull = !window.isOpen;
    window.repay(bytes);
    if (wasFull && window.isOpen && --this.fullWindows === 0) this.onRoom?.();
  }

  private release(bytes: number): void {
    this.overflowBytes -= bytes;
    this.context.endpoint.budget.release(bytes);
  }

  private signal(to: number, header: typeof FIN): void {
    this.call.sendCarrier(to, NO_PAYLOAD.valueType, NO_PAYLOAD.array, header);
  }

  private countDown(count: number): void {
    this.awaitedCount -= count;
    if (this.awaitedCount > 0 || this.call.isOver) return;
    this.call.complete();
    this.onOver();
  }
}
