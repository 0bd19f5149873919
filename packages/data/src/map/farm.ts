/**
 * A task farm, as one collective call. A message's type says what it is:
 *
 *   from the root   Uint8Array    a batch of indexes and items
 *                   boolean       a question; if true, give back half of your items
 *                   undefined     the end
 *   to the root     Uint8Array    a batch of indexes and results
 *                   Uint32Array   the answer: the indexes that are given back
 */
import { readBatch } from "@rankwise/channel/internal";
import { RankwiseError } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import {
  Collective,
  type ContextCore,
  decodeValue,
  encodeValue,
  type Incoming,
} from "@rankwise/messaging/internal";
import { Call, ValueType } from "@rankwise/protocol/internal";
import { collect, type Rows } from "../collect.js";
import { Dealer, type Table } from "./dealer.js";
import { type Employer, type Work, Worker } from "./worker.js";

/** How long the root puts off its own tasks for a rank that has not confirmed its items. */
const PATIENCE_MS = 100;

interface Landing {
  readonly valueType: number;
  hasLanded: boolean;
  value: unknown;
}

abstract class Farm<T> extends Collective<T> implements Employer {
  protected readonly worker: Worker;
  /** For each source. A short message may land before a long one that was sent first. */
  private readonly landings: Queue<Landing>[] = [];

  constructor(context: ContextCore, root: number, work: Work) {
    super(context);
    this.call.prepare(Call.Map, root, 0);
    this.worker = new Worker(this, work);
  }

  abstract report(results: Uint8Array): void;
  abstract mayWork(): boolean;
  /** Says whether the message is one that it knows. */
  protected abstract onValue(source: number, valueType: number, value: unknown): boolean;

  override onMessage(message: Incoming): void {
    const { source, valueType } = message;
    const landing: Landing = { valueType, hasLanded: false, value: undefined };
    this.landings[source] ??= new Queue();
    this.landings[source].push(landing);
    this.call.receive(message, undefined, {
      onTaken: (_, carrier) => {
        this.attempt(() => {
          landing.value = decodeValue(valueType, carrier, source);
          landing.hasLanded = true;
          this.deliver(source);
        });
        this.call.onTakeEnded();
      },
      onLost: (error) => this.call.onLost(error),
    });
  }

  awaitedCode(): string | undefined {
    const index = this.worker.runningIndex;
    return index === undefined ? undefined : `your work on item ${index}`;
  }

  protected send(to: number, value: unknown): void {
    const { valueType, array } = encodeValue(value);
    if (!this.call.isOver) this.call.sendCarrier(to, valueType, array);
  }

  private attempt(action: () => void): void {
    try {
      if (!this.call.isOver) action();
    } catch (error) {
      this.call.fail(error);
    }
  }

  private deliver(source: number): void {
    const queue = this.landings[source];
    while (queue.peek()?.hasLanded && !this.call.isOver) {
      const { valueType, value } = queue.shift() as Landing;
      if (this.onValue(source, valueType, value)) continue;
      throw new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a message that no map sends`);
    }
  }
}

export class WorkerFarm extends Farm<undefined> {
  onStart(): void {}

  report(results: Uint8Array): void {
    this.send(this.call.root, results);
  }

  mayWork(): boolean {
    return true;
  }

  override awaitedSources(): number[] {
    return [this.call.root];
  }

  protected onValue(source: number, valueType: number, value: unknown): boolean {
    if (source !== this.call.root) return false;
    if (valueType === ValueType.Uint8Array) {
      this.worker.add(readBatch(value as Uint8Array, source));
    } else if (valueType === ValueType.Boolean) {
      this.send(source, value ? this.worker.giveBackHalf() : new Uint32Array(0));
    } else if (valueType === ValueType.Undefined) {
      this.call.complete(undefined);
    } else return false;
    return true;
  }
}

export class RootFarm extends Farm<unknown[]> implements Table {
  private dealer: Dealer | undefined = undefined;
  /** Items may need the root to go on sending, and their rank would idle during a long task. */
  private readonly unconfirmed = new Set<number>();
  private stopWaiting: (() => void) | undefined = undefined;
  private isAdvancing = false;
  private hasNews = false;

  constructor(
    context: ContextCore,
    private readonly items: Rows<unknown> | undefined,
    work: Work,
  ) {
    super(context, context.rank, work);
  }

  onStart(): void {
    const { call, context } = this;
    const begin = (items: unknown[]): void => {
      this.dealer = new Dealer(items, context.rank, context.size, this);
      this.advance();
    };
    const items = collect("items", this.items, call);
    if (Array.isArray(items)) begin(items);
    else items.then(begin).catch((error) => call.fail(error));
  }

  override onDone(): void {
    this.stopWaiting?.();
  }

  override awaitedSources(): number[] {
    return this.dealer?.awaitedRanks() ?? [];
  }

  override awaitedCode(): string | undefined {
    return this.dealer === undefined ? "your items" : super.awaitedCode();
  }

  report(results: Uint8Array): void {
    // It counts as a frame, or a root that runs every task would look stalled.
    this.context.outbox.framesSent++;
    this.context.inbox.framesReceived++;
    this.onValue(this.context.rank, ValueType.Uint8Array, results);
  }

  mayWork(): boolean {
    return this.unconfirmed.size === 0;
  }

  deal(rank: number, items: Uint8Array): void {
    if (rank === this.context.rank) this.worker.add(readBatch(items, rank));
    else this.send(rank, items);
  }

  recall(rank: number): void {
    if (rank !== this.context.rank) this.send(rank, true);
    else this.onValue(rank, ValueType.Uint32Array, this.worker.giveBackHalf());
  }

  confirm(rank: number): void {
    this.unconfirmed.add(rank);
    this.stopWaiting ??= this.context.engine.setTimer(PATIENCE_MS, () => this.resumeWork());
    this.send(rank, false);
  }

  protected onValue(source: number, valueType: number, value: unknown): boolean {
    const { dealer } = this;
    if (dealer === undefined) return false;
    if (valueType === ValueType.Uint8Array) {
      dealer.onResults(source, readBatch(value as Uint8Array, source));
    } else if (valueType === ValueType.Uint32Array) {
      dealer.onAnswer(source, value as Uint32Array);
      if (this.unconfirmed.delete(source) && this.unconfirmed.size === 0) this.resumeWork();
    } else return false;
    this.advance();
    return true;
  }

  private resumeWork(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    this.unconfirmed.clear();
    this.worker.wake();
  }

  /** The root's own worker answers at once, from within the dealer. */
  private advance(): void {
    const { call, context } = this;
    const dealer = this.dealer as Dealer;
    this.hasNews = true;
    if (this.isAdvancing) return;
    this.isAdvancing = true;
    while (this.hasNews && !call.isOver) {
      this.hasNews = false;
      dealer.advance();
    }
    this.isAdvancing = false;
    if (!dealer.isDone) return;
    for (let rank = 0; rank < context.size; rank++) {
      if (rank !== context.rank) this.send(rank, undefined);
    }
    call.complete(dealer.results);
  }
}
