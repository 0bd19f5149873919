/**
 * Finds the earliest entry that matches a source and a tag, either of which may be ANY on either
 * side. Short queues are scanned. A long one gets an index, so that a look-up never scans it.
 */
import { Queue } from "@rankwise/core/internal";

export const ANY = -1;
export const SCAN_LIMIT = 8;

export interface Matchable<T> {
  readonly source: number;
  readonly tag: number;
  previous: T | undefined;
  next: T | undefined;
  /** Its place in time, or -1 while it is in no queue. */
  order: number;
}

/** An entry as it was queued. Entries are reused, so it counts only while the two orders agree. */
interface Indexed<T> {
  readonly entry: T;
  readonly order: number;
}

const keyOf = (source: number, tag: number): number => (source + 1) * 2 ** 32 + tag + 1;

/** The patterns that a message with this source and tag matches. */
function patternsOf(source: number, tag: number): number[] {
  return [keyOf(source, tag), keyOf(source, ANY), keyOf(ANY, tag), keyOf(ANY, ANY)];
}

export class MatchQueue<T extends Matchable<T>> {
  length = 0;
  private first: T | undefined = undefined;
  private last: T | undefined = undefined;
  private pushed = 0;
  private index: Map<number, Queue<Indexed<T>>> | undefined = undefined;
  /** Removed entries that the index may still hold. */
  private stale = 0;

  /** A queue holds either patterns, and is asked about messages, or the other way round. */
  constructor(private readonly holdsPatterns: boolean) {}

  push(entry: T): void {
    entry.order = this.pushed++;
    entry.previous = this.last;
    if (this.last === undefined) this.first = entry;
    else this.last.next = entry;
    this.last = entry;
    this.length++;
    if (this.index !== undefined) this.addToIndex(this.index, entry);
  }

  find(source: number, tag: number): T | undefined {
    let entry = this.first;
    for (let looked = 0; entry !== undefined && looked < SCAN_LIMIT; looked++) {
      if (
        (entry.source === source || entry.source === ANY || source === ANY) &&
        (entry.tag === tag || entry.tag === ANY || tag === ANY)
      ) {
        return entry;
      }
      entry = entry.next;
    }
    return entry === undefined ? undefined : this.lookUp(source, tag);
  }

  /** Returns whether the entry was queued. */
  remove(entry: T): boolean {
    if (entry.order < 0) return false;
    const { previous, next } = entry;
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.last = previous;
    else next.previous = previous;
    entry.previous = entry.next = undefined;
    entry.order = -1;
    if (--this.length === 0) this.pushed = 0;
    if (this.index !== undefined && ++this.stale > this.length) this.index = undefined;
    return true;
  }

  toArray(): T[] {
    const entries: T[] = [];
    for (let entry = this.first; entry !== undefined; entry = entry.next) entries.push(entry);
    return entries;
  }

  /** Empties the queue, and returns what it held. */
  clear(): T[] {
    const entries = this.toArray();
    for (const entry of entries) this.remove(entry);
    return entries;
  }

  private lookUp(source: number, tag: number): T | undefined {
    const index = this.index ?? this.buildIndex();
    let earliest: T | undefined;
    for (const key of this.holdsPatterns ? patternsOf(source, tag) : [keyOf(source, tag)]) {
      const bucket = index.get(key);
      if (bucket === undefined) continue;
      for (
        let head = bucket.peek();
        head && head.order !== head.entry.order;
        head = bucket.peek()
      ) {
        bucket.shift();
      }
      const entry = bucket.peek()?.entry;
      if (entry && (earliest === undefined || entry.order < earliest.order)) earliest = entry;
    }
    return earliest;
  }

  private buildIndex(): Map<number, Queue<Indexed<T>>> {
    const index = new Map<number, Queue<Indexed<T>>>();
    for (const entry of this.toArray()) this.addToIndex(index, entry);
    this.index = index;
    this.stale = 0;
    return index;
  }

  private addToIndex(index: Map<number, Queue<Indexed<T>>>, entry: T): void {
    const { source, tag } = entry;
    for (const key of this.holdsPatterns ? [keyOf(source, tag)] : patternsOf(source, tag)) {
      let bucket = index.get(key);
      if (bucket === undefined) {
        bucket = new Queue();
        index.set(key, bucket);
      }
      bucket.push({ entry, order: entry.order });
    }
  }
}
