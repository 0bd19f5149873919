/** A job that runs one loop once, with an element changed in what rank 1 receives. */
import type { Communicator } from "@rankwise/runtime";
import { buffersFor, LOOPS } from "../src/cells/loops.js";
import { EACH_LINE } from "../src/cells/payload.js";

export default async function (comm: Communicator, [operation, index]: any[]): Promise<void> {
  const buffers = buffersFor({ operation, bytes: 1024 }, comm.size, (n) => new Float64Array(n));
  const corrupting = new Proxy(comm, {
    get(target: any, name) {
      if (typeof target[name] !== "function") return target[name];
      return async (...args: unknown[]) => {
        const result = await target[name](...args);
        if (comm.rank === 1 && name !== "send") buffers.into[Number(index)] = -1;
        return result;
      };
    },
  });
  await LOOPS[operation as keyof typeof LOOPS](corrupting, buffers, EACH_LINE, 0, 1);
}
