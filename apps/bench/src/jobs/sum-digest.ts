/** Sums arrays whose rounding depends on the order of additions, and answers with a digest of all ranks' results. */
import { createHash } from "node:crypto";
import type { Communicator } from "@rankwise/runtime";
import { obey } from "../turns/orders.js";

export default function (comm: Communicator): Promise<void> {
  return obey(comm, async ({ size }) => {
    const terms = new Float64Array(size / 8).map((_, i) => Math.tan(i * comm.size + comm.rank));
    const sums = await comm.allReduce(terms, "sum");
    return comm.allGather(createHash("sha256").update(sums).digest().readUIntBE(0, 6));
  });
}
