/** Sorts random doubles: `sort-doubles.ts COUNT ranks|serial`. Prints the ms. */
import type { Communicator } from "@rankwise/runtime";
import { report, timeMs } from "./timing.js";

/** A hash of the index, so that the input is the same on any number of ranks. */
function doubleAt(index: number): number {
  let bits = Math.imul(index ^ (index >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / Math.PI;
}

function checksumOf({ buffer, byteOffset, length }: Float64Array): number {
  return new Int32Array(buffer, byteOffset, 2 * length).reduce((sum, word) => (sum + word) | 0, 0);
}

export default async function (comm: Communicator, [count, way]: string[]): Promise<void> {
  const { start, end } = comm.range(Number(count));
  let part = new Float64Array(end - start).map((_, i) => doubleAt(start + i));
  const before = checksumOf(part);
  const ms = await timeMs(comm, async () => {
    part = way === "serial" ? part.sort() : await comm.sort(part);
  });
  const ends = (await comm.allGather([part[0], part[part.length - 1]])).flat();
  const ascends = (list: ArrayLike<number>): boolean => {
    for (let i = 1; i < list.length; i++) if (!(list[i - 1] <= list[i])) return false;
    return true;
  };
  const [change] = await comm.allReduce(Int32Array.of(checksumOf(part) - before), "sum");
  if (change !== 0 || !ascends(part) || !ascends(ends)) comm.abort("wrong data from the sort");
  report(comm, [ms]);
}
