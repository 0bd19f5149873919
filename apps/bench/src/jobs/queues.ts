/**
 * Queues messages or receives, each with a tag of its own, and matches them in reverse order, which
 * is the worst for a list: `queues.ts unmatched|posted COUNT`. Prints the ms, and the MiB held.
 */
import type { Communicator } from "@rankwise/runtime";
import { liveMiB } from "../memory.js";
import { report, timeMs } from "./timing.js";

const WARM_UP = { times: 10, count: 5000 };

type Scenario = (comm: Communicator, count: number, whenFull: () => void) => Promise<void>;

function check(data: unknown, tag: number): void {
  if (data !== tag) throw new Error(`wrong data: tag ${tag} brought ${data}`);
}

const unmatched: Scenario = async (comm, count, whenFull) => {
  if (comm.rank === 0) for (let tag = 0; tag < count; tag++) await comm.send(tag, { to: 1, tag });
  await comm.barrier();
  whenFull();
  if (comm.rank === 0) return;
  for (let tag = count - 1; tag >= 0; tag--) check((await comm.recv({ from: 0, tag })).data, tag);
};

const posted: Scenario = async (comm, count, whenFull) => {
  const length = comm.rank === 1 ? count : 0;
  const receives = Array.from({ length }, (_, tag) => comm.recv({ from: 0, tag }));
  whenFull();
  await comm.barrier();
  if (comm.rank === 0) {
    for (let tag = count - 1; tag >= 0; tag--) await comm.send(tag, { to: 1, tag });
  }
  for (let tag = 0; tag < length; tag++) check((await receives[tag]).data, tag);
};

export default async function (comm: Communicator, [kind, count]: string[]): Promise<void> {
  const scenario = kind === "posted" ? posted : unmatched;
  for (let i = 0; i < WARM_UP.times; i++) await scenario(comm, WARM_UP.count, () => {});
  // Reading memory collects garbage, so it has a run of its own, before tables have grown.
  const emptyMiB = liveMiB();
  let heldMiB = 0;
  await scenario(comm, Number(count), () => {
    heldMiB = liveMiB() - emptyMiB;
  });
  const ms = await timeMs(comm, () => scenario(comm, Number(count), () => {}));
  report(comm, [ms, await comm.allReduce(heldMiB, "max")]);
}
