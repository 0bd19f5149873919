import { createProcessSegment, openProcessSegment } from "@rankwise/transport/internal";
import { expect, it, onTestFinished } from "vitest";
import { Ranks } from "./support/ranks.js";

const program = new URL("programs/process-segment.ts", import.meta.url);

function start(size: number, env?: Record<string, string>): Ranks {
  const ranks = new Ranks({ mode: "processes", program, size, env });
  onTestFinished(() => ranks.stop());
  return ranks;
}

it("wakes sleepers with a launcher's news of a killed rank, whose doorbell is then harmless", async () => {
  const segment = createProcessSegment(3);
  const ranks = start(3);
  await ranks.all("join", segment.address);
  segment.close();
  expect([0, 1, 2, 3].map(segment.pidOf)).toEqual([
    ...ranks.members.map((member: any) => member.pid),
    undefined,
  ]);
  await ranks.call(0, "ring", 2, 1);
  const losses = Promise.all([0, 1].map((rank) => ranks.call(rank, "awaitLoss")));
  await ranks.call(2, "sleep", 30);
  await ranks.kill(2);
  segment.reportLost(2);
  expect(await losses).toEqual([[2], [2]]);

  // More rings than the pipe holds.
  await ranks.call(0, "ring", 2, 66_000);
  await ranks.call(1, "ring", 2, 10);
  await ranks.call(0, "tell", 1, "still here");
  expect(await ranks.call(1, "hear", 0)).toBe("still here");
});

it("lets a parked rank's event loop run dry, and leaks no descriptor", async () => {
  const ranks = start(2);
  await ranks.all("join");
  expect(await ranks.call(0, "countLeakedDescriptors")).toBe(0);
  await ranks.call(1, "sleep", 20);
  await ranks.call(0, "tell", 1, "a ring before the end");
  await ranks.call(1, "runDry");
  expect(await ranks.exits[1]).toBe(42);
});

it("says why a segment cannot be had", async () => {
  const ranks = start(1, { RANKWISE_FFI: "0" });
  expect(await ranks.call(0, "whyNoProcessSegments")).toMatch(/RANKWISE_FFI=0/);
  await expect(ranks.call(0, "create")).rejects.toThrow(/use TCP.*RANKWISE_FFI=0/);

  const segment = createProcessSegment(2);
  const refusal = expect.objectContaining({ code: "ERR_LIMIT" });
  expect(() => openProcessSegment({ ...segment.address, name: "another" })).toThrow(refusal);
  segment.close();
  expect(() => openProcessSegment(segment.address)).toThrow(refusal);
});
