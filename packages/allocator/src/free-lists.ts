/**
 * Free blocks by size class, after Masmano and others' two-level segregated fit: each power of two
 * is cut into 16 classes, and two levels of bitmaps find the next class that has a block.
 */
import type { Block } from "./block.js";

const CLASS_BITS = 4;
const CLASSES_PER_ROW = 1 << CLASS_BITS;
/** Enough for blocks of 2^26 units, which is 4 GiB. */
const ROWS = 24;

function classOf(units: number): number {
  if (units < CLASSES_PER_ROW) return units;
  const shift = 31 - Math.clz32(units) - CLASS_BITS;
  return (shift << CLASS_BITS) + (units >> shift);
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class FreeLists {
  private readonly heads = new Array<Block | undefined>(ROWS * CLASSES_PER_ROW).fill(undefined);
  private readonly classBits = new Int32Array(ROWS);
  private rowBits = 0;

  add(block: Block): void {
    const sizeClass = classOf(block.units);
    const head = this.heads[sizeClass];
    block.previousFree = undefined;
    block.nextFree = head;
    if (head) head.previousFree = block;
    this.heads[sizeClass] = block;
    this.classBits[sizeClass >> CLASS_BITS] |= 1 << (sizeClass % CLASSES_PER_ROW);
    this.rowBits |= 1 << (sizeClass >> CLASS_BITS);
  }

  remove(block: Block): void {
    const { previousFree, nextFree } = block;
    block.previousFree = block.nextFree = undefined;
    if (nextFree) nextFree.previousFree = previousFree;
    if (previousFree) {
      previousFree.nextFree = nextFree;
      return;
    }
    const sizeClass = classOf(block.units);
    this.heads[sizeClass] = nextFree;
    if (nextFree) return;
    const row = sizeClass >> CLASS_BITS;
    this.classBits[row] &= ~(1 << (sizeClass % CLASSES_PER_ROW));
    if (this.classBits[row] === 0) this.rowBits &= ~(1 << row);
  }

  /** A block of at least `units`, whenever there is one. */
  find(units: number): Block | undefined {
    const sizeClass = classOf(units);
    let block = this.heads[sizeClass];
    if (block && block.units >= units) return block;
    const larger = this.firstFrom(sizeClass + 1);
    if (larger) return larger;
    // The only search that is not constant in time. It runs when all that is left is a new arena.
    while (block && block.units < units) block = block.nextFree;
    return block;
  }

  private firstFrom(sizeClass: number): Block | undefined {
    let row = sizeClass >> CLASS_BITS;
    let classes = this.classBits[row] & (-1 << (sizeClass % CLASSES_PER_ROW));
    if (classes === 0) {
      const rows = this.rowBits & (-2 << row);
      if (rows === 0) return undefined;
      row = lowestBit(rows);
      classes = this.classBits[row];
    }
    return this.heads[(row << CLASS_BITS) + lowestBit(classes)];
  }
}
