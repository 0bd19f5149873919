/** Regroups rows by key: a router reads and sends them while the consumer takes what arrives. */
import type { WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, coreOf, Form, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { Batches } from "./batches.js";
import { Combiner } from "./combiner.js";
import { Exchange } from "./exchange.js";
import { hashKey, rankOfHash } from "./hash.js";
import type { Key } from "./key.js";
import { isAsyncIterable, Router } from "./router.js";

/** Sends each row to the rank of its key. `signal` and `timeout` cover the whole shuffle. */
export interface ShuffleOptions<Row> extends WaitOptions {
  /** Equal keys go to one rank, the same in every shuffle of that size. */
  key(row: Row): Key;
  /**
   * May merge two rows of one key before they leave, so the receiver must still merge what comes.
   * It gets copies, the earlier first, and may change and return either.
   */
  combine?(earlier: Row, later: Row): Row;
}

/** Sends each row to a rank that you name. `signal` and `timeout` cover the whole shuffle. */
export interface ShuffleToOptions<Row> extends WaitOptions {
  to(row: Row): number;
}

function checkFunction<F>(name: string, value: F | undefined, takes = "a row"): F {
  if (typeof value === "function") return value;
  throw invalidArgument(`${name} must be a function of ${takes}, not ${show(value)}`);
}

function routingOf<Row>(
  core: ContextCore,
  options: Partial<ShuffleOptions<Row> & ShuffleToOptions<Row>> = {},
): ((row: Row) => number) | Combiner<Row> {
  const { size } = core;
  if (options.to !== undefined) {
    if (options.key !== undefined || options.combine !== undefined) {
      throw invalidArgument("to names each row's rank, so it goes with neither key nor combine");
    }
    const to = checkFunction("to", options.to);
    return (row) => core.checkRank("the result of to", to(row));
  }
  const key = checkFunction("key", options.key);
  if (options.combine === undefined) return (row) => rankOfHash(hashKey(key(row)), size);
  return new Combiner(key, checkFunction("combine", options.combine, "two rows"), size);
}

/**
 * Collective. Sends each row to the rank of its `key`, or to the one that `to` names, and yields
 * the rows that come here, in batches. Leaving the loop early discards the rest, and waits until
 * all rows have been sent.
 */
export function shuffle<Row>(
  context: Context,
  rows: Iterable<Row> | AsyncIterable<Row>,
  options: ShuffleOptions<Row> | ShuffleToOptions<Row>,
): AsyncIterableIterator<Row[]> {
  const core = coreOf(context);
  const exchange = new Exchange(core);
  const sequence = core.collectives.next;
  try {
    if (!isAsyncIterable(rows) && typeof rows?.[Symbol.iterator] !== "function") {
      throw invalidArgument(`rows must be an Iterable or an AsyncIterable, not ${show(rows)}`);
    }
    checkOptions(OPTIONS.shuffle, options);
    const routing = routingOf(core, options);
    const call = promised(exchange.call.start(options.signal, options.timeout, Form.Promised));
    if (!options.signal?.aborted) void new Router(exchange, routing).run(rows);
    return new Batches(exchange, sequence, call);
  } catch (error) {
    exchange.call.hasFailedHere = true;
    return new Batches(exchange, sequence, core.collectives.refuse(Call.Shuffle, error));
  }
}
