/** How samples become the figures that are reported. */

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** From this many samples, the extremes only show interruptions. */
const MANY_SAMPLES = 20;

/** The least and greatest of a few values, or the quartiles of many. */
export function rangeOf(values: readonly number[]): { min: number; max: number } {
  const sorted = values.toSorted((a, b) => a - b);
  const dropped = sorted.length < MANY_SAMPLES ? 0 : Math.floor(sorted.length / 4);
  return { min: sorted[dropped], max: sorted[sorted.length - 1 - dropped] };
}

/**
 * Divides round by round. A machine's speed drifts within minutes, so only neighbours in time can
 * be compared: the ratio of two medians would mix rounds.
 */
export function pairedRatio(ours: readonly number[], theirs: readonly number[]): Spread {
  const ratios = ours.map((value, round) => value / theirs[round]);
  return { median: median(ratios), ...rangeOf(ratios) };
}

/**
 * Runs the programs in turn, reversing their order each round so that none always goes first.
 * Each gives a list of figures; the result is indexed by program, figure and round.
 */
export function alternate(rounds: number, programs: readonly (() => number[])[]): number[][][] {
  const samples = programs.map((): number[][] => []);
  const order = programs.map((_, index) => index);
  for (let round = 0; round < rounds; round++, order.reverse()) {
    for (const index of order) {
      for (const [figure, value] of programs[index]().entries()) {
        samples[index][figure] ??= [];
        samples[index][figure].push(value);
      }
    }
  }
  return samples;
}
