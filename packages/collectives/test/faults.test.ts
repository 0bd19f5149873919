import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./fault-scenarios.js";

describe.each([
  { size: 3, seed: 1 },
  { size: 5, seed: 2, hosts: [0, 1, 0, 1, 1], maxFrameBytes: 4096 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe("3 threads", () => {
  const threads = startThreads(3, new URL("fault-scenarios.ts", import.meta.url));
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
