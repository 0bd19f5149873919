/** Never run: types.test.ts compiles it. Generic helpers, operators, blocking calls and grids. */
import * as collectives from "@rankwise/collectives";
import type { Communicator, Grid, Merge, Operator, TypedArray } from "@rankwise/runtime";
import { expectTypeOf } from "vitest";

declare const comm: Communicator;
declare const grid: Grid;

export const returned = {
  allGather: <T>(value: T): Promise<T[]> => comm.allGather(value),
  awaited: async <T>(value: T): Promise<T[]> => await comm.allGather(value),
  asFunction: <T>(value: T): Promise<T[]> => collectives.allGather(comm, value),
  gather: <T>(value: T): Promise<T[] | undefined> => comm.gather(value),
  scatter: <T>(parts?: T[]): Promise<T> => comm.scatter(parts),
  allToAll: <T>(parts: T[]): Promise<T[]> => comm.allToAll(parts),
  broadcast: <T>(value?: T): Promise<T> => comm.broadcast(value),
  reduce: <T>(value: T, op: Merge<T>): Promise<T | undefined> => comm.reduce(value, op),
  allReduce: <T>(value: T, op: Merge<T>): Promise<T> => comm.allReduce(value, op),
  scan: <T>(value: T, op: Merge<T>): Promise<T> => comm.scan(value, op),
  sum: <T extends TypedArray>(array: T): Promise<T> => comm.allReduce(array, "sum"),
  anyOperator: <T extends TypedArray>(array: T, op: Operator): Promise<T> =>
    comm.allReduce(array, op),
  xor: <T extends Int32Array | Uint8Array>(array: T): Promise<T> => comm.allReduce(array, "xor"),
  inPlace: <T extends TypedArray>(into: T): Promise<T> => comm.allReduce(into, "sum", { into }),
  gatherInto: <T extends TypedArray>(into: T): Promise<T[]> => comm.allGather(into, { into }),
  pieces: <T extends TypedArray>(array: T): Promise<T> => comm.reduceScatter(array, "max"),
  neighbors: <T>(value: T): Promise<(T | undefined)[]> => grid.neighborAllGather(value),
  neighborParts: <T>(parts: T[]): Promise<(T | undefined)[]> => grid.neighborAllToAll(parts),
};

export async function declared<T>(value: T) {
  const inferred = await comm.allGather(value);
  const annotated: T[] = await comm.allGather(value);
  const arrays: Float64Array[] = await comm.allGather(new Float64Array(1));
  expectTypeOf(await comm.allGather({ value })).toBeArray();
  return [inferred, annotated, arrays] satisfies [T[], T[], unknown];
}

export async function bitwiseOperators(floats: Float64Array, some: TypedArray, op: Operator) {
  const integers = new Int32Array(1);
  expectTypeOf(await comm.allReduce(integers, "xor")).toEqualTypeOf(integers);
  expectTypeOf(await comm.scan(new BigInt64Array(1), "or")).toExtend<BigInt64Array>();
  // What may be right compiles, and is checked when it runs.
  expectTypeOf(await comm.allReduce(some, "and")).toEqualTypeOf<TypedArray>();
  expectTypeOf(await comm.allReduce(floats, op)).toEqualTypeOf<Float64Array>();
  expectTypeOf(await comm.allReduce<Float64Array>(floats, "sum")).toEqualTypeOf<Float64Array>();
  await comm.reduceScatter(floats, (left, right) => left.map((value, at) => value + right[at]));
  // @ts-expect-error Floats have no bits to combine.
  await comm.allReduce(floats, "xor");
  // @ts-expect-error
  await comm.reduce(new Float32Array(1), "and", { root: 1 });
  // @ts-expect-error
  await comm.scan(floats, "or");
  // @ts-expect-error
  await comm.reduceScatter(floats, "xor");
  // @ts-expect-error
  await collectives.allReduce(comm, floats, "xor", { into: floats });
}

export function blocking<T>(value: T, floats: Float64Array): T[] {
  expectTypeOf(comm.sync.allReduce(floats, "max")).toEqualTypeOf<Float64Array>();
  expectTypeOf(comm.sync.recv<Date>({ from: 0 }).data).toEqualTypeOf<Date>();
  expectTypeOf(grid.sync.neighborAllGather(1)).toEqualTypeOf<(number | undefined)[]>();
  expectTypeOf(grid.block(Int8Array, { shape: [4] }).sync.exchange()).toBeVoid();
  // @ts-expect-error Floats have no bits to combine.
  comm.sync.allReduce(floats, "xor");
  // @ts-expect-error Nothing could fire a signal while the rank blocks.
  comm.sync.barrier({ signal: AbortSignal.abort() });
  return comm.sync.allGather(value);
}

export async function aZeroLeavesNoRankOver(length: number, lengths: number[]) {
  expectTypeOf(await comm.cartesian({ dims: [0] })).toEqualTypeOf<Grid>();
  expectTypeOf(await comm.cartesian({ dims: [length, 0, 2], periods: [] })).toEqualTypeOf<Grid>();
  expectTypeOf(await comm.cartesian({ dims: [...lengths, 0] })).toEqualTypeOf<Grid>();
  expectTypeOf(await collectives.cartesian(comm, { dims: [0, 0] })).not.toBeNullable();
  expectTypeOf(await comm.cartesian({ dims: [2, length] })).toEqualTypeOf<Grid | null>();
  expectTypeOf(await comm.cartesian({ dims: lengths })).toEqualTypeOf<Grid | null>();
}
