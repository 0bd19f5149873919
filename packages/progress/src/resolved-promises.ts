/**
 * Resolving a promise with an array searches its prototypes for `then`, which takes 50 ns. A loop's
 * results are mostly the same two arrays, so their promises are used again.
 */

export const RESOLVED: Promise<unknown> = Promise.resolve();

export class ResolvedPromises {
  private newer: unknown = undefined;
  private older: unknown = undefined;
  private ofNewer = RESOLVED;
  private ofOlder = RESOLVED;

  of<T>(value: T): Promise<T> {
    if (value === undefined) return RESOLVED as Promise<T>;
    if (!ArrayBuffer.isView(value)) return Promise.resolve(value);
    if (value === this.older) return this.ofOlder as Promise<T>;
    if (value !== this.newer) {
      this.older = this.newer;
      this.ofOlder = this.ofNewer;
      this.newer = value;
      this.ofNewer = Promise.resolve(value);
    }
    return this.ofNewer as Promise<T>;
  }

  /** Lets the arrays be collected. */
  clear(): void {
    this.newer = this.older = undefined;
    this.ofNewer = this.ofOlder = RESOLVED;
  }
}
