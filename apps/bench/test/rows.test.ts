import { expect, test } from "vitest";
import { bench } from "./command.js";

test("the suites of sort, lines and map run, and find their data right", () => {
  const { status, stdout, stderr } = bench("sort", "lines", "map", "--quick");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const label of ["200,000 doubles", "10 MB", "TCP"]) {
    expect(stdout).toMatch(new RegExp(`\\| ${label} +(\\| +[\\d.,]+ ms ){2}`));
  }
});
