/** Runs the cases that its second argument lists. The first has each rank's host. */
import type { Communicator } from "@rankwise/runtime";
import * as cases from "./cases.js";
import { sharing, windows } from "./properties.js";

const SEEDS = Number(process.env.RANKWISE_TEST_WINDOW_SEEDS ?? 2);

async function properties(comm: Communicator, hosts: number[]): Promise<void> {
  for (const [turn, size] of [1, 2, 3, 4, 7].filter((size) => size <= comm.size).entries()) {
    const part = await comm.split({ color: comm.rank < size ? 0 : null });
    if (part === null) continue;
    for (let seed = turn * SEEDS + 1; seed <= (turn + 1) * SEEDS; seed++) {
      const setting = { seed, hosts: hosts.slice(0, size), mayBlock: true };
      await windows(part, setting);
      await sharing(part, setting);
    }
    await part.close();
  }
}

export default async function (comm: Communicator, ...args: unknown[]): Promise<void> {
  const [hosts, names] = args.flat().map((list) => String(list).split(","));
  for (const name of names) {
    await ({ ...cases, properties } as any)[name](comm, hosts.map(Number));
    await comm.barrier();
    if (comm.rank === 0) console.log(name);
  }
}
