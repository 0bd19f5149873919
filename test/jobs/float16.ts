/** Float16Array among three ranks. It needs Node 24. */
import { deepStrictEqual, ok, rejects } from "node:assert";
import type { Communicator } from "@rankwise/runtime";

/** Stands for Float16Array, which the oldest supported `lib` does not declare. */
type Halves = Float32Array;
const Halves = Reflect.get(globalThis, "Float16Array") as Float32ArrayConstructor;

const OPERATORS = {
  sum: (a: number, b: number) => a + b,
  product: (a: number, b: number) => a * b,
  min: Math.min,
  max: Math.max,
};

/** Scattered bit patterns, with infinities, subnormals and NaNs among the long ones. */
const valueOn = (rank: number, length: number): Halves =>
  new Halves(new Uint16Array(length).map((_, i) => (i + 1) * (40503 + 5002 * rank)).buffer);

const bytesOf = ({ buffer, byteOffset, byteLength }: Halves) =>
  Buffer.from(buffer, byteOffset, byteLength);

function same(got: unknown, expected: Halves): void {
  ok(got instanceof Halves);
  ok(bytesOf(got).equals(bytesOf(expected)));
}

function serially(values: Halves[], combine: (a: number, b: number) => number): Halves {
  const total = values.reduce((left, right) => left.map((x, i) => combine(x, right[i])));
  const bits = new Uint16Array(total.buffer);
  for (let i = 0; i < total.length; i++) if (Number.isNaN(total[i])) bits[i] = 0x7e00;
  return total;
}

export default async function (comm: Communicator): Promise<Halves> {
  const { rank } = comm;
  const [to, from] = [(rank + 1) % 3, (rank + 2) % 3];
  for (const length of [0, 3, 999, 150_003]) {
    const all = [0, 1, 2].map((each) => valueOn(each, length));
    const own = all[rank];
    const into = comm.alloc(Halves, length);
    same((await comm.sendRecv(own, { to, from })).data, all[from]);
    same(comm.sync.sendRecv(own, { to, from, into }).data, all[from]);
    same((await comm.sendRecv<{ own: Halves }>({ own }, { to, from })).data.own, all[from]);
    same(await comm.broadcast(own, { root: 1 }), all[1]);
    same(await comm.broadcast(own, { root: 2, into, chunkBytes: 4097 }), all[2]);
    same(await comm.scatter(all, { root: 0 }), own);
    same((await comm.gather(own, { root: 0 }))?.[2] ?? all[2], all[2]);
    same((await comm.allGather(own, { into: new Halves(3 * length) }))[to], all[to]);
    same((await comm.allToAll(all))[to], own);
    for (const op of ["sum", "product", "min", "max"] as const) {
      const total = serially(all, OPERATORS[op]);
      const { start, end } = comm.range(length);
      same(await comm.allReduce(own, op), total);
      same(comm.sync.allReduce(own, op, { into }), total);
      same((await comm.reduce(own, op, { root: 1 })) ?? total, total);
      same(await comm.reduceScatter(own, op), total.subarray(start, end));
      const prefix = await comm.scan(own, op);
      if (rank === 2) same(prefix, total);
    }
    comm.free(into);
  }
  await rejects(comm.allReduce(new Halves(2), "xor" as "sum"), /Float16Array holds floats/);
  const sending = comm.send(new Halves(5), { to });
  deepStrictEqual((await comm.probe({ from })).byteLength, 10);
  await rejects(comm.recv({ from, into: new Uint16Array(5) }), /of type Float16Array/);
  await sending;
  await comm.barrier();
  if (rank === 0) console.log("done");
  return new Halves([rank]);
}
