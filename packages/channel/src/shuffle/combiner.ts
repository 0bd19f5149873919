/**
 * Merges a rank's rows of one key before they leave, as the combiner of MapReduce does. It holds
 * one row for each key, and gives up the oldest when they take too much memory.
 */
import { invalidArgument, isThenable } from "@rankwise/core/internal";
import { hashKey, rankOfHash } from "./hash.js";
import { type Key, textOfKey } from "./key.js";
import { ownString, RowCopier } from "./row-copier.js";

const MAX_HELD_BYTES = 32 * 2 ** 20;
const ENTRY_BYTES = 96;

interface Entry<Row> {
  readonly target: number;
  readonly keyBytes: number;
  row: Row;
  /** At most this: a merged row counts as its parts until it is measured. */
  rowBytes: number;
  isMeasured: boolean;
}

export class Combiner<Row> {
  private readonly byValue = new Map<Key, Entry<Row>>();
  /** For dates and lists, which a `Map` would tell apart by identity. */
  private readonly byText = new Map<Key, Entry<Row>>();
  private readonly copier = new RowCopier();
  private heldBytes = 0;
  /** Of the rows that were merged since the last measuring. */
  private mergedBytes = 0;

  constructor(
    private readonly key: (row: Row) => Key,
    private readonly combine: (earlier: Row, later: Row) => Row,
    private readonly size: number,
  ) {}

  /** Takes a copy of the row. Says whether there is room for more. */
  add(original: Row): boolean {
    const { key: keyOf, copier } = this;
    const key = keyOf(original);
    const isValue = typeof key !== "object" || key === null;
    // Hashing checks the key, so that it has a text.
    const hash = isValue ? undefined : hashKey(key);
    const name = isValue ? key : textOfKey(key);
    const entries = isValue ? this.byValue : this.byText;
    const row = copier.copy(original);
    const rowBytes = copier.byteLength;
    const entry = entries.get(name);
    if (entry === undefined) {
      const target = rankOfHash(hash ?? hashKey(key), this.size);
      const isText = typeof name === "string";
      const keyBytes = ENTRY_BYTES + (isText ? 2 * name.length : 0);
      const entry = { target, keyBytes, row, rowBytes, isMeasured: true };
      entries.set(isText ? ownString(name) : name, entry);
      this.heldBytes += keyBytes;
    } else {
      entry.row = this.merged(entry.row, row);
      entry.rowBytes += rowBytes;
      entry.isMeasured = false;
      this.mergedBytes += rowBytes;
    }
    this.heldBytes += rowBytes;
    if (this.heldBytes < MAX_HELD_BYTES) return true;
    // Measuring visits every entry, so it waits until it may find much.
    return this.mergedBytes > MAX_HELD_BYTES / 4 && this.measure() < MAX_HELD_BYTES;
  }

  /** Gives up rows until `send` returns false. Says whether none is left. */
  drain(send: (target: number, row: Row) => boolean): boolean {
    for (const entries of [this.byValue, this.byText]) {
      for (const [name, { target, row, keyBytes, rowBytes }] of entries) {
        entries.delete(name);
        this.heldBytes -= keyBytes + rowBytes;
        if (!send(target, row)) return false;
      }
    }
    return true;
  }

  private merged(earlier: Row, later: Row): Row {
    const { combine } = this;
    const row = combine(earlier, later);
    if (row === undefined && earlier !== undefined) {
      throw invalidArgument("combine must return the merged row, and it returned undefined");
    }
    if (isThenable(row)) throw invalidArgument("combine must return a row, not a promise");
    return row;
  }

  /** Sums shrink back to the size of one row, and lists do not. */
  private measure(): number {
    for (const entries of [this.byValue, this.byText]) {
      for (const entry of entries.values()) {
        if (entry.isMeasured) continue;
        this.copier.copy(entry.row);
        this.heldBytes += this.copier.byteLength - entry.rowBytes;
        entry.rowBytes = this.copier.byteLength;
        entry.isMeasured = true;
      }
    }
    this.mergedBytes = 0;
    return this.heldBytes;
  }
}
