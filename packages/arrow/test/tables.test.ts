import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./table-scenarios.js";

describe.each([
  { size: 1, seed: 1 },
  { size: 3, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 4096 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe("threads", () => {
  const threads = startThreads(2, new URL("table-scenarios.ts", import.meta.url));
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
