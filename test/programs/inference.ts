/** Never run: types.test.ts compiles it. */
import { startRequest } from "@rankwise/grequest";
import { type Communicator, type Grid, launch, startGroup } from "@rankwise/runtime";
import { expectTypeOf } from "vitest";

declare const comm: Communicator;
declare const grid: Grid;
declare const floats: Float64Array;
declare const maybeRank: number | null;
declare const flag: boolean;

export async function arraysKeepTheirType() {
  expectTypeOf(await comm.allReduce(floats, "sum")).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.scan(floats, "max")).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.reduceScatter(floats, "sum")).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.broadcast(flag ? floats : undefined)).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.scatter(flag ? [floats] : undefined)).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.allGather(floats)).toEqualTypeOf<Float64Array[]>();
  expectTypeOf(await comm.allToAll([floats])).toEqualTypeOf<Float64Array[]>();
  expectTypeOf(grid.block(Float64Array, { shape: [4] }).data).toExtend<Float64Array>();
}

export async function scalarsWiden() {
  const sum = await comm.allReduce(1, "sum");
  const product = await comm.allReduce(1n, "product");
  const all = await comm.allReduce(true, "and");
  const prefix = await comm.scan(1, "sum");
  const merged = await comm.allReduce(1, (left, right) => left + right);
  const joined = await comm.allReduce("a", (left, right) => left + right);
  const news = await comm.broadcast(flag ? 1 : undefined);
  const list = await comm.allGather(1);
  expectTypeOf<typeof sum>().toEqualTypeOf<number>();
  expectTypeOf<typeof product>().toEqualTypeOf<bigint>();
  expectTypeOf<typeof all>().toEqualTypeOf<boolean>();
  expectTypeOf<typeof prefix>().toEqualTypeOf<number>();
  expectTypeOf<typeof merged>().toEqualTypeOf<number>();
  expectTypeOf<typeof joined>().toEqualTypeOf<string>();
  expectTypeOf<typeof news>().toEqualTypeOf<number>();
  expectTypeOf<typeof list>().toEqualTypeOf<number[]>();
}

export async function intoDecidesTheType() {
  const arena = comm.alloc(Float64Array, 4);
  const plain = new Float64Array(4);
  expectTypeOf(await comm.allReduce(arena, "sum", { into: plain })).toEqualTypeOf(plain);
  expectTypeOf(await comm.allReduce(plain, "sum", { into: arena })).toEqualTypeOf(arena);
  expectTypeOf(await comm.allGather(arena, { into: plain })).toEqualTypeOf([plain]);
  expectTypeOf(await comm.scatter(undefined, { into: plain })).toEqualTypeOf(plain);
  expectTypeOf(await comm.broadcast(undefined, { into: arena })).toEqualTypeOf(arena);
  expectTypeOf((await comm.recv({ into: plain })).data).toEqualTypeOf(plain);
  expectTypeOf((await comm.sendRecv(plain, { to: 1, into: arena })).data).toEqualTypeOf(arena);
  const field = grid.block(Float64Array, { shape: [4] });
  await field.scatter(floats);
  await field.scatter(arena);
  expectTypeOf(await field.gather({ into: plain })).toExtend<Float64Array | undefined>();
}

export async function onlyArgumentsMakeResultsNullable() {
  expectTypeOf(await comm.split({ color: 0 })).toEqualTypeOf<Communicator>();
  expectTypeOf(await comm.split({ color: maybeRank })).toEqualTypeOf<Communicator | null>();
  expectTypeOf((await comm.recv({ from: 0 })).source).toEqualTypeOf<number>();
  expectTypeOf((await comm.recv({ from: maybeRank })).source).toEqualTypeOf<number | null>();
  expectTypeOf((await comm.sendRecv<string>("", grid.shift(0))).data).toEqualTypeOf<
    string | undefined
  >();
  expectTypeOf(await comm.scan(1, "sum", { exclusive: false })).toEqualTypeOf<number>();
  expectTypeOf(await comm.scan(1, "sum", { exclusive: flag })).toEqualTypeOf<number | undefined>();
  expectTypeOf(await comm.reduce(1, "sum")).toEqualTypeOf<number | undefined>();
  expectTypeOf(await comm.gather(floats)).toEqualTypeOf<Float64Array[] | undefined>();
  expectTypeOf(await comm.cartesian({ dims: [2] })).toEqualTypeOf<Grid | null>();
}

export async function typeArguments() {
  expectTypeOf((await comm.recv()).data).toBeUnknown();
  expectTypeOf((await comm.recv<Date>()).data).toEqualTypeOf<Date>();
  const section = await comm.section<string, number, Date>({
    members: [1],
    onMulticast: (_, value) => expectTypeOf(value).toEqualTypeOf<string>(),
    onArrive: (_, state) => expectTypeOf(state).toEqualTypeOf<Date>(),
  });
  expectTypeOf(await section.result(0)).toEqualTypeOf<number>();
  const request = startRequest<Date, string>({ state: new Date() });
  expectTypeOf(request.state).toEqualTypeOf<Date>();
  expectTypeOf((await request.wait()).value).toEqualTypeOf<string>();
  for await (const batch of comm.shuffle([{ id: 1 }], { key: (row) => row.id })) {
    expectTypeOf(batch).toEqualTypeOf<{ id: number }[]>();
  }
}

export async function wrongCalls() {
  // @ts-expect-error There is no such operator.
  await comm.allReduce(1, "mean");
  // @ts-expect-error A plain list needs a function.
  await comm.allReduce([1, 2], "sum");
  // @ts-expect-error A send needs a receiver.
  await comm.send(1, {});
}

interface Shard {
  search(comm: Communicator, query: { k: number }): Promise<string[]>;
  count(comm: Communicator): number;
  page(comm: Communicator, from?: number): string;
  name: string;
}

export async function launching() {
  expectTypeOf(await launch("job.ts")).toEqualTypeOf<unknown[]>();
  expectTypeOf(await launch<number>("job.ts")).toEqualTypeOf<number[]>();

  await using group = await startGroup<Shard>("shard.ts");
  expectTypeOf(await group.call("search", { k: 3 }, { timeout: 9 })).toEqualTypeOf<string[][]>();
  expectTypeOf(await group.call("count")).toEqualTypeOf<number[]>();
  expectTypeOf(await group.call("page")).toEqualTypeOf<string[]>();
  // @ts-expect-error The argument is missing.
  await group.call("search");
  // @ts-expect-error The argument has another type.
  await group.call("page", "first");
  // @ts-expect-error That export is no function.
  await group.call("name");

  const untyped = await startGroup("shard.js");
  expectTypeOf(await untyped.call("anything", 1)).toEqualTypeOf<unknown[]>();
}
