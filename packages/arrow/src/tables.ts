/** The two collective calls on tables. Both copy what they send at the call. */

import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type Algorithm, coreOf, NO_ROOT, Steps } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { type Data, RecordBatch, type Schema, Struct, Table, type TypeMap } from "apache-arrow";
import { exchange, type Inbound, type Outbound } from "./exchange.js";
import { gather } from "./gather.js";
import { checkKeyNames, partition } from "./partition.js";
import { checkSameColumns, resultSchema, summarize } from "./schemas.js";
import { everyRow, type Selection } from "./selection.js";

/** How the rows of a table find their rank. */
export interface ShuffleTableOptions extends WaitOptions {
  /** The key: a column's name, or a list of them. */
  by: string | readonly string[];
}

/** One batch, or more where one would overflow its offsets or a dictionary's indices. */
function gatherBatches(schema: Schema, all: Selection[]): Data[] {
  const selections = all.filter(({ rows }) => rows.length > 0);
  if (selections.length === 0) return [];
  try {
    return [gather(new Struct(schema.fields), selections)];
  } catch (error) {
    if (!(error instanceof RankwiseError) || selections.length === 1) throw error;
    const half = selections.length >> 1;
    const halves = [selections.slice(0, half), selections.slice(half)];
    return halves.flatMap((some) => gatherBatches(schema, some));
  }
}

function tableOf<T extends TypeMap>(schema: Schema, batches: Data[]): Table<T> {
  // Much of Arrow expects a batch, even of no rows.
  const some = batches.length > 0 ? batches : [gather(new Struct(schema.fields), [])];
  return new Table(
    schema,
    some.map((data) => new RecordBatch(schema, data as Data<Struct>)),
  );
}

function checkTable(name: string, table: unknown): void {
  if (!(table instanceof Table)) {
    throw invalidArgument(`${name} must be a Table of apache-arrow, not ${show(table)}`);
  }
  // Arrow's `instanceof` admits another copy's tables, but its visitors do not know that copy's types.
  if (Object.prototype.isPrototypeOf.call(Table.prototype, table)) return;
  throw invalidArgument(
    `${name} is of another copy of apache-arrow: install one version, and load it and this package ` +
      "the same way, both with import or both with require",
  );
}

function* follow<T>(
  steps: Steps<T>,
  outbound: Outbound,
  finish: (got: Inbound) => T,
): Algorithm<T> {
  return finish(yield* exchange(steps as Steps<unknown>, outbound));
}

function run<T>(
  context: Context,
  call: number,
  options: WaitOptions | undefined,
  prepare: () => Outbound,
  finish: (inbound: Inbound) => T,
): Promise<T> {
  try {
    const core = coreOf(context);
    try {
      const steps = new Steps<T>(core, call, NO_ROOT, 0);
      return steps.follow(follow(steps, prepare(), finish), options);
    } catch (error) {
      return core.collectives.refuse(call, error);
    }
  } catch (error) {
    return Promise.reject(error);
  }
}

/**
 * Collective. Gives this rank the rows whose key belongs to it, by source rank and then in their
 * source's order. A single key column sends a row where `shuffle` would. Null keys meet too.
 */
export function shuffleTable<T extends TypeMap>(
  context: Context,
  table: Table<T>,
  options: ShuffleTableOptions,
): Promise<Table<T>> {
  const prepare = (): Outbound => {
    checkTable("table", table);
    checkOptions(OPTIONS.shuffleTable, options);
    const { schema } = table;
    const by = checkKeyNames(options?.by);
    const parts = partition(table, by, context.size).map((part) => gatherBatches(schema, part));
    return { schema, by, parts };
  };
  return run(context, Call.ShuffleTable, options, prepare, ({ schema, parts }) => {
    const batches = parts.flat();
    // Arrow's file format, and `memoize`, need one dictionary for all of a column.
    const needsMerging = schema.dictionaries.size > 0 && batches.length > 1;
    return tableOf(schema, needsMerging ? gatherBatches(schema, batches.map(everyRow)) : batches);
  });
}

/** Collective. `tables[r]` goes to rank r, and `result[r]` came from rank r. */
export function allToAllTables<T extends TypeMap>(
  context: Context,
  tables: readonly Table<T>[],
  options?: WaitOptions,
): Promise<Table<T>[]> {
  const prepare = (): Outbound => {
    checkOptions(OPTIONS.allToAllTables, options);
    if (!Array.isArray(tables) || tables.length !== context.size) {
      const given = Array.isArray(tables) ? tables.length : show(tables);
      throw invalidArgument(`tables must list ${context.size}, one for each rank, not ${given}`);
    }
    for (let to = 0; to < tables.length; to++) checkTable(`tables[${to}]`, tables[to]);
    const columns = tables.map((table) => summarize(table.schema));
    const first = checkSameColumns(columns, (to) => `in tables[${to}]`);
    const schema = resultSchema(tables[first].schema, columns);
    const parts = tables.map((table) => gatherBatches(schema, table.data.map(everyRow)));
    return { schema, by: [], parts };
  };
  return run(context, Call.AllToAllTables, options, prepare, ({ schema, parts }) =>
    parts.map((batches) => tableOf(schema, batches)),
  );
}
