import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CartParms, evenRange, gridCoords, gridRank, gridShift } from "../src/index.js";
import { neighborSlots, resolveGrid, subGrid } from "../src/internal.js";
import { expectInvalid, indices, masks, upTo } from "./support.js";

const DIMS = [[], [5], [1, 1], [2, 1], [2, 2], [1, 1, 4], [2, 3, 4]];

describe.each(DIMS.map((dims) => ({ dims })))("$dims, open and periodic", ({ dims }) => {
  const cells = indices(dims);
  const cases = masks(dims.length).flatMap((periods) =>
    cells.map((coords, rank) => ({ grid: { dims, periods }, coords, rank })),
  );

  test("ranks are row-major, both ways", () => {
    for (const { grid, coords, rank } of cases) {
      expect(gridCoords(grid, rank)).toEqual(coords);
      expect(gridRank(grid, coords)).toBe(rank);
      const far = coords.map((coord, d) => (grid.periods[d] ? coord - 1e12 * dims[d] : coord));
      expect(gridRank(grid, far)).toBe(rank);
    }
  });

  test("a shift ends where single steps do", () => {
    for (const { grid, coords, rank } of cases) {
      for (const d of upTo(dims.length)) {
        const walk = (by: number) => {
          let at = coords[d] + by;
          while (grid.periods[d] && at < 0) at += dims[d];
          while (grid.periods[d] && at >= dims[d]) at -= dims[d];
          const found = cells.findIndex((cell) => `${cell}` === `${coords.with(d, at)}`);
          return found < 0 ? null : found;
        };
        for (const by of [-7, -1, 0, 1, 2]) {
          expect(gridShift(grid, rank, d, by)).toEqual({ from: walk(-by), to: walk(by) });
        }
        expect(neighborSlots(grid, rank).slice(2 * d, 2 * d + 2)).toEqual([walk(-1), walk(1)]);
      }
    }
  });

  test("every sub mask keeps order and periods", () => {
    for (const { grid, coords, rank } of cases) {
      for (const keep of masks(dims.length)) {
        const members = upTo(cells.length).filter((other) =>
          cells[other].every((coord, d) => keep[d] || coord === coords[d]),
        );
        expect(subGrid(grid, rank, keep)).toEqual({
          dims: dims.filter((_, d) => keep[d]),
          periods: grid.periods.filter((_, d) => keep[d]),
          size: members.length,
          members,
          rank: members.filter((other) => other < rank).length,
        });
      }
    }
  });
});

test("known places", () => {
  expect(gridRank({ dims: [2, 3, 4] }, [1, 0, 2])).toBe(14);
  // 2^53 - 1 leaves 3 when divided by 7.
  expect(gridShift({ dims: [7], periods: [true] }, 6, 0, 2 ** 53 - 1)).toEqual({ from: 3, to: 2 });
});

test("a grid is fitted to the ranks", () => {
  expect(resolveGrid({ dims: [0, 0] }, 6)).toEqual({
    dims: [3, 2],
    periods: [false, false],
    size: 6,
  });
  expect(resolveGrid({ dims: [2, 2] }, 7).size).toBe(4);
  expect(resolveGrid({ dims: [] }, 3).size).toBe(1);
  expectInvalid(() => resolveGrid({ dims: [2, 4] }, 7), "need 8 ranks");
  expectInvalid(() => resolveGrid({ dims: [2, 0] }, 7), "does not divide");
  expectInvalid(() => resolveGrid({ dims: [2, 2], periods: [true] }, 4), "periods must have");
  expectInvalid(() => resolveGrid({ dims: [2], periods: [1 as any] }, 4), "periods[0]");
  expectInvalid(() => resolveGrid([2, 2] as any, 4), "{ dims: [2, 3] }");
});

test("places outside the grid are refused", () => {
  const grid = { dims: [2, 3] };
  expectInvalid(() => gridRank(grid, [0, 3]), "coords[1] is 3");
  expectInvalid(() => gridRank(grid, [-1, 0]), "coords[0] is -1");
  expectInvalid(() => gridRank(grid, [0]), "coords must have");
  expectInvalid(() => gridCoords(grid, 6), "rank must be");
  expectInvalid(() => gridShift(grid, 0, 2), "dimension must be");
  expectInvalid(() => gridShift(grid, 0, 0, 0.5), "by must be");
  expectInvalid(() => gridShift({ dims: [] }, 0, 0), "no dimensions");
  expectInvalid(() => subGrid(grid, 0, [true]), "keep must have");
});

test("CartParms is an immutable snapshot", () => {
  const dims = [2, 3];
  const parms = new CartParms(dims, [false, true], [1, 2]);
  dims[1] = 9;
  expect(parms.getDimCount()).toBe(2);
  expect([parms.getDim(1), parms.getPeriod(1), parms.getCoord(1)]).toEqual([3, true, 2]);
  expect([parms, parms.dims, parms.periods, parms.coords].every(Object.isFrozen)).toBe(true);
  for (const getter of ["getDim", "getPeriod", "getCoord"] as const) {
    for (const bad of [-1, 2, 0.5]) expectInvalid(() => parms[getter](bad), "dimension must be");
  }
  expectInvalid(() => new CartParms([2], [false], [2]), "coords[0]");
});

test("evenRange gives the first parts one more, exactly, up to 2^53", () => {
  expect(upTo(4).map((index) => evenRange(10, 4, index).end)).toEqual([3, 6, 8, 10]);
  const count = fc.oneof(fc.nat(50), fc.maxSafeNat());
  const property = fc.property(count, count, fc.maxSafeNat(), (items, wantedParts, pick) => {
    const parts = wantedParts || 1;
    const index = pick % parts;
    const [each, extra] = [BigInt(items) / BigInt(parts), BigInt(items) % BigInt(parts)];
    const edge = (at: bigint) => Number(at < extra ? at * (each + 1n) : at * each + extra);
    expect(evenRange(items, parts, index)).toEqual({
      start: edge(BigInt(index)),
      end: edge(BigInt(index + 1)),
    });
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
  expectInvalid(() => evenRange(-1, 2, 0), "count");
  expectInvalid(() => evenRange(1, 0, 0), "parts");
  expectInvalid(() => evenRange(1, 2, 2), "index");
});
