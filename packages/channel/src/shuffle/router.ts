/** Reads a rank's rows into one batch for each target, as fast as the targets' windows allow. */
import type { ProgressEngine } from "@rankwise/progress/internal";
import { BatchWriter } from "./batch-writer.js";
import type { Combiner } from "./combiner.js";
import type { Exchange } from "./exchange.js";

const MAX_BATCH_BYTES = 64 * 1024;
/** How long rows are read before timers, I/O and the consumer get a turn. */
const SLICE_MS = 4;
/** Reading the clock costs as much as a row, so quick rows read it only this often. */
const MAX_CLOCK_STRIDE = 64;
const QUICK_STRIDE_MS = 0.25;
/** How long a row of a slow asynchronous source waits for its batch to fill. */
const LINGER_MS = 20;
/** How long such a row waits for others to combine with. */
const COMBINE_MS = 1000;

export class Router<Row> {
  private readonly engine: ProgressEngine;
  private readonly writers: (BatchWriter | undefined)[];
  private readonly batchBytes: number;
  private sliceEnd = 0.5;
  private lastClock = 0.5;
  private clockStride = 1;
  private rowsToClock = 1;
  private stopLingering: (() => void) | undefined = undefined;
  private stopCombining: (() => void) | undefined = undefined;

  /** `routing` gives a row's rank, or holds rows back to merge them. */
  constructor(
    private readonly exchange: Exchange,
    private readonly routing: ((row: Row) => number) | Combiner<Row>,
  ) {
    this.engine = exchange.context.engine;
    this.writers = exchange.context.peers.map(() => undefined);
    this.batchBytes = Math.min(MAX_BATCH_BYTES, exchange.windowBytes / 4);
  }

  /** Never rejects: what goes wrong fails the exchange. */
  async run(rows: Iterable<Row> | AsyncIterable<Row>): Promise<void> {
    const { exchange } = this;
    try {
      await this.pause();
      if (exchange.call.isOver) return;
      if (isAsyncIterable(rows)) await this.readAsync(rows);
      else await this.readSync(rows);
      while (!exchange.call.isOver && !this.drain()) await this.pause();
      if (exchange.call.isOver) return;
      this.flush();
      exchange.sendFins();
    } catch (error) {
      exchange.call.fail(error);
    } finally {
      this.stopLingering?.();
      this.stopCombining?.();
    }
  }

  private async readSync(rows: Iterable<Row>): Promise<void> {
    const iterator = rows[Symbol.iterator]();
    while (this.readSlice(iterator)) {
      if (!this.exchange.call.isOver) await this.pause();
      if (this.exchange.call.isOver) {
        iterator.return?.();
        return;
      }
    }
  }

  /** Says whether rows are left. It is apart from `readSync` since V8 optimizes a plain loop best. */
  private readSlice(iterator: Iterator<Row>): boolean {
    for (let step = iterator.next(); !step.done; step = iterator.next()) {
      try {
        if (!this.route(step.value)) return true;
      } catch (error) {
        this.exchange.call.fail(error);
        return true;
      }
    }
    return false;
  }

  private async readAsync(rows: AsyncIterable<Row>): Promise<void> {
    const { exchange } = this;
    exchange.isReadingRows = true;
    for await (const row of rows) {
      if (exchange.call.isOver) return;
      this.stopLingering ??= this.engine.setTimer(LINGER_MS, () => {
        this.stopLingering = undefined;
        if (!exchange.call.isOver) this.flush();
      });
      try {
        if (!this.route(row)) await this.pause();
      } catch (error) {
        // Peers hear now, however long the source takes to close.
        exchange.call.fail(error);
      }
      if (exchange.call.isOver) return;
      if (typeof this.routing !== "function") this.drainLater();
    }
    exchange.isReadingRows = false;
  }

  /** Says whether the next row may follow with no pause. */
  private route(row: Row): boolean {
    const { routing, exchange } = this;
    if (typeof routing === "function") this.write(routing(row), row);
    else if (!routing.add(row)) this.drain();
    return exchange.fullWindows === 0 && (--this.rowsToClock > 0 || this.hasTimeLeft());
  }

  private write(target: number, row: Row): void {
    const { writers, exchange } = this;
    writers[target] ??= new BatchWriter();
    const writer = writers[target];
    writer.add(row);
    if (writer.byteLength >= this.batchBytes) exchange.send(target, writer.take());
  }

  /** Sends merged rows while the windows have room. Says whether none is left. */
  private drain(): boolean {
    const { routing, exchange } = this;
    if (typeof routing === "function") return true;
    return routing.drain((target, row) => {
      this.write(target, row);
      return exchange.fullWindows === 0;
    });
  }

  private drainLater(): void {
    this.stopCombining ??= this.engine.setTimer(COMBINE_MS, this.drainWaitingRows);
  }

  private readonly drainWaitingRows = (): void => {
    const { exchange } = this;
    this.stopCombining = undefined;
    if (exchange.call.isOver) return;
    try {
      if (exchange.fullWindows === 0 && this.drain()) this.flush();
      // A timer that went on while a window is full would hide a deadlock.
      else exchange.onRoom ??= this.drainOnRoom;
    } catch (error) {
      exchange.call.fail(error);
    }
  };

  private readonly drainOnRoom = (): void => {
    this.exchange.onRoom = undefined;
    if (!this.exchange.call.isOver) this.drainLater();
  };

  private hasTimeLeft(): boolean {
    const now = this.engine.now();
    const isQuick = now - this.lastClock < QUICK_STRIDE_MS;
    this.clockStride = isQuick ? Math.min(2 * this.clockStride, MAX_CLOCK_STRIDE) : 1;
    this.rowsToClock = this.clockStride;
    this.lastClock = now;
    return now < this.sliceEnd;
  }

  private async pause(): Promise<void> {
    const { exchange, engine } = this;
    await new Promise<void>((resolve) => engine.setTimer(0, resolve));
    while (exchange.fullWindows > 0 && !exchange.call.isOver) {
      await new Promise<void>((resolve) => {
        exchange.onRoom = resolve;
      });
      exchange.onRoom = undefined;
    }
    this.lastClock = engine.now();
    this.sliceEnd = this.lastClock + SLICE_MS;
  }

  private flush(): void {
    this.writers.forEach((writer, target) => {
      if (writer !== undefined && writer.rowCount > 0) this.exchange.send(target, writer.take());
    });
  }
}

export function isAsyncIterable<Row>(rows: unknown): rows is AsyncIterable<Row> {
  return typeof (rows as AsyncIterable<Row> | undefined)?.[Symbol.asyncIterator] === "function";
}
