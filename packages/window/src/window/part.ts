/**
 * One rank's elements of a window, in memory that this rank can reach. Arguments are checked already.
 * Updates take no lock, so a rank that stops or dies in the middle of one holds nobody up.
 */
import type { TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS, overlaps } from "@rankwise/core/internal";
import type { Kernel } from "@rankwise/kernels/internal";
import { copyCarrier } from "@rankwise/messaging/internal";
import { copyBytes, noteLongCopy, rawMemory } from "@rankwise/system/internal";
import { bitsOf, type Element, hasAtomics, Scratch } from "./elements.js";

/** Up to this many elements, two loops beat any call. */
const LOOP_LENGTH = 16;
/** Past this, `set` is slower on shared memory than a call of libc. */
const SET_MAX_BYTES = 512;
const IS_ORDERED = process.arch === "x64";
const unshared = new Int32Array(new SharedArrayBuffer(4));

/** No access before this is seen after one that follows it. */
function orderMemory(): void {
  Atomics.exchange(unshared, 0, 0);
}

/** False at a NaN, whose bits an engine may change on the way through a variable. */
function copyFew(
  target: TypedArray,
  targetStart: number,
  source: TypedArray,
  sourceStart: number,
  length: number,
): boolean {
  for (let i = 0; i < length; i++) {
    const value = source[sourceStart + i];
    if (Number.isNaN(value)) return false;
    target[targetStart + i] = value;
  }
  return true;
}

// `Atomics` has an overload for numbers and one for bigints. These arrays are typed as the first, and may be either.
export class Part {
  private readonly shift: number;
  private readonly bits: Int32Array;
  private readonly hasAtomics: boolean;
  private readonly raw = rawMemory();
  /** Of `data`. Looking it up and checking it would double the cost of a short copy. */
  private readonly address: number;

  /** Unless `isShared`, only this thread touches `data`. */
  constructor(
    readonly data: TypedArray,
    private readonly type: number,
    private readonly isShared: boolean,
    private readonly scratch: Scratch,
  ) {
    this.shift = ELEMENT_SHIFTS[type];
    this.bits = bitsOf(data);
    this.hasAtomics = hasAtomics(type);
    this.address = this.raw?.addressOf(data) ?? 0;
  }

  put(array: TypedArray, offset: number): void {
    if (array.length !== 1 || !copyFew(this.data, offset, array, 0, 1)) this.putMany(array, offset);
    orderMemory();
  }

  /** Fills all of `into`. */
  get(into: TypedArray, offset: number): void {
    if (into.length !== 1 || !copyFew(into, 0, this.data, offset, 1)) this.getMany(into, offset);
    if (!IS_ORDERED) orderMemory();
  }

  accumulate(array: TypedArray, kernel: Kernel, offset: number): void {
    const { data } = this;
    const { length } = array;
    const operands = overlaps(array, data) ? copyCarrier(this.type, array) : array;
    if (!this.isShared) {
      kernel(data, offset, data, offset, operands, 0, length);
      return;
    }
    for (let start = 0; start < length; start += Scratch.LENGTH) {
      const count = Math.min(Scratch.LENGTH, length - start);
      this.accumulateRun(operands, start, kernel, offset + start, count);
    }
  }

  fetchAdd(value: Element, index: number): Element {
    if (this.hasAtomics) return Atomics.add(this.data as Int32Array, index, value as number);
    const { next, nextBits } = this.scratch;
    // Rounded to the window's type, as it is when it travels.
    next[1] = value;
    // A stale or torn guess only fails the exchange.
    for (let seen = this.bits[index]; ; ) {
      nextBits[0] = seen;
      const old = next[0] as number;
      next[0] = old + (next[1] as number);
      const found = Atomics.compareExchange(this.bits, index, seen, nextBits[0]);
      if (found === seen) return old;
      seen = found;
    }
  }

  compareExchange(expected: Element, value: Element, index: number): Element {
    const { data, bits } = this;
    if (this.hasAtomics)
      return Atomics.compareExchange(
        data as Int32Array,
        index,
        expected as number,
        value as number,
      );
    const { old, oldBits, next, nextBits } = this.scratch;
    next[0] = value;
    next[1] = expected;
    for (let seen = Atomics.load(bits, index); ; ) {
      oldBits[0] = seen;
      if (old[0] !== next[1] && !Object.is(old[0], next[1])) return old[0];
      const found = Atomics.compareExchange(bits, index, seen, nextBits[0]);
      if (found === seen) return old[0];
      seen = found;
    }
  }

  private putMany(array: TypedArray, offset: number): void {
    const { data, raw, shift } = this;
    const { length } = array;
    const byteLength = length * (1 << shift);
    if (byteLength <= SET_MAX_BYTES) {
      if (length > 0) (data as Int32Array).set(array as Int32Array, offset);
    } else if (raw !== undefined && offset + length <= data.length) {
      const target = this.address + offset * (1 << shift);
      noteLongCopy(target, byteLength);
      raw.move(target, raw.addressOf(array), byteLength);
    } else {
      copyBytes(data, offset * (1 << shift), array, 0, byteLength);
    }
  }

  private getMany(into: TypedArray, offset: number): void {
    const { data, raw, shift } = this;
    const { length } = into;
    const byteLength = length * (1 << shift);
    // By way of a third array, since `into` may be a view of the window.
    const { next } = this.scratch;
    if (length <= LOOP_LENGTH && copyFew(next, 0, data, offset, length)) {
      copyFew(into, 0, next, 0, length);
    } else if (raw !== undefined && offset + length <= data.length) {
      const target = raw.addressOf(into);
      noteLongCopy(target, byteLength);
      raw.move(target, this.address + offset * (1 << shift), byteLength);
    } else {
      copyBytes(into, 0, data, offset * (1 << shift), byteLength);
    }
  }

  /** Combines a copy of the elements, and swaps each result in. One that has changed is done again. */
  private accumulateRun(
    operands: TypedArray,
    start: number,
    kernel: Kernel,
    offset: number,
    count: number,
  ): void {
    const { bits } = this;
    const { old, oldBits, next, nextBits } = this.scratch;
    if (count > LOOP_LENGTH || !copyFew(old, 0, this.data, offset, count))
      this.get(count === old.length ? old : old.subarray(0, count), offset);
    kernel(next, 0, old, 0, operands, start, count);
    for (let i = 0; i < count; i++) {
      for (let seen = oldBits[i]; ; ) {
        const found = Atomics.compareExchange(bits, offset + i, seen, nextBits[i]);
        if (found === seen) break;
        seen = oldBits[i] = found;
        kernel(next, i, old, i, operands, start + i, 1);
      }
    }
  }
}
