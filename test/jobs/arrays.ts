/**
 * Seeded cases for flat collectives, graphs, fields and shared files: `arrays.ts FOLDER ROUNDS`.
 * They run on the first 1, 2, 3, 4 and 7 ranks, as far as the job has them.
 */
import type { Communicator } from "@rankwise/runtime";
import { seededRandom } from "../../packages/transport/src/testing/random.js";
import { CASES } from "../array-cases.js";
import { FAULTS } from "../array-faults.js";

export default async function (world: Communicator, [folder, rounds]: string[]): Promise<void> {
  // Ranks are dealt out so that a communicator of two already spans both ends of the job.
  const place = world.rank < world.size / 2 ? 2 * world.rank : 2 * (world.size - world.rank) - 1;
  for (const size of [1, 2, 3, 4, 7].filter((count) => count <= world.size)) {
    const comm = await world.split({ color: place < size ? 0 : null, key: place });
    if (comm === null) continue;
    for (const [name, check] of Object.entries(CASES)) {
      for (let seed = 100 * size; seed < 100 * size + Number(rounds); seed++) {
        await check(comm, seededRandom(seed), folder).catch((cause) => {
          throw new Error(`${name} fails with seed ${seed} on ${size} ranks: ${cause}`, { cause });
        });
      }
    }
    if (size === 1 || size === 3) for (const fault of FAULTS) await fault(comm, folder);
    await comm.close();
    if (comm.rank === 0) console.log(`${size} agree`);
  }
}
