/** Prints how each file call ends on each rank: `save-or-load.ts FOLDER`, which has `old.npy`. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Communicator } from "@rankwise/runtime";

export default async function (comm: Communicator, [folder]: string[]): Promise<void> {
  const field = (await comm.cartesian({ dims: [0] })).block(Float64Array, { shape: [500_000] });
  const path = join(folder, "old.npy");
  const calls = [
    () => field.save(path),
    () => comm.writeOrdered(path, [field.data]),
    () => field.load(path),
  ];
  for (const call of calls) await call().catch((error) => console.log(error.code, error.message));
  await comm.barrier();
  if (comm.rank === 0) console.log(`left: ${readdirSync(folder)}`);
}
