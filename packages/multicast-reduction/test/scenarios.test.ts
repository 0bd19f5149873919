import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./scenarios.js";

describe.each([
  { size: 4, seed: 1 },
  { size: 4, seed: 2, jitterMs: 0.5 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe("threads", () => {
  const threads = startThreads(4, new URL("scenarios.ts", import.meta.url));
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
