/** Grids and neighbour collectives on any number of ranks, checked against brute force. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { cartesian } from "./calls.js";
import { allCoords, eachGrid, wholeGrid, wrapInto } from "./grid-support.js";

export function geometry(context: Context) {
  return eachGrid(context, async (grid, dims, periods) => {
    const cells = allCoords(dims);
    assert.deepEqual([grid.rank, grid.size], [context.rank, cells.length]);
    assert.deepEqual([grid.dims, grid.periods, grid.coords], [dims, periods, cells[context.rank]]);
    assert.equal(grid.parms.getDimCount(), dims.length);
    for (const [rank, coords] of cells.entries()) {
      assert.deepEqual(grid.coordsOf(rank), coords);
      assert.equal(grid.rankOf(coords), rank);
    }
    for (const d of dims.keys()) {
      for (const by of [0, 1, -3]) {
        const { data } = await grid.sendRecv(grid.coords, grid.shift(d, by));
        assert.deepEqual(data, wrapInto(grid.coords.with(d, grid.coords[d] - by), dims, periods));
      }
    }
    assert.throws(() => grid.shift(9), { code: "ERR_INVALID_ARGUMENT", message: /Rank \d.*shift/ });
  });
}

export async function zerosAreFilled(context: Context) {
  const grid = await wholeGrid(context, [0, 1, 0]);
  const expected = { 4: [2, 1, 2], 6: [3, 1, 2], 8: [4, 1, 2] }[context.size];
  assert.deepEqual(grid.dims, expected ?? [context.size, 1, 1]);
}

export function everySubMask(context: Context) {
  return eachGrid(context, async (grid, dims, periods) => {
    for (const mask of allCoords(dims.map(() => 2))) {
      const keep = mask.map(Boolean);
      const kept = <T>(list: readonly T[]) => list.filter((_, d) => keep[d]);
      const sub = await grid.sub(keep);
      assert.deepEqual(
        [sub.dims, sub.periods, sub.coords],
        [kept(dims), kept(periods), kept(grid.coords)],
      );
      const members = allCoords(dims).flatMap((coords, rank) =>
        coords.every((coord, d) => keep[d] || coord === grid.coords[d]) ? [rank] : [],
      );
      const from = (sub.rank + 1) % sub.size;
      const to = (sub.rank + sub.size - 1) % sub.size;
      assert.equal(sub.size, members.length);
      assert.equal((await sub.sendRecv(context.rank, { to, from })).data, members[from]);
    }
  });
}

export function neighborSlotsAreLabelled(context: Context) {
  return eachGrid(context, async (grid, dims, periods) => {
    const beside = dims.flatMap((_, d) =>
      [-1, 1].map((step) => wrapInto(grid.coords.with(d, grid.coords[d] + step), dims, periods)),
    );
    // Long parts wait at the sender while short ones overtake them.
    const part = (rank: number, slot: number) =>
      new Int32Array(slot % 2 ? 2 + rank : 20_000).fill(rank * 10 + slot);
    const parts = beside.map((_, slot) => part(context.rank, slot));
    const expected = beside.map((coords, slot) => coords && part(grid.rankOf(coords), slot ^ 1));
    const into = new Int32Array(100_000);
    const results = await Promise.all([
      grid.neighborAllGather(grid.coords),
      grid.neighborAllToAll(beside.map((_, slot) => slot)),
      grid.neighborAllToAll(parts),
      grid.neighborAllToAll(parts, { into }),
    ]);
    const slots = beside.map((coords, slot) => coords && slot ^ 1);
    assert.deepEqual(results, [beside, slots, expected, expected]);
    let at = 0;
    for (const view of (results[3] as Int32Array[]).filter(Boolean)) {
      assert.ok(view.buffer === into.buffer && view.byteOffset === at);
      at += view.byteLength;
    }
  });
}

export async function neighborIntoRules(context: Context) {
  const { rank, size } = context;
  const grid = await wholeGrid(context, [0], [true]);
  const into = new Float64Array(60_000).fill(rank);
  const expected = [rank + size - 1, rank + 1].map((r) => new Float64Array(30_000).fill(r % size));
  assert.deepEqual(await grid.neighborAllGather(into.subarray(0, 30_000), { into }), expected);

  const call = grid.neighborAllGather(new Int8Array(2), { into: new Int8Array(rank ? 4 : 3) });
  if (rank === 0) await assert.rejects(call, { code: "ERR_TRUNCATED" });
  else await call;
}

export async function badArgumentsLeaveTheCommunicatorSound(context: Context) {
  const invalid = { code: "ERR_INVALID_ARGUMENT" };
  await assert.rejects(cartesian(context, { dims: [context.size + 1] }), invalid);
  await assert.rejects(cartesian(context, undefined as never), invalid);
  await assert.rejects(cartesian(context, { dims: [context.rank === 0 ? -1 : 0] }), invalid);
  const grid = await wholeGrid(context, [0], [true]);
  await assert.rejects(grid.sub([]), invalid);
  await assert.rejects(grid.neighborAllToAll([1]), { ...invalid, message: /makes 2, not 1/ });
  await assert.rejects(grid.neighborAllGather(Math.max), invalid);
  assert.deepEqual(await grid.neighborAllGather("ok"), ["ok", "ok"]);
}

export async function ranksThatDisagree(context: Context) {
  if (context.size === 1) return;
  const isOdd = context.rank === 1;
  await assert.rejects(cartesian(context, { dims: isOdd ? [1, 2] : [2, 1] }), {
    code: "ERR_MISMATCH",
    message: /cartesian.*rank 0 passed \{ dims: \[2, 1\].*rank 1 passed \{ dims: \[1, 2\]/,
  });
  await assert.rejects(cartesian(context, { dims: [0], periods: [isOdd] }), {
    code: "ERR_MISMATCH",
    message: /periods: \[false\].*periods: \[true\]/,
  });
  const grid = await wholeGrid(context, [0, 1]);
  await assert.rejects(grid.sub([true, isOdd]), {
    code: "ERR_MISMATCH",
    message: /\[true, false\].*\[true, true\]/,
  });
}
