import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./message-scenarios.js";

const module = new URL("message-scenarios.ts", import.meta.url);

describe.each([
  { size: 2, seed: 1 },
  { size: 3, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 4096 },
])("simulated, %j", (options) => {
  it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
    await simulate(options, scenario);
  });
});

describe.each([
  { size: 2, ffi: true },
  { size: 3, ffi: true },
  { size: 2, ffi: false },
])("threads, %j", ({ size, ffi }) => {
  const threads = startThreads(size, module, { ffi });
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
});
