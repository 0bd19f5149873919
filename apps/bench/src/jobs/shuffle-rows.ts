/** Shuffles flat rows by a string key: `shuffle-rows.ts ROWS`. Prints the ms. */
import type { Communicator } from "@rankwise/runtime";
import { checkSumOfIds, consume, rowsBetween, WARM_UP_ROWS } from "../shuffle/rows.js";
import { report, timeMs } from "./timing.js";

async function shuffleRows(comm: Communicator, count: number): Promise<void> {
  const { start, end } = comm.range(count);
  let sum = 0;
  for await (const batch of comm.shuffle(rowsBetween(start, end), { key: (row) => row.user })) {
    sum += consume(batch);
  }
  checkSumOfIds(await comm.allReduce(sum, "sum"), count);
}

export default async function (comm: Communicator, [count]: string[]): Promise<void> {
  await shuffleRows(comm, WARM_UP_ROWS);
  report(comm, [await timeMs(comm, () => shuffleRows(comm, Number(count)))]);
}
