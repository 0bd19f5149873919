/** Regroups rows by key: a router reads and sends them while the consumer takes what arrives. */
import type { WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, Form, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { Batches } from "./batches.js";
import { Exchange } from "./exchange.js";
import { isAsyncIterable, Router } from "./router.js";

/** How rows find their rank. `signal` and `timeout` cover the whole shuffle. */
export interface ShuffleOptions<Row> extends WaitOptions {
  /** Keys that a `Map` holds equal go to one rank, the same in every shuffle of that size. */
  key(row: Row): string | number | bigint;
}

/**
 * Collective. Sends each row to the rank of its key, and yields the rows that come here, in
 * batches. Leaving the loop early discards the rest, and waits until all rows have been sent.
 */
export function shuffle<Row>(
  context: Context,
  rows: Iterable<Row> | AsyncIterable<Row>,
  options: ShuffleOptions<Row>,
): AsyncIterableIterator<Row[]> {
  const core = coreOf(context);
  const exchange = new Exchange(core);
  const sequence = core.collectives.next;
  try {
    if (!isAsyncIterable(rows) && typeof rows?.[Symbol.iterator] !== "function") {
      throw invalidArgument(`rows must be an Iterable or an AsyncIterable, not ${show(rows)}`);
    }
    checkOptions(OPTIONS.shuffle, options);
    if (typeof options?.key !== "function") {
      throw invalidArgument(`key must be a function of a row, not ${show(options?.key)}`);
    }
    const call = promised(exchange.call.start(options.signal, options.timeout, Form.Promised));
    if (!options.signal?.aborted) void new Router(exchange, options.key).run(rows);
    return new Batches(exchange, sequence, call);
  } catch (error) {
    exchange.call.hasFailedHere = true;
    return new Batches(exchange, sequence, core.collectives.refuse(Call.Shuffle, error));
  }
}
