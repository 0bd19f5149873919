/** A side whose last rank fails at the first order. */
import type { Communicator } from "@rankwise/runtime";
import { obey } from "../src/turns/orders.js";

export default function (comm: Communicator): Promise<void> {
  return obey(comm, async () => {
    if (comm.rank === comm.size - 1) throw new Error("out of luck");
    await comm.barrier();
    return [1];
  });
}
