import type { Key } from "@rankwise/channel";
import type { Algorithm, Steps } from "@rankwise/messaging/internal";

/** One rank's rows, in order. */
export interface Run<Result> {
  /** What the rank passed, in words. All ranks must have the same. */
  readonly kind: string;
  readonly length: number;
  keyAt(index: number): Key;
  compare(a: Key, b: Key): number;
  /** Sends rank r the rows from `cuts[r]` up to `cuts[r + 1]`, and merges those that come. */
  exchange(steps: Steps<unknown>, cuts: readonly number[]): Algorithm<Result>;
}
