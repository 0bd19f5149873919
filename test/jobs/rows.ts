/** The scenarios of lines, sort, map and the shuffle, on communicators of these sizes: `rows.ts 1 2 7`. */
import type { Communicator } from "@rankwise/runtime";
import { readsEachLineOnce } from "../../packages/data/test/line-scenarios.js";
import { scenarios } from "../../packages/data/test/row-scenarios.js";

export default async function (world: Communicator, sizes: string[]): Promise<void> {
  for (const size of sizes.map(Number)) {
    const comm = await world.split({ color: world.rank < size ? 0 : null });
    if (comm === null) continue;
    for (const scenario of [readsEachLineOnce, ...Object.values(scenarios)]) {
      await scenario(comm).catch((cause) => {
        throw new Error(`${scenario.name} on ${size} ranks: ${cause.message}`, { cause });
      });
    }
    await comm.close();
    if (comm.rank === 0) console.log(size);
  }
}
