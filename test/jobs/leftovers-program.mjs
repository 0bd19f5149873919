/** Makes a group's calls, and marks on standard error where each has ended. */
import { startGroup } from "../../packages/runtime/dist/index.js";

const options = { ranks: 2, ...JSON.parse(process.argv[2]) };
const group = await startGroup(new URL("reports.mjs", import.meta.url), options);
for (const [name, argument] of [
  ["leavesMessage", 5],
  ["isTidy"],
  ["takesMessage"],
  ["leavesMessage", 2_000_000],
  ["takesMessage"],
  ["leavesReceive"],
  ["default", ["requestStaysOpen"]],
]) {
  console.error(name, (await group.call(name, argument))[1]);
}
process.exit(0);
