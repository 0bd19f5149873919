import { describe, expect, test } from "vitest";
import { runScenario } from "./helpers.js";

describe.concurrent("in a plain program", () => {
  test.each(["unawaited", "polled", "supervised", "hold", "pin"])(
    "%s holds the process open, and then lets it exit",
    async (name) => {
      expect(await runScenario(name)).toEqual({ status: 0, stdout: "held", stderr: "" });
    },
  );

  test.each(["supervisedHold", "unconsumed", "longTimeout", "abandoned", "losers"])(
    "%s exits by itself, silently",
    async (name) => {
      expect(await runScenario(name)).toEqual({ status: 0, stdout: "", stderr: "" });
    },
  );

  test("an error that nobody can wait for is uncaught, not dropped", async () => {
    const { status, stderr } = await runScenario("orphanedError");
    expect(status).toBe(1);
    expect(stderr).toContain("Error: nobody waits for me");
  });

  test("of two errors the waiter gets the first, and the second is a warning", async () => {
    const { status, stdout, stderr } = await runScenario("twoErrors");
    expect([status, stdout]).toEqual([0, "first"]);
    expect(stderr).toMatch(/RankwiseWarning.*second/);
  });

  // A slow machine only lowers these counts.
  test.each([
    ["idlePoll", 60],
    ["idleSyncWait", 130],
    ["idleAsyncWait", 130],
    ["idleSlowPolls", 20],
  ])("%s is called at most %i times a second", async (name, most) => {
    const callsPerSecond = Number((await runScenario(name)).stdout);
    expect(callsPerSecond).toBeGreaterThan(0);
    expect(callsPerSecond).toBeLessThanOrEqual(most);
  });

  test("looping waitAny leaves nothing on a lasting promise, request or signal", async () => {
    const { status, stdout, stderr } = await runScenario("loopAny");
    expect([status, stderr]).toEqual([0, ""]);
    expect(Number.parseFloat(stdout), "bytes a round").toBeLessThan(25);
  });
});
