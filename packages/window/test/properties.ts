/** Seeded programs that every rank also runs serially, on plain arrays, to know what must come out. */
import { deepStrictEqual, equal, ok, rejects } from "node:assert/strict";
import type { Communicator, Operator } from "@rankwise/runtime";
import { seededRandom } from "../../transport/src/testing/random.js";

export interface Setting {
  seed: number;
  /** For each rank of the communicator, a number that is equal among those that share memory. */
  hosts: readonly number[];
  /** Simulated ranks may not. */
  mayBlock: boolean;
}

export const TYPES: any[] = [
  ...[Float64Array, Float32Array, Int32Array, Uint32Array, Int16Array, Uint16Array, Int8Array],
  ...[
    Uint8Array,
    Uint8ClampedArray,
    BigInt64Array,
    BigUint64Array,
    (globalThis as any).Float16Array,
  ],
].filter(Boolean);

const isFloat = (Type: any) => Type.name.startsWith("Float");

function dice(seed: number) {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const element = (Type: any): any => {
    if (Type.name.startsWith("Big")) return BigInt(below(2 ** 30) - 2 ** 29) * 2n ** 33n + 5n;
    return isFloat(Type) ? below(64) / 4 - 8 : below(2 ** 32) - 2 ** 31 || below(9);
  };
  return {
    below,
    element,
    pick: <T>(list: readonly T[]) => list[below(list.length)],
    array(Type: any, length: number) {
      const pattern = Array.from({ length: Math.min(length, 61) }, () => element(Type));
      const array = new Type(length + 1).subarray(1);
      for (let i = 0; i < length; i++) array[i] = pattern[i % 61];
      return array;
    },
  };
}

const ARITHMETIC: Record<Operator, (a: any, b: any) => any> = {
  sum: (a, b) => a + b,
  product: (a, b) => a * b,
  min: (a, b) => (a - b < 0 ? a : b),
  max: (a, b) => (a - b > 0 ? a : b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

function accumulateSerially(target: any, offset: number, array: any, op: Operator): void {
  const isFloats = isFloat(target.constructor);
  let apply = ARITHMETIC[op];
  if (isFloats && (op === "min" || op === "max")) apply = Math[op];
  // A product of 32-bit integers is not exact in a double.
  if (!isFloats && op === "product" && target.BYTES_PER_ELEMENT === 4) apply = Math.imul;
  for (let i = 0; i < array.length; i++) target[offset + i] = apply(target[offset + i], array[i]);
}

/** Ranks make every kind of call on slices of their own, and then accumulate onto the same elements. */
export async function windows(comm: Communicator, { seed, mayBlock }: Setting): Promise<void> {
  const { rank, size } = comm;
  const { below, pick, array, element } = dice(seed);
  const Type = TYPES[seed % TYPES.length];
  const lengths = Array.from({ length: size }, () => pick([0, 1, 9, 70, 70, 1500]));
  // Long enough for several pieces.
  if (seed % 5 === 0) lengths[below(size)] = Math.ceil(400_000 / Type.BYTES_PER_ELEMENT);
  const model = lengths.map((length) => new Type(length));
  const window: any = await comm.window(Type, lengths[rank]);
  const blocks = seededRandom(seed * 64 + rank);
  const checks: Promise<void>[] = [];
  const call = (origin: number, expected: unknown, name: string, ...args: unknown[]) => {
    if (origin !== rank) return;
    const check = (result: unknown) => deepStrictEqual(result, expected, `${name}, seed ${seed}`);
    if (mayBlock && blocks() < 0.5) check(window.sync[name](...args));
    else checks.push(window[name](...args).then(check));
  };
  const compare = async () => {
    call(rank, undefined, "fence");
    await checks.pop();
    deepStrictEqual(window.data, model[rank], `data, seed ${seed}`);
    const from = (rank + 1) % size;
    call(rank, model[from].slice(), "get", { from });
    await Promise.all([...checks.splice(0), window.fence()]);
  };
  const ops = (Object.keys(ARITHMETIC) as Operator[]).slice(0, isFloat(Type) ? 4 : 7);

  for (let step = 0; step < 16 * size; step++) {
    const [origin, to] = [below(size), below(size)];
    const [first, end] = [origin, origin + 1].map((r) => Math.floor((lengths[to] * r) / size));
    const offset = first + below(end - first);
    const length = pick([Math.min(1, end - offset), below(end - offset + 1), end - offset]);
    const kind = below(offset < end ? 6 : 4);
    const [target, operands] = [model[to], array(Type, length)];
    const old = target[offset];
    if (kind === 0) {
      call(origin, undefined, "put", operands, { to, offset });
      target.set(operands, offset);
    } else if (kind === 1) {
      const op = pick(ops);
      call(origin, undefined, "accumulate", operands, op, { to, offset });
      accumulateSerially(target, offset, operands, op);
    } else if (kind <= 3) {
      const options = kind === 2 ? { length } : { into: operands };
      call(origin, target.slice(offset, offset + length), "get", { from: to, offset, ...options });
    } else if (kind === 4) {
      const [value] = Type.of(element(Type));
      call(origin, old, "fetchAdd", value, { to, offset });
      target[offset] += value;
    } else {
      const [expected, next] = Type.of(pick([old, element(Type)]), element(Type));
      call(origin, old, "compareExchange", expected, next, { to, offset });
      if (old === expected) target[offset] = next;
    }
  }
  await compare();

  // The order of these must not matter, which rules out rounding and clamping.
  const mayRound = isFloat(Type) || Type === Uint8ClampedArray;
  const op = mayRound ? pick(["min", "max"] as const) : pick(ops);
  for (let step = 0; step < 4 * size; step++) {
    const to = below(size);
    const offset = below(lengths[to]);
    const operands = array(Type, below(lengths[to] - offset + 1));
    call(step % size, undefined, "accumulate", operands, op, { to, offset });
    accumulateSerially(model[to], offset, operands, op);
  }
  await compare();
  call(rank, undefined, "close");
  await Promise.all(checks);
}

export async function sharing(comm: Communicator, { seed, hosts }: Setting): Promise<void> {
  const { rank, size } = comm;
  const { below, pick, array } = dice(seed);
  const neighbours = [...hosts.keys()].filter((peer) => hosts[peer] === hosts[rank]);
  const Type = TYPES[seed % TYPES.length];
  const root = below(size);
  const length = seed % 5 === 0 ? Math.ceil(2_200_000 / Type.BYTES_PER_ELEMENT) : pick([0, 1, 999]);
  const expected = array(Type, length);

  // None is awaited before the next is made, so each must be one call in the order.
  const [table, host, marks, total]: any[] = await Promise.all([
    comm.share(rank === root ? expected : undefined, { root }),
    comm.splitByHost(),
    comm.share(rank === root ? new Uint8Array(size) : undefined, { root }),
    comm.allReduce(1, "sum"),
  ]);
  equal(total, size);
  ok(table !== expected);
  deepStrictEqual(table, expected);
  deepStrictEqual(await host.allGather(rank), neighbours);

  // Against the rules, to see who has the same copy.
  marks[rank] = 1;
  await comm.barrier();
  deepStrictEqual(
    [...hosts.keys()].filter((peer) => marks[peer] === 1),
    neighbours,
  );

  const counts = await host.allocShared(Int32Array, 3);
  for (let i = 0; i < 1000; i++) Atomics.add(counts, 1, rank + 1);
  await host.barrier();
  const sum = neighbours.reduce((sum, peer) => sum + 1000 * (peer + 1), 0);
  deepStrictEqual(counts, Int32Array.of(0, sum, 0));
  if (neighbours.length < size) {
    await rejects(comm.allocShared(Type, 1), { code: "ERR_LIMIT", message: /splitByHost/ });
  } else {
    const zeros = await comm.allocShared(Type, length);
    deepStrictEqual(zeros, new Type(length));
    comm.free(zeros);
  }

  // The last rank's hold is enough.
  if (rank < size - 1) comm.free(table);
  await comm.barrier();
  if (rank === size - 1) {
    deepStrictEqual(table, expected);
    comm.free(table);
  }
  for (const shared of [marks, counts]) comm.free(shared);
  await host.close();
}
