import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { MODES, type ScenarioOptions, startScenario, THREADS } from "./support/command.js";

const lines = (text: string) => text.split("\n").slice(0, -1);
let bitsOnThreads: Promise<{ stdout: string }> | undefined;

describe.each(MODES)("on $name", (mode) => {
  const start = (name: string, options?: ScenarioOptions) =>
    startScenario(mode, "behaviour.ts", name, options);
  const clean = { status: 0, stderr: "" };

  it("every call of the Communicator works", async () => {
    expect(await start("everyCall", { ranks: 3 }).ended).toEqual({
      ...clean,
      stdout: "all calls agree\n",
    });
  });

  it("float sums have the bits that threads give, on every rank", async () => {
    bitsOnThreads ??= startScenario(THREADS, "behaviour.ts", "floatBits", { ranks: 5 }).ended;
    const [first] = lines((await bitsOnThreads).stdout);
    expect(first).toMatch(/^\d{10,}n$/);
    expect(await start("floatBits", { ranks: 5 }).ended).toEqual({
      ...clean,
      stdout: `${first}\n`.repeat(5),
    });
  });

  it("lines stay whole and in their rank's order, into a slow pipe", async () => {
    const job = start("manyLines", { ranks: 3 });
    job.child.stdout?.pause();
    await sleep(700);
    job.child.stdout?.resume();
    const { stdout, ...rest } = await job.ended;
    expect(rest).toEqual(clean);
    const next = [0, 0, 0];
    for (const line of lines(stdout)) {
      const rank = Number(line[0]);
      const i = next[rank]++;
      if (line !== `${rank} ${i} ${"é".repeat(i % 500 === 0 ? 100_000 : 50)}`)
        throw new Error(`line ${i} of ${rank} is mangled`);
    }
    expect(next).toEqual([3000, 3000, 3000]);
  });

  it("nothing printed before an exit or an endless loop is lost", async () => {
    const { stdout, status } = await start("lastWords", { ranks: 3 }).ended;
    expect(stdout.split("\n").sort()).toEqual([
      "about to loop",
      ...[0, 1, 2].map((r) => `last words of ${r}`),
      "no newline",
    ]);
    expect(status).toBe(1);
  });

  it("--label prefixes each line", async () => {
    const { stdout, stderr } = await start("labelled", { flags: ["--label"] }).ended;
    expect(lines(stdout).sort()).toEqual(
      [0, 1].flatMap((r) => [`[${r}] `, `[${r}] one`, `[${r}] two`]),
    );
    expect(lines(stderr).sort()).toEqual(["[0] error of 0", "[1] error of 1"]);
  });

  it.each([
    "timersKeepFiring",
    "timersFireDuringABacklog",
    "aBusyRankStillBuffers",
    "idleRanksSleep",
  ])("%s", async (name) => {
    expect(await start(name).ended).toMatchObject(clean);
  });
});

it("many more ranks than cores still finish", async () => {
  const { stdout } = await startScenario(THREADS, "behaviour.ts", "everyCall", { ranks: 16 }).ended;
  expect(stdout).toBe("all calls agree\n");
});

it("a closed pipe ends the job quietly", async () => {
  const job = startScenario(THREADS, "behaviour.ts", "manyLines");
  job.child.stdout?.destroy();
  expect(await job.ended).toMatchObject({ status: 141, stderr: "" });
});
