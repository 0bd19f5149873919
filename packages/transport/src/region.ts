import type { TypedArray } from "@rankwise/core";
import { ARRAY_CONSTRUCTORS, ELEMENT_SHIFTS, ElementType } from "@rankwise/core/internal";
import { copyBytes, rawMemory } from "@rankwise/system/internal";

/** Up to here a loop or `set` beats an FFI call, and leaves no boxed address behind. */
const SHORT_BYTES = 256;
/** Without FFI, `set` serves up to here, although it moves shared memory a word at a time. */
const SET_MAX_BYTES = 4096;

/** Memory that holds frames, with the views that move payloads in and out without garbage. */
export class Region {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** @internal All of it, by element type. */
  readonly arrays: readonly TypedArray[];
  private readonly doubles: Float64Array;
  private readonly words: Int32Array;
  private address = 0;

  /** The buffer's length is a multiple of 8, below 2 GiB. */
  constructor(buffer: ArrayBufferLike) {
    this.arrays = ARRAY_CONSTRUCTORS.map((type) => new type(buffer));
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.doubles = new Float64Array(buffer);
    this.words = new Int32Array(buffer);
  }

  /** @internal Copies all of `array`, whose element type is `type`, to `at`, a multiple of 8. */
  write(at: number, array: TypedArray, type: number, byteLength: number): void {
    if (byteLength === 8 && type === ElementType.Float64) {
      const value = (array as Float64Array)[0];
      this.doubles[at >> 3] = value;
      // An engine may change a NaN's bits on the way through a variable.
      if (!Number.isNaN(value)) return;
    }
    if (byteLength > SHORT_BYTES) this.writeLong(at, array, type, byteLength);
    else if (byteLength > 0)
      (this.arrays[type] as Float64Array).set(array as Float64Array, at >> ELEMENT_SHIFTS[type]);
  }

  /** @internal Fills the start of `into`, whose element type is `type` and which is long enough. */
  read(at: number, into: TypedArray, type: number, byteLength: number): void {
    const isRead =
      byteLength <= SHORT_BYTES &&
      (type === ElementType.Float64
        ? this.readDoubles(at >> 3, into as Float64Array, byteLength >> 3)
        : this.readIntegers(at, into, type, byteLength));
    if (!isRead) this.readLong(at, into, type, byteLength);
  }

  private writeLong(at: number, array: TypedArray, type: number, byteLength: number): void {
    const raw = rawMemory();
    if (raw !== undefined) {
      this.address ||= raw.addressOf(this.bytes);
      raw.write(this.address + at, array, byteLength);
    } else if (byteLength <= SET_MAX_BYTES) {
      (this.arrays[type] as Float64Array).set(array as Float64Array, at >> ELEMENT_SHIFTS[type]);
    } else {
      copyBytes(this.bytes, at, array, 0, byteLength);
    }
  }

  private readLong(at: number, into: TypedArray, type: number, byteLength: number): void {
    const raw = byteLength > SHORT_BYTES ? rawMemory() : undefined;
    if (raw !== undefined) {
      this.address ||= raw.addressOf(this.bytes);
      raw.read(into, this.address + at, byteLength);
    } else if (byteLength <= SET_MAX_BYTES) {
      const shift = ELEMENT_SHIFTS[type];
      const source = this.arrays[type].subarray(at >> shift, (at + byteLength) >> shift);
      (into as Float64Array).set(source as Float64Array);
    } else {
      copyBytes(into, 0, this.bytes, at, byteLength);
    }
  }

  /** False if there is a NaN, whose bits an engine may change on the way through a variable. */
  private readDoubles(start: number, into: Float64Array, count: number): boolean {
    const { doubles } = this;
    for (let i = 0; i < count; i++) {
      const value = doubles[start + i];
      if (Number.isNaN(value)) return false;
      into[i] = value;
    }
    return true;
  }

  /** One loop for each common type, so that each stays monomorphic. */
  private readIntegers(at: number, into: TypedArray, type: number, byteLength: number): boolean {
    const count = byteLength >> ELEMENT_SHIFTS[type];
    if (type === ElementType.Int32 || type === ElementType.Uint32) {
      for (let i = 0; i < count; i++) into[i] = this.words[(at >> 2) + i];
    } else if (ELEMENT_SHIFTS[type] === 0 && type !== ElementType.Uint8Clamped) {
      for (let i = 0; i < count; i++) into[i] = this.bytes[at + i];
    } else {
      return false;
    }
    return true;
  }
}
