/** Fields on any number of ranks. Each cell holds its global index, so any wrong cell shows. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import type { FieldOptions, GridContext } from "@rankwise/collectives";
import type { TypedArray, TypedArrayConstructor } from "@rankwise/core";
import { ARRAY_CONSTRUCTORS } from "@rankwise/core/internal";
import { whyNoFfi } from "@rankwise/system";
import { allCoords, eachGrid, wholeGrid, wrapInto } from "./grid-support.js";

const UNTOUCHED = -1;

async function checkField(
  grid: GridContext,
  Type: TypedArrayConstructor,
  options: Required<FieldOptions>,
) {
  const { halo, corners } = options;
  const shape = [...options.shape];
  const arrayOf = (values: number[]): TypedArray =>
    (Type as any).from(Type.name.startsWith("Big") ? values.map(BigInt) : values);
  const field = grid.block(Type, options);
  const stored = allCoords(field.shape.map((length) => length + 2 * halo));
  assert.deepEqual(field.data.slice(), new Type(stored.length));
  field.data.set(arrayOf(stored.map(() => UNTOUCHED)) as never);

  const root = grid.size - 1;
  for (const salt of [1, 7]) {
    const whole = arrayOf(allCoords(shape).map((_, index) => index + salt));
    await field.scatter(grid.rank === root ? whole : undefined, { root });
    const [, gathered] = await Promise.all([field.exchange(), field.gather()]);
    assert.deepEqual(gathered, grid.rank === 0 ? whole : undefined);
    const expected = stored.map((place) => {
      const outside = place.filter((i, d) => i < halo || i >= halo + field.shape[d]).length;
      const global = place.map((i, d) => i - halo + field.offset[d]);
      const cell = wrapInto(global, shape, [...grid.periods]);
      if (cell === undefined || (outside > 1 && !corners)) return UNTOUCHED;
      return cell.reduce((index, i, d) => index * shape[d] + i, 0) + salt;
    });
    assert.deepEqual(field.data.slice(), arrayOf(expected));
  }
  field.free();
}

export function halosOfUnevenTiles(context: Context) {
  return eachGrid(context, async (grid, dims) => {
    for (const halo of [0, 1, 2, 3]) {
      const shape = dims.map((ranks, d) => ranks * halo + 1 + (d % 2) * ranks);
      for (const corners of [false, true]) {
        await checkField(grid, Float64Array, { shape, halo, corners });
      }
    }
  });
}

export async function everyElementType(context: Context) {
  const grid = await wholeGrid(context, [0, 0], [true, true]);
  for (const Type of ARRAY_CONSTRUCTORS) {
    await checkField(grid, Type, { shape: [9, 7], halo: 1, corners: true });
  }
}

export async function longFaces(context: Context) {
  const grid = await wholeGrid(context, [0, 1], [true, false]);
  await checkField(grid, Float64Array, { shape: [context.size, 2100], halo: 1, corners: false });
  await checkField(grid, Int32Array, { shape: [2 * context.size, 300], halo: 2, corners: true });
}

export async function nanBitsSurvive(context: Context) {
  const grid = await wholeGrid(context, [1, 0], [true, true]);
  const shape = [3, context.size];
  const field = grid.block(Float32Array, { shape, corners: true });
  const bits = new Int32Array(field.data.buffer, field.data.byteOffset, field.data.length);
  const signalling = 0x7f800001;
  for (const row of [1, 2, 3]) bits[row * 3 + 1] = signalling;
  await field.exchange();
  assert.deepEqual(new Set(bits), new Set([signalling]));
  field.free();
}

export async function freeingWaitsForPendingCalls(context: Context) {
  const grid = await wholeGrid(context, [1, 0], [true, true]);
  const field = grid.block(Float64Array, { shape: [20_000, context.size] });
  const isKept = () => field.data.every((cell) => cell === 1);
  field.data.fill(1);
  const exchange = field.exchange();
  field.free();
  assert.ok(isKept());
  await exchange;
  // Pages that were given back read as zeros.
  assert.equal(isKept(), whyNoFfi() !== undefined);
  field.free();
  await assert.rejects(field.exchange(), { code: "ERR_CLOSED", message: /freed/ });
}

export async function misuseLeavesTheGridSound(context: Context) {
  const { rank, size } = context;
  const invalid = (message: RegExp) => ({ code: "ERR_INVALID_ARGUMENT", message });
  const grid = await wholeGrid(context, [0], [true]);
  const thin = { shape: [2 * size - 1], halo: 2 };
  assert.throws(() => grid.block(Int8Array, thin), invalid(/block.*thinner/));

  const field = grid.block(Int8Array, { shape: [size] });
  await Promise.all([
    field.exchange(),
    assert.rejects(field.exchange(), invalid(/await it first/)),
    assert.rejects(field.scatter(new Int8Array(size)), invalid(/await it first/)),
  ]);
  await assert.rejects(field.scatter(new Int8Array(99)), invalid(/not Int8Array\[99\]/));
  await assert.rejects(field.gather({ root: size }), invalid(/root/));
  const short = field.gather({ into: new Int8Array(size - 1) });
  if (rank === 0) await assert.rejects(short, { code: "ERR_TRUNCATED" });
  else await short;

  field.data[1] = rank;
  const into = new Int8Array(size);
  assert.equal(await field.gather({ into }), rank === 0 ? into : undefined);
  if (rank === 0) assert.deepEqual([...into], [...into.keys()]);
  field.free();
}

export async function fieldsThatDiffer(context: Context) {
  if (context.size === 1) return;
  const usual = { Type: Int32Array as TypedArrayConstructor, shape: [40, 20] };
  for (const odd of [{ Type: Float32Array }, { shape: [20, 40] }, { halo: 2 }, { corners: true }]) {
    const grid = await wholeGrid(context, [0, 0]);
    const { Type, ...options } = { ...usual, ...(context.rank === 1 && odd) };
    const field = grid.block(Type, options);
    // A rank far from the odd one finishes its exchange, and learns of it in the next call.
    const calls = field.exchange().then(() => grid.sub([true, true]));
    await assert.rejects(calls, { code: "ERR_MISMATCH", message: /type, shape, halo or corners/ });
    field.free();
  }
}

export async function cancelledExchanges(context: Context) {
  if (context.size === 1) return;
  for (const code of ["ERR_TIMEOUT", "ERR_ABORTED"]) {
    const grid = await wholeGrid(context, [0]);
    const field = grid.block(Int8Array, { shape: [context.size] });
    if (context.rank === 0) {
      const controller = new AbortController();
      const call = field.exchange(
        code === "ERR_TIMEOUT" ? { timeout: 5 } : { signal: controller.signal },
      );
      controller.abort();
      await assert.rejects(call, { code, message: /block\.exchange/ });
    } else {
      await assert.rejects(grid.recv({ from: 0 }), { code });
    }
    field.free();
  }
}
