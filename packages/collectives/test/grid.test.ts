import { describe, expectTypeOf, it } from "vitest";
import { describeScenarios } from "../../../test/support/describe-scenarios.js";
import type { GridMethods } from "../src/internal.js";
import * as fields from "./grid-field-scenarios.js";
import * as grids from "./grid-scenarios.js";

describe.each([
  { file: "grid-scenarios.ts", scenarios: grids },
  { file: "grid-field-scenarios.ts", scenarios: fields },
])("$file", ({ file, scenarios }) => {
  describeScenarios({
    module: new URL(file, import.meta.url),
    scenarios,
    simulated: [
      { size: 1, seed: 1 },
      { size: 3, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 4096 },
      { size: 8, seed: 3, boards: true },
    ],
    threads: [
      { size: 2, ffi: false, forms: ["promised", "blocking"] },
      { size: 4, ffi: true, forms: ["promised", "blocking", "mixed"] },
    ],
    promisedOnly: ["freeingWaitsForPendingCalls", "misuseLeavesTheGridSound"],
  });
});

it("infers result types", () => {
  const calls = async (grid: GridMethods) => ({
    scalars: await grid.neighborAllGather(1),
    parts: await grid.neighborAllToAll(["a", "b"]),
    views: await grid.neighborAllGather(new Int8Array(1), { into: {} as Int8Array }),
    whole: await grid.block(Float32Array, { shape: [4] }).gather(),
  });
  expectTypeOf(calls).returns.resolves.toEqualTypeOf<{
    scalars: (number | undefined)[];
    parts: (string | undefined)[];
    views: (Int8Array | undefined)[];
    whole: Float32Array | undefined;
  }>();
});
