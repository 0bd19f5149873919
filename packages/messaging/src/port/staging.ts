/**
 * Holds short payloads from their frames until the user's allocator may be asked for their arrays.
 * A new array for each made a stream of 16 KiB messages three times as slow.
 */
const FIRST_BYTES = 64 * 1024;
const MAX_BYTES = 2 ** 20;

export class Staging {
  private slab = new Uint8Array(0);
  private usedBytes = 0;
  private viewCount = 0;

  /** Undefined when it is full. Each view is given back with `release`. */
  reserve(byteLength: number): Uint8Array | undefined {
    if (this.usedBytes + byteLength > this.slab.length) {
      const slabBytes = Math.max(FIRST_BYTES, 2 * this.slab.length);
      if (slabBytes > MAX_BYTES || byteLength > slabBytes) return undefined;
      this.slab = new Uint8Array(slabBytes);
      this.usedBytes = 0;
    }
    const start = this.usedBytes;
    // Misaligned copies from shared memory are far slower.
    this.usedBytes += (byteLength + 63) & ~63;
    this.viewCount++;
    return this.slab.subarray(start, start + byteLength);
  }

  release(): void {
    if (--this.viewCount === 0) this.usedBytes = 0;
  }
}
