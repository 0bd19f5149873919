/** The buffers that a channel has taken from its allocator and not yet handed over. */
import { types } from "node:util";
import type { Allocator } from "@rankwise/allocator";
import { invalidArgument, show } from "@rankwise/core/internal";

export class LandingBuffers {
  /** A source has one message landing at a time. */
  private readonly bySource = new Map<number, Uint8Array>();

  constructor(private readonly allocator: Allocator | undefined) {}

  allocate(source: number, byteLength: number): Uint8Array | undefined {
    if (this.allocator === undefined) return undefined;
    const buffer = this.allocator.allocate(byteLength);
    const isBytes = types.isUint8Array(buffer);
    if (isBytes) this.bySource.set(source, buffer);
    if (isBytes && buffer.length === byteLength) return buffer;
    throw invalidArgument(
      `the allocator must return a Uint8Array of exactly ${byteLength} bytes, not ` +
        (isBytes ? `one of ${buffer.length}` : show(buffer)),
    );
  }

  handOver(source: number): void {
    if (this.allocator !== undefined) this.bySource.delete(source);
  }

  releaseAll(): void {
    for (const buffer of this.bySource.values()) {
      try {
        this.allocator?.release?.(buffer);
      } catch {
        // The channel has failed already: that error is the one to report, and the rest go back.
      }
    }
    this.bySource.clear();
  }
}
