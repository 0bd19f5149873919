/** A job that imports the packages itself has a second copy of each, and with both formats a third. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { jobPath, MODES, rankwise } from "./support/command.js";
import { ROOT } from "./support/samples.js";

const NAMES = ["collectives", "broadcast", "channel", "multicast-reduction"];
const exportsBy = (load: string) =>
  `{ ${NAMES.map((name) => `...(await ${load}("@rankwise/${name}"))`)} }`;
const JOBS = {
  "job.mjs": `import check from "./own-imports.cjs";
    export default async (comm) => check(comm, ${exportsBy("import")}, "ESM");`,
  "job.cjs": `const check = require("./own-imports.cjs");
    module.exports = async (comm) => {
      await check(comm, ${exportsBy("require")}, "CJS");
      await check(comm, ${exportsBy("import")}, "ESM");
    };`,
};
let folder: string;

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "own-imports-"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(ROOT, "packages"), join(folder, "node_modules/@rankwise"));
  cpSync(jobPath("own-imports.cjs"), join(folder, "own-imports.cjs"));
  for (const [name, source] of Object.entries(JOBS)) writeFileSync(join(folder, name), source);
});
afterAll(() => rmSync(folder, { recursive: true }));

const modes = MODES.filter(({ name }) => ["threads", "processes", "TCP"].includes(name));

test.each(modes)("the packages' own functions give right results on $name", async ({ flags }) => {
  const run = (job: string) => rankwise(["run", "-n", "3", ...flags, job], {}, folder);
  const sound = { status: 0, stderr: "" };
  expect(await run("job.mjs")).toEqual({ ...sound, stdout: "right from ESM\n" });
  expect(await run("job.cjs")).toEqual({ ...sound, stdout: "right from CJS\nright from ESM\n" });
});
