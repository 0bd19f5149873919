import { expect, test } from "vitest";
import { type Box, type GridShape, gridTile } from "../src/index.js";
import { blockLayout, boxRuns, cellCount, haloTransfers, stridesOf } from "../src/internal.js";
import { expectInvalid, indices, masks, upTo } from "./support.js";

function elements(box: Box, strides: readonly number[]): number[] {
  const { starts, runLength } = boxRuns(box, strides);
  return starts.flatMap((start) => upTo(runLength).map((index) => start + index));
}

/** Scatters an array whose cells hold their own flat index, exchanges halos, and checks each cell. */
function checkExchange(grid: Required<GridShape>, shape: number[], halo: number, corners: boolean) {
  const UNWRITTEN = -1;
  const ranks = upTo(cellCount(grid.dims));
  const layouts = ranks.map((rank) => blockLayout(grid, rank, { shape, halo, corners }));
  const tiles = layouts.map((layout) => elements(layout, stridesOf(shape)));
  expect(tiles.flat().sort((a, b) => a - b)).toEqual(upTo(cellCount(shape)));

  const mail = new Map<string, number[]>();
  const stores = layouts.map((layout, rank) => {
    const data: number[] = new Array(layout.length).fill(UNWRITTEN);
    for (const [n, at] of elements(layout.owned, layout.strides).entries()) {
      data[at] = tiles[rank][n];
    }
    for (const { neighbor, sendLabel, send } of haloTransfers(grid, rank, layout)) {
      const key = `${rank} ${neighbor} ${sendLabel}`;
      expect(mail.has(key)).toBe(false);
      const values = elements(send, layout.strides).map((at) => data[at]);
      mail.set(key, values);
    }
    return data;
  });

  for (const [rank, layout] of layouts.entries()) {
    for (const { neighbor, receiveLabel, receive } of haloTransfers(grid, rank, layout)) {
      const key = `${neighbor} ${rank} ${receiveLabel}`;
      const values = mail.get(key) as number[];
      const places = elements(receive, layout.strides);
      expect(values.length).toBe(places.length);
      for (const [n, at] of places.entries()) stores[rank][at] = values[n];
      mail.delete(key);
    }
    const expected = indices(layout.shape.map((length) => length + 2 * halo)).map((index) => {
      const outside = index.filter((at, d) => at < halo || at >= halo + layout.shape[d]);
      const global = index.map((at, d) => layout.offset[d] + at - halo);
      const pastEdge = global.some((at, d) => !grid.periods[d] && (at < 0 || at >= shape[d]));
      if (pastEdge || (outside.length > 1 && !corners)) return UNWRITTEN;
      return global.reduce((flat, at, d) => flat * shape[d] + ((at + shape[d]) % shape[d]), 0);
    });
    expect(stores[rank].join()).toBe(expected.join());
  }
  expect(mail.size).toBe(0);
}

const DIMS = [[], [1], [2], [5], [1, 1], [2, 1], [2, 2], [3, 4], [1, 1, 3], [2, 3, 2]];

test.each(DIMS.map((dims) => ({ dims })))("halos over $dims mirror the array", ({ dims }) => {
  for (const periods of masks(dims.length)) {
    for (const halo of [0, 1, 2, 3]) {
      // Uneven, and with some tiles exactly as thick as the halo.
      const shape = dims.map((parts, d) => parts * halo + d + 1);
      for (const corners of [false, true]) checkExchange({ dims, periods }, shape, halo, corners);
    }
  }
});

test("corners work in four dimensions", () => {
  checkExchange({ dims: [2, 1, 2, 1], periods: [true, true, false, true] }, [3, 2, 2, 1], 1, true);
});

test("by default the halo is 1, with faces only", () => {
  const grid = { dims: [2, 2] };
  const layout = blockLayout(grid, 1, { shape: [5, 7] });
  expect(layout).toMatchObject({ offset: [0, 4], shape: [3, 3], strides: [5, 1], length: 25 });
  expect(haloTransfers(grid, 1, layout).map(({ neighbor }) => neighbor)).toEqual([3, 0]);
});

test("full rows make one run, and an empty box none", () => {
  const strides = stridesOf([4, 3, 5]);
  const runs = (offset: number[], shape: number[]) => boxRuns({ offset, shape }, strides);
  expect(runs([1, 0, 0], [2, 3, 5])).toEqual({ starts: [15], runLength: 30 });
  expect(runs([1, 1, 0], [2, 2, 5])).toEqual({ starts: [20, 35], runLength: 10 });
  expect(runs([0, 0, 4], [1, 3, 1])).toEqual({ starts: [4, 9, 14], runLength: 1 });
  expect(runs([0, 0, 0], [2, 0, 5]).starts).toEqual([]);
});

test("one thin tile is an error on every rank", () => {
  for (const rank of upTo(3)) {
    expectInvalid(() => blockLayout({ dims: [3] }, rank, { shape: [5], halo: 2 }), "thinner");
  }
});

test("bad blocks are refused", () => {
  const grid = { dims: [2, 2] };
  expectInvalid(() => gridTile(grid, 0, [4]), "shape must have");
  expectInvalid(() => blockLayout(grid, 0, undefined as any), "{ shape:");
  expectInvalid(() => blockLayout(grid, 0, { shape: [4, 4], halo: -1 }), "halo must be");
  expectInvalid(() => blockLayout(grid, 0, { shape: [4, 4], corners: 1 as any }), "corners");
  expectInvalid(() => blockLayout(grid, 0, { shape: [2 ** 40, 2 ** 40] }), "too large");
});
