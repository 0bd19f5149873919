/**
 * Rows of any kind. Each key is taken once and travels with its row, since a copy of a row may
 * give another: it has lost its prototype.
 */
import type { Key } from "@rankwise/channel";
import { BatchWriter, readBatch } from "@rankwise/channel/internal";
import { invalidArgument, show } from "@rankwise/core/internal";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";
import { compareKeys, copyKey } from "./compare-keys.js";
import type { Run } from "./run.js";

const BATCH_BYTES = 2 ** 20;
/** Ends the batches for one rank. */
const NO_BATCH = new Uint8Array(0);

/** The indexes of the keys in order. V8's sort is stable, and merges the runs that it finds. */
function orderOf(keys: readonly Key[]): number[] {
  return keys.map((_, index) => index).sort((a, b) => compareKeys(keys[a], keys[b]));
}

export function keyOf<Row>(row: Row, key: ((row: Row) => Key) | undefined): Key {
  if (key !== undefined) return copyKey(key(row));
  if (typeof row !== "object" || row === null || Array.isArray(row) || row instanceof Date) {
    return copyKey(row);
  }
  throw invalidArgument(`rows such as ${show(row)} need a key: write sort(rows, { key })`);
}

export class ListRun<Row> implements Run<Row[]> {
  readonly kind: string;
  readonly length: number;
  readonly compare = compareKeys;
  private readonly order: number[];

  constructor(
    kind: string,
    private readonly rows: readonly Row[],
    private readonly keys: Key[],
    private readonly hasKey: boolean,
  ) {
    this.kind = `${kind} ${this.hasKey ? "and a" : "and no"} key`;
    this.length = rows.length;
    this.order = orderOf(this.keys);
  }

  keyAt(index: number): Key {
    return this.keys[this.order[index]];
  }

  *exchange(steps: Steps<unknown>, cuts: readonly number[]): Algorithm<Row[]> {
    const { rank, size } = steps;
    for (let step = 1; step < size; step++) {
      const to = (rank + step) % size;
      for (const batch of this.batches(cuts[to], cuts[to + 1])) steps.send(to, batch);
      steps.send(to, NO_BATCH);
    }
    const arrivals: Uint8Array[][] = [];
    arrivals[rank] = this.batches(cuts[rank], cuts[rank + 1]);
    for (let step = 1; step < size; step++) {
      const from = (rank + size - step) % size;
      arrivals[from] = [];
      for (;;) {
        const receipt = steps.receive(from);
        yield receipt;
        if (receipt.byteLength === 0) break;
        arrivals[from].push(receipt.array as Uint8Array);
      }
    }
    // Peers should not wait for their batches while this rank merges.
    yield;
    return this.merge(arrivals);
  }

  private batches(start: number, end: number): Uint8Array[] {
    const { keys, order, rows } = this;
    const writer = new BatchWriter();
    const batches: Uint8Array[] = [];
    for (let i = start; i < end; i++) {
      writer.add(keys[order[i]]);
      if (this.hasKey) writer.add(rows[order[i]]);
      if (writer.byteLength >= BATCH_BYTES || i === end - 1) batches.push(writer.take());
    }
    return batches;
  }

  private merge(arrivals: Uint8Array[][]): Row[] {
    const keys: Key[] = [];
    const rows = this.hasKey ? [] : (keys as Row[]);
    arrivals.forEach((batches, source) => {
      for (const batch of batches.splice(0)) {
        const values = readBatch(batch, source);
        for (let i = 0; i < values.length; i++) {
          keys.push(values[i] as Key);
          if (this.hasKey) rows.push(values[++i] as Row);
        }
      }
    });
    return orderOf(keys).map((index) => rows[index]);
  }
}
