import { expect, it } from "vitest";
import { jobPath, rankwise } from "./support/command.js";

it("a grid's dup is a grid, a probe takes null, and a signal keeps its listener limit", async () => {
  const outcome = await rankwise(["run", "-n", "2", jobPath("edge-arguments.ts")]);
  expect(outcome).toEqual({ status: 0, stdout: "", stderr: "" });
});
