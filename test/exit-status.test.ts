import { describe, expect, it } from "vitest";
import { MODES, startScenario } from "./support/command.js";

describe.each(MODES.slice(0, 2))("on $name", (mode) => {
  it("the lowest rank's exitCode is the status, and beforeExit comes only at the end", async () => {
    const outcome = await startScenario(mode, "reports.mjs", "exitCodes", { ranks: 3 }).ended;
    expect(outcome).toEqual({ status: 3, stdout: "beforeExit true\n".repeat(3), stderr: "" });
  });

  it("abort sets the status", async () => {
    expect(await startScenario(mode, "reports.mjs", "abortsWithStatus").ended).toMatchObject({
      status: 42,
      stderr: "rankwise: Rank 1 aborted the job: no input\n",
    });
  });
});
