import { expect, it } from "vitest";
import { bench } from "./command.js";

it("the suites of windows and shared tables run, and their sides agree on the data", () => {
  const { status, stdout, stderr } = bench("one-sided", "share", "--quick");
  expect(status, stderr).toBe(0);
  for (const mode of ["threads", "processes"]) {
    expect(stdout).toContain(`Blocking one-sided calls on 2 ${mode}`);
    expect(stdout).toContain(`A table of 8 MB on 4 ${mode}`);
  }
  expect(stdout).toMatch(/fetchAdd Float64 +\| +[\d.,]+ µs/);
});
