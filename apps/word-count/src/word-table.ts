/**
 * Counts words in typed arrays, outside the JavaScript heap. A `Map` ends at 2^24 entries, and
 * several of that size would fill the heap.
 */
import type { WordCount } from "./words.js";

const FIRST_CAPACITY = 1024;

function hashOf(word: string): number {
  let hash = 0x2f6b5d91;
  for (let i = 0; i < word.length; i++) {
    hash = Math.imul(hash ^ word.charCodeAt(i), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash;
}

function copyInto<T extends Uint16Array | Int32Array | Float64Array>(larger: T, array: T): T {
  larger.set(array);
  return larger;
}

export class WordTable {
  /** The number of distinct words. */
  size = 0;
  /** The sum of their counts. */
  total = 0;

  /** All words, end to end. Entry e lies from `starts[e]` up to `starts[e + 1]`. */
  private units = new Uint16Array(FIRST_CAPACITY);
  private starts = new Float64Array(FIRST_CAPACITY + 1);
  private hashes = new Int32Array(FIRST_CAPACITY);
  private counts = new Float64Array(FIRST_CAPACITY);
  /** Open addressing, at most half full. A slot holds an entry plus 1, or 0. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  add(word: string, count: number): void {
    if (this.size === this.counts.length) this.grow();
    const { slots } = this;
    const hash = hashOf(word);
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== 0 && !this.holds(slots[slot] - 1, word, hash)) slot = (slot + 1) & mask;
    if (slots[slot] === 0) slots[slot] = this.append(word, hash) + 1;
    this.counts[slots[slot] - 1] += count;
    this.total += count;
  }

  /** The most frequent words, with ties in the order of `<` on strings. */
  top(limit: number): WordCount[] {
    const compare = (a: number, b: number): number => this.compare(a, b);
    let best: number[] = [];
    let toBeat: number | undefined;
    for (let entry = 0; entry < this.size; entry++) {
      if (toBeat !== undefined && compare(entry, toBeat) > 0) continue;
      if (best.push(entry) < 2 * limit) continue;
      best = best.sort(compare).slice(0, limit);
      toBeat = best[limit - 1];
    }
    const decoder = new TextDecoder("utf-16le");
    return best
      .sort(compare)
      .slice(0, limit)
      .map((entry) => ({
        word: decoder.decode(this.units.subarray(this.starts[entry], this.starts[entry + 1])),
        count: this.counts[entry],
      }));
  }

  private holds(entry: number, word: string, hash: number): boolean {
    if (this.hashes[entry] !== hash) return false;
    const start = this.starts[entry];
    if (this.starts[entry + 1] - start !== word.length) return false;
    for (let i = 0; i < word.length; i++) {
      if (this.units[start + i] !== word.charCodeAt(i)) return false;
    }
    return true;
  }

  private append(word: string, hash: number): number {
    const start = this.starts[this.size];
    const end = start + word.length;
    if (end > this.units.length) this.units = copyInto(new Uint16Array(2 * end), this.units);
    for (let i = 0; i < word.length; i++) this.units[start + i] = word.charCodeAt(i);
    this.starts[this.size + 1] = end;
    this.hashes[this.size] = hash;
    return this.size++;
  }

  private grow(): void {
    const capacity = 2 * this.size;
    this.starts = copyInto(new Float64Array(capacity + 1), this.starts);
    this.hashes = copyInto(new Int32Array(capacity), this.hashes);
    this.counts = copyInto(new Float64Array(capacity), this.counts);
    this.slots = new Int32Array(2 * capacity);
    const mask = this.slots.length - 1;
    for (let entry = 0; entry < this.size; entry++) {
      let slot = this.hashes[entry] & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = entry + 1;
    }
  }

  private compare(a: number, b: number): number {
    const { counts, starts, units } = this;
    if (counts[a] !== counts[b]) return counts[b] - counts[a];
    let [i, j] = [starts[a], starts[b]];
    for (; i < starts[a + 1] && j < starts[b + 1]; i++, j++) {
      if (units[i] !== units[j]) return units[i] - units[j];
    }
    return starts[a + 1] - i - (starts[b + 1] - j);
  }
}
