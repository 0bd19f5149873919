import { describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { scenarios } from "./row-scenarios.js";

describe.each([
  { size: 1, seed: 1 },
  { size: 3, seed: 2 },
  { size: 5, seed: 3, bufferBytes: 1024 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate({ ...options, forms: "promised" }, scenario);
  });
});
