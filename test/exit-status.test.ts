import { describe, expect, it } from "vitest";
import { MODES, startScenario } from "./support/command.js";

describe.each(MODES.slice(0, 2))("on $name", (mode) => {
  it("the lowest rank's exitCode is the status, and beforeExit comes only at the end", async () => {
    const outcome = await startScenario(mode, "reports.mjs", "exitCodes", { ranks: 3 }).ended;
    expect(outcome).toEqual({ status: 3, stdout: "beforeExit true\n".repeat(3), stderr: "" });
  });

  it.each([
    ["code", 4, /^$/],
    ["exit", 4, /^$/],
    ["throw", 1, /Error: the last flush failed/],
  ])("an exit listener counts, by %s", async (how, status, report) => {
    const outcome = await startScenario(mode, "reports.mjs", "failsOnExit", { args: [how] }).ended;
    expect(outcome).toMatchObject({ status, stderr: expect.stringMatching(report) });
  });

  it.each(["open", "closed"])("so does a callback's late rejection, %s", async (how) => {
    const job = startScenario(mode, "reports.mjs", "rejectsAtTheEnd", { args: [how] });
    const stderr = expect.stringContaining("could not save");
    expect(await job.ended).toMatchObject({ status: 1, stderr });
  });

  it("abort sets the status", async () => {
    expect(await startScenario(mode, "reports.mjs", "abortsWithStatus").ended).toMatchObject({
      status: 42,
      stderr: "rankwise: Rank 1 aborted the job: no input\n",
    });
  });
});
