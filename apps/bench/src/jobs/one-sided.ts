/**
 * Our side of the one-sided calls: rank 0 calls, and rank 1 is the target. It answers each order with
 * the ms, and a checksum. peers/one-sided.c does the same. Keep the two in step.
 */
import type { Communicator } from "@rankwise/runtime";
import { obey } from "../turns/orders.js";

const MAX_LENGTH = 2 ** 17;

export default async function (comm: Communicator): Promise<void> {
  const doubles = await comm.window(Float64Array, MAX_LENGTH);
  const ints = await comm.window(Int32Array, 1);
  const longs = await comm.window(BigInt64Array, 1);
  const whole = new Float64Array(MAX_LENGTH);

  const works: Record<string, (array: Float64Array, iterations: number) => number> = {
    put(array, iterations) {
      for (let i = 1; i <= iterations; i++) {
        array[array.length - 1] = i;
        doubles.sync.put(array, { to: 1, offset: 0 });
      }
      return 0;
    },
    get(into, iterations) {
      let sum = 0;
      for (let i = 1; i <= iterations; i++) {
        doubles.sync.get({ from: 1, offset: 0, into });
        sum += into[into.length - 1];
      }
      return sum;
    },
    accumulate(array, iterations) {
      for (let i = 1; i <= iterations; i++) {
        array[array.length - 1] = i;
        doubles.sync.accumulate(array, "sum", { to: 1, offset: 0 });
      }
      return 0;
    },
    addInt32(_, iterations) {
      let old = 0;
      for (let i = 1; i <= iterations; i++) old = ints.sync.fetchAdd(1, { to: 1, offset: 0 });
      return old;
    },
    addInt64(_, iterations) {
      let old = 0n;
      for (let i = 1; i <= iterations; i++) old = longs.sync.fetchAdd(1n, { to: 1, offset: 0 });
      return Number(old);
    },
    addDouble(_, iterations) {
      let old = 0;
      for (let i = 1; i <= iterations; i++) old = doubles.sync.fetchAdd(1, { to: 1, offset: 0 });
      return old;
    },
  };

  await obey(comm, async ({ work, size, iterations }) => {
    const array = whole.subarray(0, size / 8);
    doubles.data.fill(0);
    ints.data.fill(0);
    longs.data.fill(0n);
    if (work === "get") doubles.data[array.length - 1] = 3;
    comm.sync.barrier();
    const startMs = performance.now();
    let checksum = comm.rank === 0 ? works[work](array, iterations) : 0;
    const ms = performance.now() - startMs;
    comm.sync.barrier();
    if (comm.rank === 1 && (work === "put" || work === "accumulate"))
      checksum = doubles.data[array.length - 1];
    return [ms, comm.sync.allReduce(checksum, "sum")];
  });
}
