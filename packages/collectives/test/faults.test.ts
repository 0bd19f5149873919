import { expect, it } from "vitest";
import { describeScenarios } from "../../../test/support/describe-scenarios.js";
import { simulate } from "../../../test/support/simulate.js";
import { allReduce } from "../src/index.js";
import * as scenarios from "./fault-scenarios.js";

describeScenarios({
  module: new URL("fault-scenarios.ts", import.meta.url),
  scenarios,
  simulated: [
    { size: 3, seed: 1 },
    { size: 3, seed: 3, boards: true },
    { size: 4, seed: 4, boards: "slots" },
    { size: 5, seed: 2, hosts: [0, 1, 0, 1, 1], maxFrameBytes: 4096 },
  ],
  threads: [{ size: 3, ffi: true, forms: ["promised", "blocking", "mixed"] }],
  promisedOnly: ["aSignalFailsTheCommunicator"],
});

it("a sound call follows 5,000 that were refused", async () => {
  await simulate({ size: 2, boards: true }, async (context) => {
    // Rank 0 refuses them all before it sees the first of rank 1's messages and slots.
    const op = (context.rank === 0 ? "mean" : "sum") as "sum";
    const operands = Array.from({ length: 5000 }, (_, i) => (i % 2 ? 1 : 1n) as number);
    const codes = operands.map((operand) =>
      allReduce(context, operand, op).catch(({ code }) => code),
    );
    expect(new Set(await Promise.all(codes))).toEqual(new Set(["ERR_INVALID_ARGUMENT"]));
    expect(await allReduce(context, 1, "sum")).toBe(2);
  });
});
