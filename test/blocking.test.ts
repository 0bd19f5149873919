import { describe, expect, it } from "vitest";
import * as blockingScenarios from "./blocking-scenarios.js";
import * as boardScenarios from "./board-scenarios.js";
import { describeScenarios } from "./support/describe-scenarios.js";
import { startThreads } from "./support/threads.js";

describe("blocking calls", () => {
  describeScenarios({
    module: new URL("blocking-scenarios.ts", import.meta.url),
    scenarios: blockingScenarios,
    simulated: [],
    // The scenarios name the form of each call themselves.
    threads: [
      { size: 3, ffi: true, forms: ["promised"] },
      { size: 2, ffi: false, forms: ["promised"] },
    ],
  });

  it("that are short, and have into, leave no garbage beyond their results", async () => {
    // For both ranks together. A result is an object or a list, and the rest is the odd reading of a clock.
    const limits = {
      message: 48 + 15,
      broadcast: 15,
      barrier: 15,
      allReduce: 15,
      allGather: 128 + 15,
    };
    const threads = startThreads(1, new URL("garbage-scenarios.ts", import.meta.url));
    const [bytes] = await threads.run("garbage", limits).finally(threads.stop);
    for (const [name, limit] of Object.entries(limits))
      expect.soft(bytes[name], name).toBeLessThanOrEqual(limit);
  });
});

describe("boards", () => {
  describeScenarios({
    module: new URL("board-scenarios.ts", import.meta.url),
    scenarios: boardScenarios,
    simulated: [
      { size: 3, seed: 1, boards: true, forms: "promised" },
      { size: 4, seed: 2, boards: "slots", forms: "mixed" },
    ],
    threads: [{ size: 3, ffi: true, forms: ["promised", "blocking", "mixed"] }],
  });
});
