/** The NAS integer sort as a job: `nas-is.ts [S|A]`. It fails unless every check holds. */
import type { Communicator } from "@rankwise/runtime";
import { CLASSES, integerSort, ROUNDS } from "./nas/sort.js";

export default async function (comm: Communicator, [name = "S"]: string[]): Promise<void> {
  const problem = CLASSES[name.toUpperCase()];
  if (!problem) comm.abort(`The class is ${Object.keys(CLASSES).join(" or ")}, not "${name}".`);
  const { passed, failures, seconds } = await integerSort(comm, problem);
  if (comm.rank !== 0) return;
  if (failures.length > 0) comm.abort(`NAS IS did not verify:\n${failures.join("\n")}`);
  const rate = (ROUNDS * problem.keyCount) / seconds / 1e6;
  console.log(
    `NAS IS class ${name.toUpperCase()}, ${comm.size} ${comm.size === 1 ? "rank" : "ranks"}: ` +
      `verified ${passed} partial checks and the final order ` +
      `(${seconds.toFixed(3)} s, ${rate.toFixed(1)} million keys/s)`,
  );
}
