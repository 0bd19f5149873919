/** What ranks do on real threads and processes, beyond the seeded programs. */
import { deepStrictEqual, equal, ok, rejects, throws } from "node:assert/strict";
import { closeSync, openSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";

const INVALID = "ERR_INVALID_ARGUMENT";

async function drawTickets(comm: Communicator, Type: any, count: number): Promise<void> {
  const counter: any = await comm.window(Type, comm.rank === 0 ? 1 : 0);
  const one = Type === BigInt64Array ? 1n : 1;
  const drawn = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const form = (i + comm.rank) % 4 === 0 ? counter : counter.sync;
    drawn[i] = Number(await form.fetchAdd(one, { to: 0 }));
  }
  await counter.close();
  const all = new Int32Array(comm.size * count);
  await comm.allGather(drawn, { into: all });
  deepStrictEqual(
    all.sort(),
    all.map((_, i) => i),
  );
}

/** Between hosts each ticket is a round trip, so fewer are drawn unless a variable asks for more. */
export function tickets(comm: Communicator, hosts: number[]): Promise<void> {
  const usual = new Set(hosts).size === 1 ? 10_000 : 300;
  return drawTickets(comm, Int32Array, Number(process.env.RANKWISE_TEST_TICKETS ?? usual));
}

/** Updates that are no single instruction lose nothing either. */
export async function contention(comm: Communicator, hosts: number[]): Promise<void> {
  const count = new Set(hosts).size === 1 ? 2000 : 50;
  for (const Type of [Float64Array, Float32Array, BigInt64Array])
    await drawTickets(comm, Type, count);

  const sums = await comm.window(Float64Array, 1300);
  const halves = new Float64Array(1300).fill(0.5);
  for (let i = 0; i < count / 10; i++) sums.sync.accumulate(halves, "sum", { to: 0 });
  sums.sync.fence();
  deepStrictEqual(
    sums.sync.get({ from: 0 }),
    halves.map((half) => (half * comm.size * count) / 10),
  );
  sums.sync.close();

  // Element 0 is a lock, which guards element 1.
  const guarded = await comm.window(Float64Array, 2);
  const { sync } = guarded;
  for (let i = 0; i < 10; i++) {
    while (sync.compareExchange(0, 1, { to: 0 }) !== 0);
    const [value] = sync.get({ from: 0, offset: 1 });
    sync.put(Float64Array.of(value + 1), { to: 0, offset: 1 });
    equal(sync.compareExchange(1, 0, { to: 0 }), 1);
  }
  await guarded.fence();
  deepStrictEqual(await guarded.get({ from: 0 }), Float64Array.of(0, 10 * comm.size));
  await guarded.close();
}

/** Rank 0 makes no call until every other rank has written to it. */
export async function passiveTarget(comm: Communicator, hosts: number[]): Promise<void> {
  const window = await comm.window(Int32Array, 1);
  const isDone = () => Atomics.load(window.data, 0) === comm.size - 1;
  if (comm.rank > 0) window.sync.fetchAdd(1, { to: 0 });
  else if (new Set(hosts).size === 1) while (!isDone());
  else while (!isDone()) await sleep(2);
  await window.close();
}

export async function edges(comm: Communicator): Promise<void> {
  const to = (comm.rank + 1) % comm.size;
  const singles = await comm.window(Float32Array, 1);
  for (const value of [1, -0.9]) singles.sync.fetchAdd(value, { to });
  equal(singles.sync.fetchAdd(0, { to }), 1 + Math.fround(-0.9));
  await singles.close();

  const window = await comm.window(Float64Array, 4);
  const { sync } = window;
  const signallingNaN = BigUint64Array.of(0x7ff0_0000_0000_0123n);
  sync.put(new Float64Array(signallingNaN.buffer), { to });
  deepStrictEqual(
    new BigUint64Array(sync.get({ from: to, length: 1 }).slice().buffer),
    signallingNaN,
  );
  equal(sync.compareExchange(Number.NaN, -0, { to }), Number.NaN);
  equal(sync.compareExchange(0, 7, { to }), -0);
  await window.put(Float64Array.of(9), { to: null });
  const into = new Float64Array(6);
  const filled = await window.get({ from: to, length: 2, into });
  deepStrictEqual([filled, filled.buffer === into.buffer], [Float64Array.of(7, 0), true]);
  await window.fence();

  // The window's own elements as operands.
  window.data.set([1, 2, 3, 4]);
  sync.accumulate(window.data.subarray(0, 3), "sum", { to: comm.rank, offset: 1 });
  deepStrictEqual([...window.data], [1, 3, 5, 7]);
  sync.put(window.data.subarray(0, 3), { to: comm.rank, offset: 1 });
  sync.get({ from: comm.rank, into: window.data.subarray(1) });
  deepStrictEqual([...window.data], [1, 1, 1, 3]);
  await window[Symbol.asyncDispose]();

  // Each length is copied in another way, and none may smear a view of the window or change a NaN.
  const long = await comm.window(Float64Array, 201);
  const bits = new BigUint64Array(long.data.buffer, long.data.byteOffset, 201);
  for (const length of [2, 16, 17, 64, 65, 200]) {
    const model = BigUint64Array.from({ length: 201 }, (_, i) => BigInt(i));
    if (length !== 16) model[1] = signallingNaN[0];
    bits.set(model);
    long.sync.put(long.data.subarray(0, length), { to: comm.rank, offset: 1 });
    long.sync.get({ from: comm.rank, into: long.data.subarray(1, length + 1) });
    deepStrictEqual(bits, model.copyWithin(1, 0, length).copyWithin(1, 0, length));
  }
  await long.close();

  const text = await comm.share(comm.rank === 0 ? Buffer.from("a Buffer") : undefined);
  equal(text.toString(), "a Buffer");
}

export async function mistakes(comm: Communicator): Promise<void> {
  const to = (comm.rank + 1) % comm.size;
  const window: any = await comm.window(Int32Array, 4);
  const two = Int32Array.of(1, 2);
  const table: [string, unknown[], string, RegExp][] = [
    ["put", [two, { to, offset: 3 }], INVALID, /offset 3 and length 2 .* whose length is 4/],
    ["put", [two, { to, offset: -1 }], INVALID, /offset must be an integer/],
    ["put", [two, { to, offset: "1" }], INVALID, /offset must be an integer/],
    ["put", [two, { to: comm.size }], INVALID, /to must be an integer/],
    ["put", [two], INVALID, /name the rank/],
    ["put", [two, to], INVALID, /options must be an object/],
    ["put", [two, { target: to }], INVALID, /it is called "to"/],
    ["put", [two, { to, disp: 1 }], INVALID, /it is called "offset"/],
    ["put", [two, { to, timeout: -1 }], INVALID, /timeout must be/],
    ["put", [[1, 2], { to }], INVALID, /must be of type Int32Array/],
    ["put", [new Float32Array(1), { to }], "ERR_MISMATCH", /Float32Array.*Int32Array/],
    ["get", [{ from: to, length: 5 }], INVALID, /past the end/],
    ["get", [{ from: to, offset: 5 }], INVALID, /past the end/],
    ["get", [{ from: to, length: 1.5 }], INVALID, /length must be an integer/],
    ["get", [{ from: to, length: 3, into: two }], "ERR_TRUNCATED", /into only 2/],
    ["get", [{ from: to, into: new Uint32Array(1) }], "ERR_MISMATCH", /into is of type/],
    ["accumulate", [two, Math.max, { to }], INVALID, /op must be one of/],
    ["fetchAdd", [0.5, { to }], INVALID, /value must be an integer/],
    ["fetchAdd", [1n, { to }], INVALID, /value must be an integer/],
    ["fetchAdd", [1, { to, offset: 4 }], INVALID, /past the end/],
    ["compareExchange", [0, "1", { to }], INVALID, /next must be an integer/],
    ["compareExchange", [2 ** 32, 1, { to }], INVALID, /expected is 4294967296, .* cannot hold/],
  ];
  for (const [name, args, code, message] of table) {
    const error = { code, message, call: `window.${name}`, rank: comm.rank };
    await rejects(window[name](...args), error);
    throws(() => window.sync[name](...args), error);
  }
  await rejects(window.put(two, { to, signal: AbortSignal.abort() }), { code: "ERR_ABORTED" });
  throws(() => window.sync.put(two, { to, signal: new AbortController().signal }), /no signal/);
  await window.fence();
  deepStrictEqual(window.data, new Int32Array(4));
  await window.close();

  // One rank's mistake is every rank's error, and the communicator stays sound.
  const isOdd = comm.rank === comm.size - 1;
  await rejects(comm.window(Int32Array, isOdd ? -1 : 1), { code: INVALID, message: /length/ });
  await rejects(comm.window(Int32Array, isOdd ? 2 ** 50 : 1), { code: "ERR_LIMIT" });
  await rejects(
    comm.allocShared(isOdd ? (Array as any) : Int8Array, 1),
    /constructor|share memory/,
  );
  await rejects(comm.share([1, 2] as any), {
    code: INVALID,
    message: /root must pass a typed array/,
  });
  await rejects(comm.splitByHost(isOdd ? { timeout: -1 } : {}), { code: INVALID });
  if (comm.size === 1) return;
  await rejects(comm.window<any>(isOdd ? Int8Array : Int32Array, 1), { code: "ERR_MISMATCH" });

  const spare = await comm.dup();
  const pair = [await spare.window(Int8Array, 1), await spare.window(Int8Array, 1)];
  await comm.barrier();
  await rejects(pair[isOdd ? 1 : 0].fence(), { code: "ERR_MISMATCH", message: /window\.fence/ });
  for (const each of pair) await rejects(each.close(), { code: "ERR_MISMATCH" });
}

/** This process's memory, less files. A page that several processes map counts as a part of one. */
function residentBytes(): number {
  const lines = readFileSync("/proc/self/smaps_rollup", "utf8").matchAll(
    /^Pss_(?:Anon|Shmem):\s+(\d+)/gm,
  );
  return 1024 * [...lines].reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0);
}

export async function memory(comm: Communicator, hosts: number[]): Promise<void> {
  const BYTES = 2 ** 27;
  const measure = async () => {
    await comm.barrier();
    const byProcess = new Map(await comm.allGather([process.pid, residentBytes()] as const));
    return [...byProcess.values()].reduce((a, b) => a + b) / BYTES;
  };
  const expectCopies = async (copies: number) => {
    const added = (await measure()) - before;
    ok(Math.abs(added - copies) < 0.45, `${added} copies, not ${copies}`);
  };
  const source = comm.rank === 0 ? Buffer.alloc(BYTES, 7) : undefined;
  const before = await measure();
  const table = await comm.share(source);
  for (let i = 0; i < BYTES; i += 4096) equal(table[i], 7);
  await expectCopies(new Set(hosts).size);
  comm.free(table);
  await expectCopies(0);

  const window = await comm.window(Float64Array, BYTES / 8 / comm.size);
  const data = window.data.fill(1);
  await expectCopies(1);
  await window.close();
  await expectCopies(0);
  // Nothing was collected: all three are still in use.
  deepStrictEqual([table[BYTES / 2], data[data.length / 2], source?.[0] ?? 7], [0, 0, 7]);
}

export async function afterwards(comm: Communicator): Promise<void> {
  const descriptors = () => readdirSync("/proc/self/fd").length;
  let before = 0;
  for (let round = 0; round < 25; round++) {
    if (round === 5) before = descriptors();
    const array = await comm.share(new Float64Array(40_000));
    throws(() => comm.free(array.subarray(1)), { code: INVALID, message: /another view/ });
    comm.free(array);
    throws(() => comm.free(array), { code: INVALID, message: /freed already/ });
    array.fill(1);

    const window = await comm.window(Float64Array, 40_000);
    const { data } = window;
    const pending = window.put(array, { to: 0 });
    const closing = window.close();
    await rejects(window.get({ from: 0 }), { code: "ERR_CLOSED" });
    await Promise.all([pending, closing, window.close()]);
    throws(() => window.sync.fetchAdd(1, { to: 0 }), { code: "ERR_CLOSED" });
    equal(window.data.length, 0);
    equal(data.fill(2).length, 40_000);
  }
  ok(descriptors() < before + 20, "each round left a descriptor open");

  const spare = await comm.dup();
  const orphan = await spare.window(Int32Array, 1);
  await spare.close();
  await rejects(orphan.get({ from: 0 }), { code: "ERR_CLOSED" });
  await rejects(orphan.close(), { code: "ERR_CLOSED" });
  // This one is left for the end of the job.
  await comm.window(Int32Array, 1);
}

export async function absentFromFence(comm: Communicator): Promise<void> {
  const window = await comm.window(Int32Array, 1);
  if (comm.rank === 0) window.sync.fence();
  else await comm.recv();
}

/** Its last rank uses up its descriptors, and so cannot open another process's memory. */
export async function obstacle(comm: Communicator): Promise<void> {
  // Its peers fall asleep meanwhile, and it must then wake them with no descriptor to spare.
  if (comm.rank === comm.size - 1) await sleep(50);
  const opened: number[] = [];
  try {
    while (comm.rank === comm.size - 1) opened.push(openSync("/dev/null", "r"));
  } catch {
    // None is left.
  }
  const table = await comm.share(Int32Array.of(4, 5));
  const window = await comm.window(Int32Array, 1);
  await rejects(comm.allocShared(Int32Array, 1), { code: "ERR_LIMIT", message: /EMFILE/ });
  for (const fd of opened) closeSync(fd);
  await window.accumulate(table.subarray(1), "sum", { to: 0 });
  await window.fence();
  deepStrictEqual(await window.get({ from: 0 }), Int32Array.of(5 * comm.size));
}
