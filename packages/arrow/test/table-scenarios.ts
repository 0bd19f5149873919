/** Table scenarios for any number of ranks. The truth is what Arrow itself reads from the inputs. */
import assert from "node:assert/strict";
import { allToAllTables, shuffleTable } from "@rankwise/arrow";
import { type Context, shuffle } from "@rankwise/channel";
import * as arrow from "apache-arrow";

const { Field, Table, vectorFromArray } = arrow;
const range = (length: number) => Array.from({ length }, (_, i) => i);
const item = (type: arrow.DataType) => new Field("item", type, true);
const words = (indices: arrow.Int8 | arrow.Int32, id: number, isOrdered = false) =>
  new arrow.Dictionary(new arrow.Utf8(), indices, id, isOrdered);

function unionOf(mode: "dense" | "sparse", ids: number[]): arrow.Vector {
  const isText = (id: number) => id % 3 === 0;
  const fields = [item(new arrow.Int32()), new Field("text", new arrow.Utf8(), true)];
  const typeIds = Int8Array.from(ids, (id) => (isText(id) ? 7 : 2));
  const held = (text: boolean) => ids.filter((id) => mode === "sparse" || isText(id) === text);
  const children = [
    vectorFromArray(held(false), fields[0].type).data[0],
    vectorFromArray(held(true).map(String), fields[1].type).data[0],
  ];
  const valueOffsets = Int32Array.from(ids, (id) => held(isText(id)).indexOf(id));
  const type = new (mode === "dense" ? arrow.DenseUnion : arrow.SparseUnion)([2, 7], fields);
  const props = { type, length: ids.length, typeIds, valueOffsets, children };
  return new arrow.Vector([arrow.makeData(props as any)]);
}

const POINT = new arrow.Struct([
  new Field("x", new arrow.Float32(), true),
  new Field("tags", new arrow.List(item(words(new arrow.Int32(), 2))), true),
]);
const ENTRY = new arrow.Struct<any>([
  new Field("key", new arrow.Utf8()),
  new Field("value", new arrow.Int32(), true),
]);
const COLUMNS: Record<string, [arrow.DataType, (id: number) => unknown]> = {
  name: [new arrow.Utf8(), (id) => `é${id % 13}`.repeat(id % 4 === 0 ? 40 : id % 3)],
  city: [words(new arrow.Int32(), 1), (id) => `city ${(id * 7) % (5 + Math.floor(id / 500))}`],
  big: [new arrow.Int64(), (id) => BigInt(id % 9) << 50n],
  real: [new arrow.Float64(), (id) => [0, -0, Number.NaN, 1.5, 2][id % 5]],
  small: [new arrow.Int16(), (id) => (id % 11) - 5],
  flag: [new arrow.Bool(), (id) => id % 3 === 0],
  when: [new arrow.TimestampMillisecond(), (id) => 1e12 + (id % 6)],
  money: [new arrow.Decimal(2, 20, 128), (id) => Uint32Array.of(id % 5, 0, 1, 0)],
  bytes: [new arrow.Binary(), (id) => new Uint8Array(id % 4).fill(id % 3)],
  code: [new arrow.FixedSizeBinary(3), (id) => Uint8Array.of(1, 2, id % 251)],
  large: [new arrow.LargeUtf8(), (id) => `large ${id}`],
  view: [new arrow.Utf8View(), (id) => `v${id}`.repeat(id % 7)],
  nothing: [new arrow.Null(), () => null],
  lists: [
    new arrow.List(item(new arrow.List(item(new arrow.Utf8())))),
    (id) => [[`${id}`, null], []],
  ],
  pair: [new arrow.FixedSizeList(2, item(new arrow.Int32())), (id) => [id, -id - 1]],
  point: [POINT, (id) => ({ x: id, tags: range(id % 3).map((i) => `tag ${id + i}`) })],
  map: [new arrow.Map_(new Field("entries", ENTRY)), (id) => new Map([[`k${id}`, id]])],
};

function batchOf(ids: number[]): arrow.Table {
  const columns = Object.entries(COLUMNS).map(([name, [type, valueFor]], salt) => {
    const values = ids.map((id) => ((id + salt) % 7 === 0 ? null : valueFor(id)));
    return [name, vectorFromArray(values, type)];
  });
  return new Table({
    id: vectorFromArray(ids, new arrow.Int32()),
    ...Object.fromEntries(columns),
    dense: unionOf("dense", ids),
    sparse: unionOf("sparse", ids),
  });
}

/** Two batches with dictionaries of their own, both sliced off any byte boundary. */
function tableOf(salt: number): arrow.Table {
  const [a, b] = [0, 500].map((start) => batchOf(range(30).map((i) => 1000 * salt + start + i)));
  return a.concat(b).slice(3, 55);
}

function plain(value: any): unknown {
  if (value instanceof arrow.Vector) return Array.from(value, plain);
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Array.from(value, ([key, inner]: any) => [key, plain(inner)]));
}

const rowsOf = (table: arrow.Table) => range(table.numRows).map((i) => plain(table.get(i)) as any);

async function total(context: Context, count: number): Promise<number> {
  const ranks = range(context.size);
  await Promise.all(ranks.map((to) => context.send(count, { to })));
  const received = await Promise.all(ranks.map((from) => context.recv<number>({ from })));
  return received.reduce((sum, { data }) => sum + data, 0);
}

export async function shufflesEveryTypeAsSerialGroupingWould(context: Context) {
  const table = tableOf(context.rank);
  const all = range(context.size).flatMap((rank) => rowsOf(tableOf(rank)));
  for (const by of [
    "name",
    "city",
    "real",
    "money",
    "bytes",
    "nothing",
    ["flag", "small", "view"],
  ]) {
    const keyOf = (row: any) =>
      [by]
        .flat()
        .map((name) => `${row[name]}`)
        .join("|");
    const mine = rowsOf(await shuffleTable(context, table, { by }));
    const keys = new Set(mine.map(keyOf));
    assert.deepEqual(
      mine,
      all.filter((row) => keys.has(keyOf(row))),
    );
    assert.equal(await total(context, mine.length), all.length);
  }
}

export async function aSingleKeyGoesWhereShuffleSendsIt(context: Context) {
  const table = tableOf(context.rank);
  for (const by of ["id", "name", "city", "big", "real", "when"]) {
    const keysOf = (from: arrow.Table) =>
      [...(from.getChild(by) ?? [])].filter((key) => key !== null);
    const expected = [];
    for await (const batch of shuffle(context, keysOf(table), { key: (key) => key })) {
      expected.push(...batch);
    }
    assert.deepEqual(
      new Set(keysOf(await shuffleTable(context, table, { by }))),
      new Set(expected),
    );
  }
}

export async function theResultSurvivesArrowsFileFormat(context: Context) {
  const result = await shuffleTable(context, tableOf(context.rank), { by: "id" });
  assert.deepEqual(rowsOf(arrow.tableFromIPC(arrow.tableToIPC(result, "file"))), rowsOf(result));
  const cities = [...(result.getChild("city")?.data[0].dictionary ?? [])];
  const used = new Set(rowsOf(result).flatMap((row) => row.city ?? []));
  assert.deepEqual(cities.sort(), [...used].sort());
}

export async function allToAllKeepsEachTable(context: Context) {
  const { rank, size } = context;
  const part = (from: number, to: number) => {
    if (from === to + 1) return new Table();
    return tableOf(from * size + to).slice(0, to === from + 1 ? 0 : undefined);
  };
  const got = await allToAllTables(
    context,
    range(size).map((to) => part(rank, to)),
  );
  assert.deepEqual(
    got.map(rowsOf),
    range(size).map((from) => rowsOf(part(from, rank))),
  );
  for (const table of got) assert.equal(table.numCols, Object.keys(COLUMNS).length + 3);
}

export async function emptyPartitionsKeepTheirColumns(context: Context) {
  const full = tableOf(0);
  const last = context.size - 1;
  const table = context.rank === last ? full : context.rank === 0 ? new Table() : full.slice(0, 0);
  const result = await shuffleTable(context, table, { by: "nothing" });
  assert.deepEqual(result.schema.fields.map(String), full.schema.fields.map(String));
  const rows = rowsOf(arrow.tableFromIPC(arrow.tableToIPC(result)));
  assert.deepEqual(rows, result.numRows > 0 ? rowsOf(full) : []);
  assert.equal(await total(context, result.numRows), full.numRows);
  assert.equal((await shuffleTable(context, new Table(), { by: "any" })).numRows, 0);
}

export async function dictionariesThatOutgrowTheirIndicesStayApart(context: Context) {
  const valuesOf = (rank: number) => range(100).map((i) => `${rank}:${i}`);
  const table = new Table({
    key: vectorFromArray(range(100).fill(1)),
    word: vectorFromArray(valuesOf(context.rank), words(new arrow.Int8(), 1)),
  });
  const result = await shuffleTable(context, table, { by: "key" });
  const got = rowsOf(result).map((row) => row.word);
  assert.deepEqual(got, got.length > 0 ? range(context.size).flatMap(valuesOf) : []);
  assert.equal(await total(context, got.length), 100 * context.size);
}

export async function orderedAndSharedDictionaries(context: Context) {
  const levels = ["low", "middle", "high"];
  const level = vectorFromArray([...levels, "high", "low"], words(new arrow.Int8(), 1, true));
  const table = new Table({ from: level.slice(2, 4), to: level.slice(3, 5) });
  const result = await shuffleTable(context, table, { by: "from" });
  const reread = arrow.tableFromIPC(arrow.tableToIPC(result, "file"));
  assert.equal(await total(context, reread.numRows), 2 * context.size);
  if (reread.numRows === 0) return;
  assert.deepEqual([...(reread.getChild("to")?.data[0].dictionary ?? [])], levels);
  assert.deepEqual(
    rowsOf(reread),
    range(context.size).flatMap(() => rowsOf(table)),
  );
}

export async function mistakesFailEveryRankAndNameTheColumn(context: Context) {
  const [a, b] = [Int32Array.of(1), Float64Array.of(1)];
  const good = arrow.tableFromArrays({ a, b });
  const isOdd = context.rank === context.size - 1;
  const fails = (table: any, by: any, code: string, message: RegExp) =>
    assert.rejects(shuffleTable(context, isOdd ? table : good, { by: isOdd ? by : "a" }), {
      code,
      message,
    });
  await fails([{ a: 1 }], "a", "ERR_INVALID_ARGUMENT", /table must be a Table/);
  await fails(good, [], "ERR_INVALID_ARGUMENT", /by must be/);
  await fails(good, "c", "ERR_INVALID_ARGUMENT", /no column "c" among a, b/);
  await fails(tableOf(0), "point", "ERR_INVALID_ARGUMENT", /"point" is a Struct/);
  await assert.rejects(allToAllTables(context, []), { message: /one for each rank, not 0/ });
  if (context.size === 1) return;
  const differs = (columns: any, message: RegExp) =>
    fails(arrow.tableFromArrays(columns), "a", "ERR_MISMATCH", message);
  await differs({ a, b: a }, /column "b" is Float64 on rank 0 but Int32 on rank \d/);
  await differs({ a }, /column "b" is on rank 0 but not on rank \d/);
  await differs({ a, b, c: a }, /column "c" is on rank \d but not on rank 0/);
  await differs({ b, a }, /column 0 is "a" on rank 0 but "b" on/);
  await fails(good, "b", "ERR_MISMATCH", /rank 0 shuffles by \["a"\]/);
  const tables = range(context.size).map((to) => (isOdd && to > 0 ? good.select(["a"]) : good));
  await assert.rejects(allToAllTables(context, tables as arrow.Table[]), {
    code: "ERR_MISMATCH",
    message: /column "b" is in tables\[0\] but not in tables\[1\]/,
  });
  const { numRows } = await shuffleTable(context, good, { by: "a" });
  assert.equal(await total(context, numRows), context.size);
}
