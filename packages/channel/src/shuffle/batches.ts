/** What a shuffle's consumer iterates. Batches stay encoded until it asks for them. */
import { invalidArgument } from "@rankwise/core/internal";
import { type ContextCore, type ObjectFailure, recordFailure } from "@rankwise/messaging/internal";
import { readBatch } from "./batch-reader.js";
import type { Arrival, Exchange } from "./exchange.js";

const END: IteratorReturnResult<undefined> = Object.freeze({ done: true, value: undefined });

export class Batches<Row> implements AsyncIterableIterator<Row[]> {
  readonly #core: ContextCore;
  readonly #exchange: Exchange;
  readonly #ended: Promise<void>;
  #isEnded = false;
  #failure: Pick<ObjectFailure, "error" | "isSeen"> | undefined;
  #isIterated = false;
  #hasLeft = false;
  /** Calls of `next` are answered in turn. */
  #lastStep: Promise<unknown> = Promise.resolve();

  constructor(exchange: Exchange, sequence: number, call: Promise<void>) {
    const key = `shuffle ${sequence}`;
    this.#core = exchange.context;
    this.#exchange = exchange;
    this.#ended = call
      .catch((error) => {
        const failure = {
          subject: "shuffle",
          error,
          isOwn: exchange.call.hasFailedHere,
          isSeen: false,
        };
        const isAlone = this.#core.failure === undefined;
        this.#failure = isAlone ? recordFailure(this.#core, key, failure) : failure;
      })
      .then(() => {
        this.#isEnded = true;
        exchange.onBatch?.();
      });
  }

  [Symbol.asyncIterator](): this {
    if (this.#isIterated) {
      const reason = "a shuffle can be iterated only once: keep its batches, or shuffle again";
      throw this.#core.inCall(invalidArgument(reason), "shuffle()");
    }
    this.#isIterated = true;
    return this;
  }

  next(): Promise<IteratorResult<Row[]>> {
    const step = (): Promise<IteratorResult<Row[]>> => this.#step();
    const result = this.#lastStep.then(step, step);
    this.#lastStep = result;
    return result;
  }

  /** Waits for the end, so that the rows are the caller's again and no failure goes unseen. */
  async return(): Promise<IteratorResult<Row[]>> {
    const hadLeft = this.#hasLeft;
    this.#hasLeft = true;
    this.#exchange.discard();
    await this.#ended;
    if (this.#failure === undefined) return END;
    this.#failure.isSeen = true;
    if (hadLeft) return END;
    throw this.#failure.error;
  }

  async #step(): Promise<IteratorResult<Row[]>> {
    const exchange = this.#exchange;
    await this.#core.engine.settled(undefined);
    while (!this.#hasLeft) {
      const arrival = exchange.read();
      if (arrival !== undefined) return { done: false, value: this.#decode(arrival) };
      if (this.#isEnded) return this.return();
      await new Promise<void>((resolve) => {
        exchange.onBatch = resolve;
      });
      exchange.onBatch = undefined;
    }
    return END;
  }

  #decode({ batch, source }: Arrival): Row[] {
    try {
      return readBatch(batch as Uint8Array, source) as Row[];
    } catch (error) {
      this.#hasLeft = true;
      this.#exchange.call.fail(error);
      this.return().catch(() => {});
      throw this.#core.inCall(error, "shuffle()");
    }
  }
}
