/**
 * Saves a square field of doubles, and writes as many bytes from one array on rank 0, in turn:
 * `save-field.ts FOLDER SIDE ROWS COLUMNS`, where the last two count tiles. Prints the ms of each.
 */
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Communicator } from "@rankwise/runtime";
import { median } from "../statistics.js";
import { report, timeMs } from "./timing.js";

const TURNS = 5;

export default async function (comm: Communicator, [folder, ...numbers]: string[]): Promise<void> {
  const [side, ...dims] = numbers.map(Number);
  const grid = await comm.cartesian({ dims });
  if (grid === null) return comm.abort("every rank needs a tile");
  const field = grid.block(Float64Array, { shape: [side, side] });
  field.data.fill(Math.PI);
  const whole = await field.gather();
  const path = join(folder, "field.npy");
  const ways = [() => field.save(path), async () => whole && writeFileSync(path, whole)];
  const times: number[][] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [way, write] of ways.entries()) {
      times[way].push(await timeMs(comm, write));
      if (whole === undefined) continue;
      if (statSync(path).size < whole.byteLength) comm.abort("the file is too short");
      rmSync(path);
    }
  }
  report(comm, times.map(median));
}
