/** Brute-force geometry, and the grids that scenarios go through. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import type { GridContext } from "@rankwise/collectives";
import { cartesian } from "./calls.js";

const SHAPES = [[], [2], [3], [1, 1], [2, 1], [1, 3], [2, 2], [3, 2], [1, 1, 4], [2, 2, 2]];

/** Every index of an array of this shape, in row-major order. */
export function allCoords(shape: readonly number[]): number[][] {
  return shape.reduce<number[][]>(
    (prefixes, length) => prefixes.flatMap((p) => Array.from({ length }, (_, i) => [...p, i])),
    [[]],
  );
}

/** Undefined past an open edge. */
export function wrapInto(coords: number[], shape: number[], periods: boolean[]) {
  const wrapped = coords.map((c, d) => (periods[d] ? (c + 9 * shape[d]) % shape[d] : c));
  return wrapped.every((c, d) => c >= 0 && c < shape[d]) ? wrapped : undefined;
}

export async function wholeGrid(context: Context, dims: number[], periods?: boolean[]) {
  const grid = await cartesian(context, { dims, periods });
  assert.ok(grid);
  return grid;
}

/** Visits each shape that fits: open, periodic, and periodic in its first dimension alone. */
export async function eachGrid(
  context: Context,
  visit: (grid: GridContext, dims: number[], periods: boolean[]) => Promise<void>,
) {
  for (const dims of SHAPES) {
    const cells = allCoords(dims).length;
    if (cells > context.size) continue;
    for (const wrapping of new Set([0, 1, Math.max(1, dims.length)])) {
      const periods = dims.map((_, d) => d < wrapping);
      const grid = await cartesian(context, { dims, periods });
      assert.equal(grid === null, context.rank >= cells);
      if (grid) await visit(grid, dims, periods);
    }
  }
}
