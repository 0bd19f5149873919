/** Uses that lie at the edge of what the calls accept. */
import { deepStrictEqual, rejects } from "node:assert";
import { setMaxListeners } from "node:events";
import type { Communicator } from "@rankwise/runtime";

export default async function (comm: Communicator): Promise<void> {
  const grid = await comm.cartesian({ dims: [2], periods: [true] });
  const copy = await grid?.dup();
  deepStrictEqual(await copy?.neighborAllGather(comm.rank), [1 - comm.rank, 1 - comm.rank]);

  const nothing = { source: null, tag: null, byteLength: undefined };
  deepStrictEqual(await comm.probe({ from: null }), nothing);
  deepStrictEqual(comm.sync.probe({ from: null }), nothing);

  // With no limit set, a hundred listeners give no warning on standard error.
  const controller = new AbortController();
  const { signal } = controller;
  setMaxListeners(0, signal);
  await rejects(comm.recv({ signal, timeout: 5 }), { code: "ERR_TIMEOUT" });
  for (let i = 0; i < 100; i++) signal.addEventListener("abort", () => {});
  await comm.barrier();
}
