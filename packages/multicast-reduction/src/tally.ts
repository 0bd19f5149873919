/** Counts how many members stand at each step of a sequence, and knows where the last of them is. */
export class Tally {
  private readonly counts = new Map<number, number>();
  private knownLowest: number | undefined = Infinity;

  /** Infinity when nobody is counted. */
  get lowest(): number {
    if (this.knownLowest === undefined) {
      this.knownLowest = Infinity;
      for (const step of this.counts.keys()) this.knownLowest = Math.min(this.knownLowest, step);
    }
    return this.knownLowest;
  }

  /** `lowest`, were one member taken from each of `steps`. */
  lowestWithout(steps: readonly number[]): number {
    const taken = new Map<number, number>();
    for (const step of steps) taken.set(step, (taken.get(step) ?? 0) + 1);
    let lowest = Infinity;
    for (const [step, count] of this.counts) {
      if (count > (taken.get(step) ?? 0)) lowest = Math.min(lowest, step);
    }
    return lowest;
  }

  add(step: number, count = 1): void {
    if (count === 0) return;
    this.counts.set(step, (this.counts.get(step) ?? 0) + count);
    if (this.knownLowest !== undefined && step < this.knownLowest) this.knownLowest = step;
  }

  remove(step: number): void {
    const left = (this.counts.get(step) as number) - 1;
    if (left > 0) {
      this.counts.set(step, left);
      return;
    }
    this.counts.delete(step);
    if (step === this.knownLowest) this.knownLowest = undefined;
  }

  /** One member goes from `step` to the next. */
  advance(step: number): void {
    const wasLowest = step === this.knownLowest;
    this.add(step + 1);
    this.remove(step);
    if (wasLowest) this.knownLowest ??= step + 1;
  }
}
