import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./channel-scenarios.js";

const { aSynchronousLoop: _, ...asynchronous } = scenarios;

describe.each([
  { size: 2, seed: 1 },
  { size: 3, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 4096 },
  { size: 5, seed: 3 },
])("simulated, %j", (options) => {
  it.each(Object.entries(asynchronous))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe.each([
  { size: 2, ffi: false },
  { size: 3, ffi: true },
])("threads, %j", ({ size, ffi }) => {
  const threads = startThreads(size, new URL("channel-scenarios.ts", import.meta.url), { ffi });
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
