/** Short calls, which may finish within the call, mixed at random with those that cannot. */
import assert from "node:assert/strict";
import type { Communicator } from "@rankwise/runtime";
import { seededRandom } from "@rankwise/transport/testing";
import type { Tools } from "./support/scenario.js";

const range = (length: number) => Array.from({ length }, (_, i) => i);
const TYPES = [Float64Array, Int32Array, Float32Array, Uint8Array];
const LENGTHS = [0, 1, 1, 2, 17, 128, 900, 8192];

/** Every rank draws the same calls, and its own pauses and options. The truth is a serial loop. */
export async function mixedCalls(
  comm: Communicator,
  { sleep }: Tools,
  seed: number,
  calls: number,
) {
  const { rank, size } = comm;
  const [shared, own] = [seededRandom(seed), seededRandom(1000 * seed + rank + 1)];
  const pick = <T>(list: T[]) => list[Math.floor(shared() * list.length)];
  for (let call = 0; call < calls; call++) {
    const [Type, length, root] = [pick(TYPES), pick(LENGTHS), pick(range(size))];
    const make = (element: (i: number) => number) => new Type(length).map((_, i) => element(i));
    const of = (from: number, to = 0) => make((i) => (call + 3 * from + 5 * to + i) % 23);
    const sum = make((i) =>
      range(size).reduce((all, from) => all + ((call + 3 * from + i) % 23), 0),
    );
    const wait = own() < 0.15 ? { timeout: 1e6 } : {};
    const withInto = own() < 0.7;
    const into = (parts = 1) => (withInto ? { into: new Type(parts * length), ...wait } : wait);
    if (own() < 0.02) await sleep(own());
    await pick<() => Promise<void>>([
      async () => assert.deepEqual(await comm.allReduce(of(rank), "sum", into()), sum),
      async () => {
        const both = new Type(length + 1);
        const [input, start] = [both.subarray(0, length), withInto ? 0 : 1];
        input.set(of(rank));
        const options = { into: both.subarray(start, start + length), ...wait };
        assert.deepEqual(await comm.allReduce(input, "sum", options), sum);
      },
      async () => assert.equal(await comm.allReduce(rank + call, "max", wait), size - 1 + call),
      async () => {
        const value = rank === root ? of(root) : undefined;
        assert.deepEqual(await comm.broadcast(value, { root, ...into() }), of(root));
      },
      async () => {
        const parts = range(size).map((to) => of(rank, to));
        const expected = range(size).map((from) => of(from, rank));
        assert.deepEqual(await comm.allToAll(parts, into(size)), expected);
      },
      async () => {
        const flat = new Type(size * length);
        const parts = range(size).map((to) => flat.subarray(to * length, (to + 1) * length));
        parts.reverse().forEach((part, to) => void part.set(of(rank, to)));
        const expected = range(size).map((from) => of(from, rank));
        assert.deepEqual(await comm.allToAll(parts, { into: flat, ...wait }), expected);
      },
      async () => {
        const values = range(size).map((from) => [true, 2n, { from }, of(from)][(call + from) % 4]);
        assert.deepEqual(await comm.allGather(values[rank], wait), values);
      },
      async () => {
        const [to, from] = [(rank + 1) % size, (rank + size - 1) % size];
        const sends = [comm.send(call, { to, tag: 1 }), comm.send(of(rank), { to, tag: 2 })];
        assert.deepEqual((await comm.recv({ from, tag: 2, ...into() })).data, of(from));
        assert.deepEqual(await comm.recv({ from }), { data: call, source: from, tag: 1 });
        await Promise.all(sends);
      },
      () => comm.barrier(wait),
    ])();
  }
}
