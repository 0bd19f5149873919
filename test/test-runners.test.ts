/** `launch` inside the tests of Jest, Vitest and `node --test`. */
import { join } from "node:path";
import { launch } from "@rankwise/runtime";
import { afterEach, describe, expect, it, vi } from "vitest";
import { startNode } from "./support/command.js";
import { projectWith } from "./support/folder.js";

const folder = projectWith(
  {
    "package.json": "{}",
    "job.ts": `export default async (comm: any, [then]: string[]) => {
      console.log("hello from", comm.rank);
      if (then === "prints once") return;
      console.error("warning from", comm.rank);
      if (then === "throws") throw new RangeError("too far");
      while (then === "floods") console.log("x".repeat(1e5));
      return { sum: await comm.allReduce(1, "sum"), tile: Int32Array.of(7), env: process.env.SET_IN_TEST };
    };
    export const echo = (_: unknown, x: number) => x;
    export const stays = () => new Promise(() => setInterval(() => {}, 1000));`,
    "job.test.js": `const { launch, RankwiseError, startGroup } = require("rankwise");
      test.each(["threads", "processes"])("on %s", async (mode) => {
        process.env.SET_IN_TEST = mode;
        const job = require.resolve("./job.ts");
        const [result] = await launch(job, { ranks: 1, mode });
        expect(result).toEqual({ sum: 1, tile: Int32Array.of(7), env: mode });
        const error = await launch(job, { ranks: 1, mode, args: ["throws"] }).catch((caught) => caught);
        expect(error).toBeInstanceOf(RankwiseError);
        expect(error.cause).toMatchObject({ name: "RangeError", message: "too far" });
        jest.useFakeTimers();
        const stub = jest.spyOn(process.stdout, "write").mockImplementation(() => true);
        const flood = launch(job, { ranks: 1, mode, args: ["floods"], timeout: 1 });
        await expect(flood).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
        stub.mockRestore();
        const group = await startGroup(job, { ranks: 1, mode });
        const echoes = [];
        for await (const x of group.map("echo", [1, 2])) echoes.push(x);
        expect(echoes).toEqual([1, 2]);
        await expect(group.call("stays", 0, { timeout: 1 })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
        jest.useRealTimers();
      }, 90_000);`,
    "node-test.mjs": `import { equal } from "node:assert";
      import { test } from "node:test";
      import { launch } from "rankwise";
      for (const mode of ["threads", "processes"]) {
        test(mode, async () => equal((await launch("job.ts", { ranks: 1, mode }))[0].sum, 1));
      }`,
  },
  ["jest"],
);
const job = join(folder, "job.ts");

it("Jest shows the ranks' output as the test's, and keeps it out of its own JSON", async () => {
  const flags = ["--json", "--transform={}", `--cacheDirectory=${join(folder, "cache")}`];
  const { status, stdout, stderr } = await startNode(
    ["node_modules/jest/bin/jest.js", ...flags],
    {},
    folder,
  ).ended;
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).numPassedTests).toBe(2);
  expect(stderr.match(/console\.log\s+hello from 0/g)?.length).toBeGreaterThanOrEqual(4);
  expect(stderr).toMatch(/console\.error\s+warning from 0/);
});

it("node --test shows the ranks' output as comments", async () => {
  const { status, stdout } = await startNode(
    ["--test", "--test-reporter=tap", "node-test.mjs"],
    {},
    folder,
  ).ended;
  expect(stdout.match(/^# (hello|warning) from 0$/gm)).toHaveLength(4);
  expect(stdout).toContain("# pass 2\n");
  expect(status).toBe(0);
});

describe.each(["threads", "processes"] as const)("under Vitest, on %s", (mode) => {
  afterEach(() => {
    Reflect.deleteProperty(process.stdout, "writableLength");
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  it("each line goes to the console, with timers faked or not", async () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    const error = vi.spyOn(console, "error").mockImplementation(() => {});
    vi.useFakeTimers();
    await launch(job, { ranks: 2, mode });
    expect(log.mock.calls.sort()).toEqual([["hello from 0"], ["hello from 1"]]);
    expect(error.mock.calls.sort()).toEqual([["warning from 0"], ["warning from 1"]]);
  });

  it("a stub of write that never calls back gets the lines, and one that throws fails the job", async () => {
    const write = vi.spyOn(process.stdout, "write").mockImplementation(() => false);
    const cause = new Error("no printing");
    vi.spyOn(process.stderr, "write").mockImplementation(() => {
      throw cause;
    });
    await expect(launch(job, { ranks: 1, mode })).rejects.toMatchObject({ cause });
    expect(write.mock.calls.map(([bytes]) => String(bytes))).toEqual(["hello from 0\n"]);
  });

  it("the timeout holds while the stream takes nothing", async () => {
    vi.spyOn(process.stdout, "write").mockImplementation(() => false);
    Object.defineProperty(process.stdout, "writableLength", { value: 1, configurable: true });
    vi.useFakeTimers();
    await expect(
      launch(job, { ranks: 1, mode, args: ["prints once"], timeout: 700 }),
    ).rejects.toMatchObject({
      code: "ERR_TIMEOUT",
    });
  });
});
