import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./shuffle-scenarios.js";

describe.each([
  { size: 1, seed: 1 },
  { size: 3, seed: 2 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe.each([
  { size: 2, ffi: false },
  { size: 3, ffi: true },
])("threads, %j", ({ size, ffi }) => {
  const threads = startThreads(size, new URL("shuffle-scenarios.ts", import.meta.url), { ffi });
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
