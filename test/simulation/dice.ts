import { seededRandom } from "../../packages/transport/src/testing/random.js";

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** Every choice that a program is made of. */
export class Dice {
  readonly fraction: () => number;

  constructor(seed: number) {
    this.fraction = seededRandom(seed);
  }

  /** From 0 up to, not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** As `below`, with every order of magnitude as likely as any other. */
  magnitude(limit: number): number {
    return Math.floor((limit + 1) ** this.fraction()) - 1;
  }

  chance(odds: number): boolean {
    return this.fraction() < odds;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)];
  }

  /** Two different ranks. */
  pair(size: number): [number, number] {
    const first = this.below(size);
    return [first, (first + 1 + this.below(size - 1)) % size];
  }
}
