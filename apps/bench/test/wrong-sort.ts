/** A job that prints what the sort's checks make of wrong answers. Run it on 3 ranks. */
import type { Communicator } from "@rankwise/runtime";
import { CLASSES, integerSort, isSortOf } from "../src/nas/sort.js";

export default async function (comm: Communicator): Promise<void> {
  const keys = Int32Array.from([[5, 1], [2], [4, 3]][comm.rank]);
  const accepts = (...sorted: number[][]) =>
    isSortOf(comm, Int32Array.from(sorted[comm.rank]), keys);
  const verdicts = {
    right: await accepts([1, 2], [], [3, 4, 5]),
    acrossAnEmptyRank: await accepts([1, 3], [], [2, 4, 5]),
    withinARank: await accepts([1], [2], [3, 5, 4]),
    otherKeys: await accepts([1, 3], [3], [3, 5]),
  };
  const { passed } = await integerSort(comm, { ...CLASSES.S, smaller: [0, 19, 346, 64917, 65463] });
  if (comm.rank === 0) console.log(JSON.stringify({ ...verdicts, passed }));
}
