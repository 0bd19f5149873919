import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { cgroupQuota, usableCores } from "../packages/runtime/src/launcher/cores.js";
import { rankwise } from "./support/command.js";

const root = realpathSync(mkdtempSync(join(tmpdir(), "my jobs é ")));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const BODY =
  "(comm, args) => { if (comm.rank === 0) console.log(comm.size, JSON.stringify(args)); }";
const run = (files: Record<string, string>, ...args: string[]) =>
  rankwise(["run", ...args], {}, folderWith(files));

describe.concurrent("a job", () => {
  it.each([
    ["job.ts", `enum Kind { A }\nexport default ${BODY};`],
    ["job.mts", `#!/usr/bin/env node\nawait 0;\nexport default ${BODY};`],
    ["job.mjs", `export default ${BODY};`],
    ["job.js", `module.exports = ${BODY};`],
    ["job.cjs", `exports.__esModule = true; exports.default = ${BODY};`],
  ])("may be %s, anywhere on disk", async (name, text) => {
    expect(await run({ [name]: text }, "-n", "2", name)).toEqual({
      status: 0,
      stdout: "2 []\n",
      stderr: "",
    });
  });

  it("gets everything after its name, less one --, and by default a rank for each core", async () => {
    const { stdout } = await run(
      { "job.mjs": `export default ${BODY}` },
      "job.mjs",
      "--",
      "-n",
      "--",
      "--help",
    );
    expect(stdout).toBe(`${usableCores()} ["-n","--","--help"]\n`);
  });

  it("in TypeScript imports its own files and packages, each from where it lies", async () => {
    const folder = folderWith({
      "job.ts": `import type { Communicator } from "rankwise";
        import { here } from "./lib/here.js";
        import legacy from "./legacy.cjs";
        import data from "./data.json";
        import dual from "dual";
        export default async (_: Communicator) => console.log(here, legacy, data.n, dual, require("dual"), (await import("./lib/late.ts")).late);`,
      "lib/here.ts":
        'import { fileURLToPath } from "node:url"; export const here: string = fileURLToPath(import.meta.url);',
      "lib/late.ts": "export const late: boolean = true;",
      "legacy.cjs": "module.exports = __dirname;",
      "data.json": '{ "n": 5 }',
      "node_modules/dual/package.json":
        '{ "exports": { "import": "./a.mjs", "require": "./b.cjs" } }',
      "node_modules/dual/a.mjs": 'export default "esm";',
      "node_modules/dual/b.cjs": 'module.exports = "cjs";',
    });
    expect(await rankwise(["run", "-n", "1", join(folder, "job.ts")])).toEqual({
      status: 0,
      stdout: `${join(folder, "lib/here.ts")} ${folder} 5 esm cjs true\n`,
      stderr: "",
    });
  });

  it.each([
    ["const a = 1;\nconst b = ;", /does not compile:\n.*job\.ts:2:11: Unexpected ";"/],
    ['import x from "absent"; export default x;', /job\.ts:1:15: Could not resolve "absent"/],
    ["export const main = () => {};", /job\.ts is no job: it must `export default/],
  ])("that cannot run says why: %s", async (text, message) => {
    const { status, stderr } = await run({ "job.ts": text }, "-n", "2", "job.ts");
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
  });
});

describe.concurrent("a wrong command line gives status 2", () => {
  it.each([
    [[], /Usage/],
    [["walk"], /unknown command/],
    [["run"], /missing required argument 'job'/],
    [["run", "absent.ts"], /absent\.ts does not exist/],
    [["run", "job.py"], /must be a file that ends in/],
    [["run", "-n", "0", "job.mjs"], /whole number, 1 or more/],
    [["run", "-n", "2.5", "job.mjs"], /whole number, 1 or more/],
    [["run", "--mode", "fibres", "job.mjs"], /threads, processes/],
    [["run", "--timeout", "soon", "job.mjs"], /seconds above 0/],
    [["run", "--fast", "job.mjs"], /unknown option '--fast'/],
  ])("%j", async (args, message) => {
    const outcome = await rankwise(args, {}, folderWith({ "job.mjs": "", "job.py": "" }));
    expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

describe("a container's quota", () => {
  it("is the tightest along a version 2 path", () => {
    const folder = folderWith({
      "proc/self/cgroup": "0::/pod/job\n",
      "sys/fs/cgroup/pod/job/cpu.max": "max 100000\n",
      "sys/fs/cgroup/pod/cpu.max": "250000 100000\n",
      "sys/fs/cgroup/cpu.max": "800000 100000\n",
    });
    expect(cgroupQuota(folder)).toBe(2.5);
  });

  it("is read from version 1 too, and may be absent", () => {
    const files = {
      "proc/self/cgroup": "4:cpu,cpuacct:/docker/x\n",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
    };
    const withQuota = (quota: string) =>
      cgroupQuota(folderWith({ ...files, "sys/fs/cgroup/cpu/cpu.cfs_quota_us": quota }));
    expect([withQuota("300000\n"), withQuota("-1\n")]).toEqual([3, Number.POSITIVE_INFINITY]);
  });
});
