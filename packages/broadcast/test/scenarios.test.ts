import { describe, it } from "vitest";
import { describeScenarios } from "../../../test/support/describe-scenarios.js";
import { simulate } from "../../../test/support/simulate.js";
import * as collective from "./broadcast-scenarios.js";
import * as broadcaster from "./broadcaster-scenarios.js";

describe.each([
  { file: "broadcast-scenarios.ts", scenarios: collective, blocks: true },
  { file: "broadcaster-scenarios.ts", scenarios: broadcaster, blocks: false },
])("$file", ({ file, scenarios, blocks }) => {
  describeScenarios({
    module: new URL(file, import.meta.url),
    scenarios,
    simulated: [
      { size: 2, seed: 1 },
      { size: 3, seed: 2, maxFrameBytes: 8192, linkCapacityBytes: 16_384 },
      { size: 5, seed: 3, hosts: [0, 1, 0, 2, 1], bufferBytes: 2 ** 20 },
    ],
    threads: [
      { size: 2, ffi: true, forms: blocks ? ["promised", "blocking"] : ["promised"] },
      { size: 4, ffi: true, forms: [blocks ? "mixed" : "promised"] },
      { size: 3, ffi: false, forms: [blocks ? "mixed" : "promised"] },
    ],
  });

  it.each(Array.from({ length: 33 }, (_, i) => i + 1))(
    "serves every root and route on %i ranks",
    async (size) => {
      await simulate({ size, seed: size }, scenarios.everyRootAndRoute);
    },
  );
});
