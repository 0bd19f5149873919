/** The ways in which a Node rank may end, while waiter.c waits for its message. */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { joinMpi } from "@rankwise/mpi";

const values = new Float64Array(100_000).fill(42);

const endings: Record<string, () => unknown> = {
  using() {
    using world = joinMpi();
    world.send(values, { to: 0 });
  },
  async "lives on"() {
    const world = joinMpi();
    world.sync.send(values, { to: 0 });
    world.close();
    while (!existsSync(process.argv[3])) await sleep(10);
  },
  async "throws in using"() {
    await using _later = { [Symbol.asyncDispose]: () => sleep(20) };
    using _world = joinMpi();
    throw new Error("no mesh");
  },
  async "throws in finally"() {
    const world = joinMpi();
    try {
      throw new Error("no mesh");
    } finally {
      world.close();
      await sleep(20);
    }
  },
  "throws before joining"() {
    throw new Error("no mesh");
  },
  "forgets to close": joinMpi,
  aborts: () => joinMpi().abort("no mesh", { status: 7 }),
  detaches() {
    const world = joinMpi();
    world.send(values, { to: 0, tag: 1 });
    structuredClone(values, { transfer: [values.buffer] });
    world.sync.barrier();
  },
};

await endings[process.argv[2]]();
