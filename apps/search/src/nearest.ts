/** Exact nearest neighbours by a full scan. Lists are sorted by distance, and then by id. */

export interface Neighbor {
  /** The vector's row, from 0. */
  id: number;
  /** The square of the Euclidean distance. */
  squared: number;
}

export interface Query {
  vector: Float64Array;
  k: number;
}

/** Vectors end to end. The first has the id `firstId`. */
export interface Rows {
  data: Float32Array | Float64Array;
  firstId: number;
}

/** Takes `rows` into `best`, whose ids must all be lower than theirs. */
export function scan({ data, firstId }: Rows, { vector, k }: Query, best: Neighbor[]): void {
  let bound = best[k - 1]?.squared ?? Infinity;
  for (let at = 0, id = firstId; at < data.length; id++) {
    let squared = 0;
    for (let axis = 0; axis < vector.length; axis++) {
      const difference = data[at++] - vector[axis];
      squared += difference * difference;
    }
    if (squared >= bound) continue;
    let place = Math.min(best.length, k - 1);
    for (; place > 0 && best[place - 1].squared > squared; place--) best[place] = best[place - 1];
    best[place] = { id, squared };
    bound = best[k - 1]?.squared ?? Infinity;
  }
}

export function merge(left: Neighbor[], right: Neighbor[], k: number): Neighbor[] {
  return [...left, ...right].sort((a, b) => a.squared - b.squared || a.id - b.id).slice(0, k);
}
