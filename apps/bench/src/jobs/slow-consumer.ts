/**
 * Shuffles rows of 1,000 bytes to consumers that pause: `slow-consumer.ts MEGABYTES`. Prints, in MiB
 * above the start, the most that any rank held and the peak of the whole process.
 */
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";
import { liveMiB, peakResidentMiB } from "../memory.js";
import { checkSumOfIds } from "../shuffle/rows.js";
import { report } from "./timing.js";

const ROW_BYTES = 1000;
const TEXT = "x".repeat(ROW_BYTES - 8);
/** A consumer sleeps 1 ms in this many rows, and so takes at most 100 MB a second. */
const ROWS_PER_PAUSE = 100;
const READINGS = 20;

function* rowsBetween(start: number, end: number) {
  for (let id = start; id < end; id++) yield { id, text: TEXT };
}

export default async function (comm: Communicator, [megabytes]: string[]): Promise<void> {
  const count = (Number(megabytes) * 1e6) / ROW_BYTES;
  const { start, end } = comm.range(count);
  const rowsPerReading = Math.ceil((end - start) / READINGS);
  const emptyMiB = liveMiB();
  await comm.barrier();
  const startMiB = peakResidentMiB();
  let [rows, sum, heldMiB] = [0, 0, 0];
  for await (const batch of comm.shuffle(rowsBetween(start, end), { key: (row) => row.id })) {
    for (const { id, text } of batch) {
      if (text !== TEXT) throw new Error(`wrong data in row ${id}`);
      sum += id;
      if (++rows % ROWS_PER_PAUSE === 0) await sleep(1);
      if (rows % rowsPerReading === 0) heldMiB = Math.max(heldMiB, liveMiB() - emptyMiB);
    }
  }
  checkSumOfIds(await comm.allReduce(sum, "sum"), count);
  report(comm, [await comm.allReduce(heldMiB, "max"), peakResidentMiB() - startMiB]);
}
