/**
 * The all-to-all of record batches, in two rounds. First every rank tells every rank its columns and
 * the layout of what is to come, so that all find the same mismatch. Then each buffer is one message.
 */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";
import { type Data, type Schema, Struct, Table, tableFromIPC, tableToIPC } from "apache-arrow";
import { type Layout, putTogether, takeApart } from "./layout.js";
import { type ColumnSummary, checkSameColumns, resultSchema, summarize } from "./schemas.js";

export interface Outbound {
  schema: Schema;
  /** The key columns, which ranks must agree on. */
  by: string[];
  /** The batches for each rank. */
  parts: Data[][];
}

export interface Inbound {
  schema: Schema;
  /** The batches from each rank. */
  parts: Data[][];
}

interface Manifest {
  columns: ColumnSummary[];
  by: string;
  batches: Layout[];
  arrayCount: number;
}

function checkSameKeys(manifests: Manifest[]): void {
  const other = manifests.findIndex(({ by }) => by !== manifests[0].by);
  if (other < 0) return;
  throw new RankwiseError(
    "ERR_MISMATCH",
    `rank 0 shuffles by ${manifests[0].by}, but rank ${other} by ${manifests[other].by}: ` +
      "every rank must name the same columns, in the same order",
  );
}

/** A rank whose table has no columns gets them from the first rank that has some. */
function* shareSchema(
  steps: Steps<unknown>,
  own: Schema,
  all: ColumnSummary[][],
): Algorithm<Schema> {
  const donor = checkSameColumns(all, (rank) => `on rank ${rank}`);
  const recipients = all.flatMap((columns, rank) =>
    columns.length < all[donor].length ? rank : [],
  );
  if (steps.rank === donor) for (const to of recipients) steps.send(to, tableToIPC(new Table(own)));
  if (!recipients.includes(steps.rank)) return resultSchema(own, all);
  const receipt = steps.receive(donor);
  yield receipt;
  return resultSchema(tableFromIPC(receipt.array as Uint8Array).schema, all);
}

export function* exchange(steps: Steps<unknown>, outbound: Outbound): Algorithm<Inbound> {
  const { rank, size } = steps;
  const others = Array.from({ length: size - 1 }, (_, step) => (rank + 1 + step) % size);
  const columns = summarize(outbound.schema);
  const by = JSON.stringify(outbound.by);
  const arrays = outbound.parts.map((): TypedArray[] => []);
  const manifests = outbound.parts.map((part, to): Manifest => {
    const batches = part.map((batch) => takeApart(batch, arrays[to]));
    return { columns, by, batches, arrayCount: arrays[to].length };
  });

  for (const to of others) steps.send(to, manifests[to]);
  const receipts = others.map((from) => steps.receive(from));
  yield;
  for (const receipt of receipts) manifests[receipt.source] = receipt.value() as Manifest;
  const allColumns = manifests.map((manifest) => manifest.columns);
  const schema = yield* shareSchema(steps, outbound.schema, allColumns);
  checkSameKeys(manifests);

  for (const to of others) for (const array of arrays[to]) steps.send(to, array);
  const arriving = others.map((from) =>
    Array.from({ length: manifests[from].arrayCount }, () => steps.receive(from)),
  );
  yield;
  others.forEach((from, step) => {
    arrays[from] = arriving[step].map((receipt) => receipt.array);
  });
  const type = new Struct(schema.fields);
  const parts = manifests.map(({ batches }, from) =>
    batches.map((layout) => putTogether(type, layout, arrays[from])),
  );
  return { schema, parts };
}
