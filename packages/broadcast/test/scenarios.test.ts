import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as collective from "./broadcast-scenarios.js";
import * as broadcaster from "./broadcaster-scenarios.js";

describe.each([
  { file: "broadcast-scenarios.ts", scenarios: collective },
  { file: "broadcaster-scenarios.ts", scenarios: broadcaster },
])("$file", ({ file, scenarios }) => {
  describe.each([
    { size: 2, seed: 1 },
    { size: 3, seed: 2, maxFrameBytes: 8192, linkCapacityBytes: 16_384 },
    { size: 5, seed: 3, hosts: [0, 1, 0, 2, 1], bufferBytes: 2 ** 20 },
  ])("simulated, %j", (options) => {
    it.each(Object.entries(scenarios))("%s", async (_, scenario) => {
      await simulate(options, scenario);
    });
  });

  describe.each([
    { size: 2, ffi: true },
    { size: 4, ffi: true },
    { size: 3, ffi: false },
  ])("threads, %j", ({ size, ffi }) => {
    const threads = startThreads(size, new URL(file, import.meta.url), { ffi });
    afterAll(threads.stop);
    it.each(Object.keys(scenarios))("%s", (name) => threads.run(name));
  });

  it.each(Array.from({ length: 33 }, (_, i) => i + 1))(
    "serves every root and route on %i ranks",
    async (size) => {
      await simulate({ size, seed: size }, scenarios.everyRootAndRoute);
    },
  );
});
