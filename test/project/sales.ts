/** Each rank sells 1 in Doha, 2 in Lima and 3 in Pune. The project has no "type": "module". */
import { tableFromArrays } from "apache-arrow";
import { groupBy, sumBy } from "lodash";
import type { Communicator } from "rankwise";
import { shuffleTable } from "rankwise/arrow";

/** Long enough for a profiler to see. */
function countSlowly(): number {
  let count = 0;
  for (const until = Date.now() + 300; Date.now() < until; ) count++;
  return count;
}

export default async function (comm: Communicator, args: string[]) {
  if (args[0] === "linger") countSlowly();
  const table = tableFromArrays({ city: ["Doha", "Lima", "Pune"], sold: Int32Array.of(1, 2, 3) });
  const mine = await shuffleTable(comm, table, { by: "city" });
  const byCity = groupBy(mine.toArray(), "city");
  const totals = Object.keys(byCity).map((city) => `${city} ${sumBy(byCity[city], "sold")}`);
  const report = (await comm.allGather(totals)).flat().sort().join(", ");
  if (comm.rank === 0) console.log(report);
  return report;
}
