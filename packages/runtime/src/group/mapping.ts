/**
 * One `group.map`. Items are read into a window ahead of the consumer, and go to the ranks in batches
 * that are sized, from the times that ranks report, to take about a millisecond each.
 */
import type { RankwiseError } from "@rankwise/core";
import { abortedError, Queue } from "@rankwise/core/internal";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import {
  type CallOutcome,
  fromGroupValue,
  type GroupValue,
  toGroupValue,
} from "@rankwise/supervisor/internal";
import type { Dispatcher } from "./dispatcher.js";
import { ANY_RANK, GroupCall } from "./group-call.js";

// Taken now, so that a test runner's fake timers cannot hold up a map.
const { nextTick } = process;

const BATCH_MS = 1;
const MAX_BATCH_ITEMS = 256;
const MAX_BATCH_BYTES = 64 * 1024;
/** Whatever the concurrency, unless that many single items are running. */
const MAX_WINDOW_ITEMS = 8192;
/** For each call that can run, one more is ready, and as many results may wait their turn. */
const BATCHES_A_LANE = 4;

/** Items that follow each other in the source. */
interface Batch {
  readonly first: number;
  readonly values: readonly GroupValue[];
  /** What ends the map after these values. */
  readonly failure?: { readonly error: unknown };
}

export interface MapRequest {
  readonly name: string;
  readonly items: Iterable<unknown> | AsyncIterable<unknown>;
  readonly ordered: boolean;
  readonly signal: AbortSignal | undefined;
  /** How many calls the group can run at once. */
  readonly lanes: number;
  /** Throws if the group takes no more calls. */
  checkOpen(): void;
}

const bytesOf = (values: readonly GroupValue[]): number =>
  values.reduce((sum, { serialized }) => sum + (serialized?.length ?? 0), 0);

export class Mapping {
  /** Read, and not yet sent. They begin at `sent`. */
  private readonly unsent = new Queue<GroupValue>();
  private readonly calls = new Set<GroupCall>();
  /** Results, by their first item, in the order they came. */
  private readonly done = new Map<number, Batch>();
  private read = 0;
  private sent = 0;
  private taken = 0;
  private batchItems = 1;
  /** The source has ended or failed, or the group has. */
  private isReadingOver = false;
  private sourceFailure: { error: unknown } | undefined;
  private isOver = false;
  private isSendQueued = false;
  private wakeConsumer = (): void => {};
  private wakeReader = (): void => {};

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly request: MapRequest,
  ) {}

  async *results(): AsyncGenerator<unknown, void> {
    const { signal, ordered } = this.request;
    let cancellation = signal?.aborted ? abortedError(signal) : undefined;
    if (cancellation !== undefined) throw cancellation;
    const stopWatching = watchCancellation(threadEngine(), { signal }, (error) => {
      cancellation = error;
      this.end(error);
    });
    void this.readAll();
    // The source may be idle, with no call of ours left to fail.
    const stopWatchingGroup = this.dispatcher.watchEnd((error) => this.endReading({ error }));
    try {
      while (cancellation === undefined) {
        const batch = ordered ? this.done.get(this.taken) : this.done.values().next().value;
        if (batch === undefined) {
          if (this.isReadingOver && this.taken === this.read) break;
          await new Promise<void>((resolve) => (this.wakeConsumer = resolve));
          continue;
        }
        this.done.delete(batch.first);
        for (let i = 0; i < batch.values.length && cancellation === undefined; i++)
          yield fromGroupValue(batch.values[i]);
        if (batch.failure !== undefined) throw cancellation ?? batch.failure.error;
        this.taken += batch.values.length;
        this.wakeReader();
      }
      if (cancellation !== undefined) throw cancellation;
      if (this.sourceFailure !== undefined) throw this.sourceFailure.error;
    } finally {
      stopWatching();
      stopWatchingGroup();
      this.end();
    }
  }

  /** The window opens as results are taken, so a consumer that wants few has few read for it. */
  private get isWindowFull(): boolean {
    const { lanes } = this.request;
    const wanted = Math.min(BATCHES_A_LANE * lanes * this.batchItems, MAX_WINDOW_ITEMS);
    return this.read - this.taken >= Math.max(2 * lanes, Math.min(wanted, this.taken));
  }

  private async readAll(): Promise<void> {
    const { items } = this.request;
    try {
      // `for await` would cost a sync source several promises an item.
      if (Symbol.asyncIterator in Object(items)) {
        for await (const item of items) if (!this.add(item) && !(await this.hasRoom())) break;
      } else {
        for (const item of items as Iterable<unknown>)
          if (!this.add(item) && !(await this.hasRoom())) break;
      }
    } catch (error) {
      this.endReading({ error });
    }
    this.endReading(undefined);
  }

  private endReading(failure: { error: unknown } | undefined): void {
    if (this.isReadingOver) return;
    this.sourceFailure = failure;
    this.isReadingOver = true;
    this.send();
    this.wakeConsumer();
  }

  /** Says whether the next item may be read at once. */
  private add(item: unknown): boolean {
    if (this.isOver) return false;
    this.request.checkOpen();
    this.unsent.push(toGroupValue(item));
    this.read++;
    if (!this.isSendQueued) {
      // After the microtasks, in which a quick async source may give many more.
      this.isSendQueued = true;
      nextTick(() => this.send());
    }
    return !this.isWindowFull;
  }

  private async hasRoom(): Promise<boolean> {
    while (this.isWindowFull && !this.isOver)
      await new Promise<void>((resolve) => (this.wakeReader = resolve));
    return !this.isOver;
  }

  private send(): void {
    const { lanes } = this.request;
    this.isSendQueued = false;
    // What there is, is spread over the lanes.
    const items = Math.min(this.batchItems, Math.ceil((this.read - this.taken) / lanes));
    while (this.unsent.length > 0 && this.calls.size < 2 * lanes && !this.isOver) {
      const values: GroupValue[] = [];
      for (let bytes = 0; values.length < items && bytes < MAX_BATCH_BYTES; ) {
        const value = this.unsent.shift();
        if (value === undefined) break;
        values.push(value);
        bytes += value.serialized?.length ?? 0;
      }
      this.sent += values.length;
      this.submit(this.sent - values.length, values);
    }
  }

  private submit(first: number, values: GroupValue[]): void {
    const onOutcome = (outcome: CallOutcome): void => {
      this.calls.delete(call);
      if (!this.isOver) this.onOutcome(first, values, outcome);
    };
    const call = new GroupCall(this.request.name, ANY_RANK, values, onOutcome, true);
    call.isCancellable = this.request.signal !== undefined;
    this.calls.add(call);
    this.dispatcher.submit(call);
  }

  private onOutcome(first: number, values: GroupValue[], outcome: CallOutcome): void {
    const { results, error, elapsedMs = 0 } = outcome;
    this.done.set(first, { first, values: results, failure: error && { error } });
    this.wakeConsumer();
    if (error !== undefined) return;
    const count = results.length;
    const bytes = bytesOf(values.slice(0, count)) + bytesOf(results);
    const fitting = count * Math.min(BATCH_MS / elapsedMs, MAX_BATCH_BYTES / bytes);
    this.batchItems = Math.max(
      1,
      Math.floor(Math.min(fitting, 2 * this.batchItems, MAX_BATCH_ITEMS)),
    );
    // The rank handed the rest back, as these items take longer than earlier ones.
    for (let at = count; at < values.length; at += this.batchItems)
      this.submit(first + at, values.slice(at, at + this.batchItems));
    this.send();
  }

  private end(error?: RankwiseError): void {
    this.isOver = true;
    for (const call of [...this.calls]) this.dispatcher.abandon(call, error);
    this.calls.clear();
    this.wakeReader();
    this.wakeConsumer();
  }
}
