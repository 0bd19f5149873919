import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { thrownBy } from "../../system/test/scenario.js";
import { ArenaAllocator, type ArenaHandle, shareBetweenThreads } from "../src/index.js";
import { ARENA_SCRATCH_BYTES, wasmArenaOf } from "../src/internal.js";

const GiB = 2 ** 30;

function expectError(action: () => unknown, code: string, words: RegExp): void {
  expect(thrownBy(action)).toEqual({ code, message: expect.stringMatching(words) });
}

test("a wrong free says what was wrong, and frees nothing", () => {
  const allocator = new ArenaAllocator();
  const stale = allocator.alloc(Int32Array, 8);
  allocator.free(stale);
  const array = allocator.alloc(Int32Array, 8);
  expect(array.byteOffset).toBe(stale.byteOffset);
  const wrongs: [any, RegExp][] = [
    [stale, /already freed/],
    [array.subarray(0), /subarray/],
    [array.subarray(2), /subarray/],
    [new Int32Array(8), /not from this allocator/],
    [new ArenaAllocator().alloc(Int32Array, 8), /not from this allocator/],
    [null, /not null/],
  ];
  for (const [wrong, words] of wrongs)
    expectError(() => allocator.free(wrong), "ERR_INVALID_ARGUMENT", words);
  expect(allocator.leaks()).toMatchObject([{ type: "Int32Array", byteLength: 32, serial: 2 }]);
});

test("bad arguments are named, and make no arena", () => {
  const allocator: any = new ArenaAllocator();
  const calls: [() => unknown, RegExp][] = [
    [() => allocator.alloc(Array, 1), /typed-array constructor/],
    [() => allocator.alloc(Buffer, 1), /typed-array constructor/],
    [() => allocator.alloc(8), /typed-array constructor/],
    [() => allocator.alloc(Int8Array, -1), /^length/],
    [() => allocator.alloc(Int8Array, 0.5), /^length/],
    [() => allocator.allocate("1"), /^byteLength/],
    [() => allocator.resolve(undefined), /^the handle/],
    [() => allocator.share(new Uint8Array(1), -1), /^rank/],
    [() => new ArenaAllocator(null as any), /^the options/],
    [() => new ArenaAllocator({ rank: -1 }), /^rank/],
    [() => new ArenaAllocator({ limitBytes: Number.NaN }), /^limitBytes/],
    [() => new ArenaAllocator({ sharing: "job" as any }), /^sharing/],
    [() => shareBetweenThreads(1 as any, 0), /^name/],
    [() => shareBetweenThreads("job", 0.5), /^rank/],
  ];
  for (const [call, words] of calls) expectError(call, "ERR_INVALID_ARGUMENT", words);
  expect(allocator.stats()).toMatchObject({ arenas: 0, reservedBytes: 0 });
});

test("another realm's constructor is accepted", () => {
  const Type = runInNewContext("Float32Array");
  expect(new ArenaAllocator().alloc(Type, 3)).toBeInstanceOf(Type);
});

test("the limit is exact, and freeing makes room", () => {
  const allocator = new ArenaAllocator({ limitBytes: 1000 });
  const bytes = allocator.allocate(1000);
  expect(allocator.allocate(0).length).toBe(0);
  expectError(() => allocator.allocate(1), "ERR_LIMIT", /limit of 1000, with 1000 in use/);
  allocator.release(bytes);
  expect(allocator.alloc(Float64Array, 125).length).toBe(125);
});

test("arrays spread over several arenas, up to the largest that one holds", () => {
  const allocator = new ArenaAllocator();
  const largest = 4 * GiB - 2 * 65536;
  const arrays = [8, largest, 3 * GiB, GiB / 2].map((bytes) =>
    allocator.alloc(Float64Array, bytes / 8),
  );
  expect(arrays.slice(0, 3).map((array) => allocator.handleOf(array)?.arena)).toEqual([1, 2, 3]);
  for (const array of arrays) {
    const last = allocator.resolve(allocator.handleOf(array.subarray(-1)) as ArenaHandle);
    last.set(new Uint8Array(Float64Array.of(1.5).buffer));
    expect(array.at(-1)).toBe(1.5);
  }
  expectError(() => allocator.allocate(largest + 1), "ERR_LIMIT", /at most 4294836224 bytes/);
  allocator.free(arrays[1]);
  expect(allocator.alloc(Float64Array, largest / 8).at(-1)).toBe(0);
  expect(allocator.stats().arenas).toBe(3);
});

test("100,000 blocks are reused, and join into one when freed", () => {
  const allocator = new ArenaAllocator();
  const lengthOf = (i: number) => 1 + ((i * 37) % 500);
  const arrays = Array.from({ length: 100_000 }, (_, i) => allocator.allocate(lengthOf(i)));
  const end = arrays[99_999].byteOffset;
  for (let i = 0; i < arrays.length; i += 2) allocator.release(arrays[i]);
  for (let i = 0; i < arrays.length; i += 2) arrays[i] = allocator.allocate(lengthOf(i));
  expect(arrays.every((array) => array.byteOffset <= end)).toBe(true);
  for (let i = 0; i < arrays.length; i++) allocator.release(arrays[(i * 7919) % arrays.length]);
  expect(allocator.allocate(2 * end).byteOffset).toBe(ARENA_SCRATCH_BYTES);
});

test("a handle names any view of an arena, and an impossible one is refused", () => {
  const allocator = new ArenaAllocator({ rank: 5 });
  const array = allocator.alloc(Uint8Array, 10);
  const handle = allocator.handleOf(
    new DataView(array.buffer, array.byteOffset + 3, 2),
  ) as ArenaHandle;
  expect(handle).toEqual({ owner: 5, arena: 1, byteOffset: array.byteOffset + 3, byteLength: 2 });
  allocator.resolve(handle).fill(1);
  expect(array.join("")).toBe("0001100000");
  expect(allocator.handleOf(new Uint8Array(new SharedArrayBuffer(8)))).toBeUndefined();
  expect(allocator.share(array, 6)).toBeUndefined();
  const wrongs = [
    { owner: 4 },
    { arena: 0 },
    { arena: 2 },
    { byteOffset: -1 },
    { byteOffset: 0.5 },
    { byteOffset: array.buffer.byteLength - 1 },
    { byteLength: 2 ** 40 },
    { byteLength: Number.NaN },
  ];
  for (const wrong of wrongs)
    expectError(
      () => allocator.resolve({ ...handle, ...wrong }),
      "ERR_PROTOCOL",
      /^a handle names/,
    );
});

test("closing keeps arrays readable and refuses new ones", () => {
  const allocator = new ArenaAllocator();
  const array = allocator.alloc(Int8Array, 2).fill(3);
  const handle = allocator.handleOf(array) as ArenaHandle;
  allocator.close();
  allocator.close();
  allocator.free(array);
  expect([...array]).toEqual([3, 3]);
  expect(allocator.handleOf(array)).toBeUndefined();
  expect(allocator.stats()).toMatchObject({ liveArrays: 0, liveBytes: 0, arenas: 0 });
  expectError(() => allocator.allocate(1), "ERR_CLOSED", /closed/);
  expectError(() => allocator.resolve(handle), "ERR_CLOSED", /closed/);
});

test("a second copy of the package finds an arena's WebAssembly memory", async () => {
  const { buffer } = new ArenaAllocator().allocate(1);
  vi.resetModules();
  const copy = await import("../src/internal.js");
  expect(copy.wasmArenaOf).not.toBe(wasmArenaOf);
  expect(copy.wasmArenaOf(buffer)?.memory.buffer).toBe(buffer);
  expect(copy.wasmArenaOf(new SharedArrayBuffer(8))).toBeUndefined();
});
