/** Random cases, each held to a serial computation. All ranks draw the same numbers. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Communicator } from "@rankwise/runtime";

type Random = () => number;

const TYPES: any[] = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint16Array,
  Int8Array,
  BigInt64Array,
];
const below = (random: Random, count: number) => Math.floor(random() * count);
const pick = <T>(random: Random, list: readonly T[]) => list[below(random, list.length)];
const listOf = <T>(length: number, make: (i: number) => T) =>
  Array.from({ length }, (_, i) => make(i));
const sum = (list: readonly number[]) => list.reduce((a, b) => a + b, 0);
const arrayOf = (Type: any, values: number[]) =>
  Type.from(Type === BigInt64Array ? values.map(BigInt) : values);

/** Some ranks block where others await. */
const formOf = (random: Random, rank: number, calls: any) =>
  (below(random, 256) >> rank) & 1 ? calls.sync : calls;

/** Every index of an array of this shape, in row-major order. */
function indicesOf(shape: readonly number[]): number[][] {
  let indices: number[][] = [[]];
  for (const length of shape) indices = indices.flatMap((at) => listOf(length, (i) => [...at, i]));
  return indices;
}

export async function flatCollectives(comm: Communicator, random: Random): Promise<void> {
  const { rank, size } = comm;
  const Type = pick(random, TYPES);
  const longest = pick(random, [1, 4, 40, 6000]);
  const counts = listOf(size, () => listOf(size, () => below(random, longest)));
  const piece = (from: number, to: number) =>
    listOf(counts[from][to], (i) => 7 * from + 3 * to + i);
  const sentBy = (from: number) => arrayOf(Type, listOf(size, (to) => piece(from, to)).flat());
  const calls = formOf(random, rank, comm);

  const expected = arrayOf(Type, listOf(size, (from) => piece(from, rank)).flat());
  const room = new Type(expected.length + sum(counts[rank]) + 1);
  room.set(sentBy(rank));
  // Any `into` overlaps the input.
  const into = (below(random, 256) >> rank) & 1 ? room : undefined;
  const options = { counts: Int32Array.from(counts[rank]), into };
  const got = await calls.allToAll(room.subarray(0, sum(counts[rank])), options);
  assert.deepEqual(got, { data: expected, counts: counts.map((row) => row[rank]) });
  assert.equal(got.data.buffer === room.buffer, into !== undefined);

  const root = below(random, size);
  const whole = rank === root ? sentBy(root) : undefined;
  const part = await calls.scatter(whole, { root, counts: counts[root] });
  assert.deepEqual(part, arrayOf(Type, piece(root, rank)));
  const { start, end } = comm.range(sum(counts[root]));
  assert.deepEqual(await calls.scatter(whole, { root }), sentBy(root).slice(start, end));

  const elements = arrayOf(
    Type,
    listOf(size, () => below(random, 100)),
  );
  const exact = new Type(size);
  assert.equal(await calls.allGather(elements[rank], { into: exact }), exact);
  assert.deepEqual(exact, elements);
  const gathered = await calls.gather(elements[rank], { root, into: new Type(size + 2) });
  assert.deepEqual(gathered, rank === root ? elements : undefined);
}

export async function graphs(comm: Communicator, random: Random): Promise<void> {
  const { rank, size } = comm;
  const targets = listOf(size, () => listOf(below(random, 5), () => below(random, size)));
  const arriving = targets.flatMap((list, from) =>
    list.flatMap((to, slot) => (to === rank ? [{ from, slot }] : [])),
  );
  // Given sources may have any order. Edges from one rank keep theirs.
  const isGiven = (below(random, 256) >> rank) & 1;
  if (isGiven) arriving.sort((a, b) => b.from - a.from);
  const sources = arriving.map(({ from }) => from);
  await using made = await comm.graph({ targets: targets[rank], ...(isGiven && { sources }) });
  await using graph = await made.dup();
  assert.deepEqual([graph.sources, graph.targets, graph.rank], [sources, targets[rank], rank]);

  const calls = formOf(random, rank, graph);
  assert.deepEqual(
    await calls.neighborAllGather({ rank }),
    sources.map((from) => ({ rank: from })),
  );
  const scale = pick(random, [1, 5000]);
  const part = (from: number, slot: number) => listOf(slot * scale, (i) => 1000 * from + i);
  const parts = targets[rank].map((_, slot) => Int32Array.from(part(rank, slot)));
  const expected = arriving.map(({ from, slot }) => part(from, slot));
  const into = new Int32Array(expected.flat().length);
  const views = await calls.neighborAllToAll(parts, { into });
  assert.deepEqual(
    views,
    expected.map((list) => Int32Array.from(list)),
  );
  assert.deepEqual(into, Int32Array.from(expected.flat()));
}

export async function fields(comm: Communicator, random: Random, folder: string): Promise<void> {
  const dims = listOf(1 + below(random, 3), () => 1);
  for (const factor of comm.size === 4 ? [2, 2] : [comm.size])
    dims[below(random, dims.length)] *= factor;
  const periods = dims.map(() => random() < 0.5);
  const halo = dims.map(() => below(random, 3));
  const lengths = dims.map((tiles, d) => listOf(tiles, () => halo[d] + below(random, 4)));
  const cuts = lengths.map((list) => list.map((_, i) => sum(list.slice(0, i))));
  const shape = lengths.map(sum);
  const [Type, components, corners] = [pick(random, TYPES), 1 + below(random, 3), random() < 0.5];
  await using grid = (await comm.cartesian({ dims, periods })) as any;
  const field = grid.block(Type, { shape, halo, cuts, components, corners });
  const tile = lengths.map((list, d) => list[grid.coords[d]]);
  const offset = cuts.map((list, d) => list[grid.coords[d]]);
  assert.deepEqual([field.shape, field.offset, field.halo], [tile, offset, halo]);

  const cellAt = (index: number[]) => {
    const flat = index.reduce((at, i, d) => at * shape[d] + ((i + shape[d]) % shape[d]), 0);
    return listOf(components, (c) => 1 + flat * components + c);
  };
  const whole = arrayOf(Type, indicesOf(shape).flatMap(cellAt));
  const calls = formOf(random, comm.rank, field);
  const root = below(random, comm.size);
  await calls.scatter(comm.rank === root ? whole : undefined, { root });
  await calls.exchange();
  const stored = indicesOf(tile.map((length, d) => length + 2 * halo[d]));
  const expected = stored.flatMap((local) => {
    const index = local.map((i, d) => offset[d] + i - halo[d]);
    const outside = local.filter((i, d) => i < halo[d] || i >= halo[d] + tile[d]).length;
    const isPastEdge = index.some((i, d) => !periods[d] && (i < 0 || i >= shape[d]));
    return isPastEdge || (outside > 1 && !corners) ? listOf(components, () => 0) : cellAt(index);
  });
  assert.deepEqual(field.data, arrayOf(Type, expected));
  for (const [cell, local] of stored.entries()) {
    assert.equal(sum(local.map((i, d) => i * field.strides[d])), cell * components);
  }

  // The save is one call in the order, whether or not it is awaited first.
  const path = join(folder, "field.npy");
  const saving = field.save(path);
  if (comm.rank % 2 === 0) await saving;
  assert.deepEqual(await field.gather({ root }), comm.rank === root ? whole : undefined);
  await saving;
  const bytes = readFileSync(path);
  assert.deepEqual(bytes.subarray(10 + bytes.readUInt16LE(8)), Buffer.from(whole.buffer));
  const even = grid.block(Type, { shape, halo: 0, components });
  await even.load(path);
  assert.deepEqual(await even.gather(), comm.rank === 0 ? whole : undefined);
}

/** Yields one buffer again and again, as a reader of a file may. */
async function* throughOneBuffer(bytes: Buffer, step: number): AsyncGenerator<Uint8Array> {
  const buffer = Buffer.alloc(step);
  for (let at = 0; at < bytes.length; at += step)
    yield buffer.subarray(0, bytes.copy(buffer, 0, at));
}

export async function orderedFiles(comm: Communicator, random: Random, folder: string) {
  const texts = listOf(comm.size, (rank) => {
    const lines = pick(random, [0, 1, 50, 50, 3000, 200_000]);
    return `${rank} é😀 ${below(random, 1000)}\n`.repeat(lines);
  });
  const text = texts[comm.rank];
  const step = 1 + below(random, 50) + (text.length >> 6);
  const forms = [
    () => text,
    () => Buffer.from(text),
    // These cuts also fall inside surrogate pairs.
    () => listOf(Math.ceil(text.length / step), (i) => text.slice(i * step, (i + 1) * step)),
    () => [text.slice(0, 2), Buffer.from(text.slice(2, 3)), text.slice(3)],
    () => throughOneBuffer(Buffer.from(text), step),
  ];
  const path = join(folder, "ordered.txt");
  await comm.writeOrdered(path, listOf(comm.size, () => pick(random, forms))[comm.rank]());
  if (comm.rank === comm.size - 1) assert.ok(readFileSync(path, "utf8") === texts.join(""));
}

export const CASES = { flatCollectives, graphs, fields, orderedFiles };
