import { broadcast } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";
import { allGather, allReduce, allToAll, barrier } from "@rankwise/collectives";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator } from "@rankwise/runtime";
import { afterAll, describe, expect, it } from "vitest";
import { mixedCalls } from "./mixed-call-scenarios.js";
import { FORMS } from "./support/forms.js";
import { simulate } from "./support/simulate.js";
import { startThreads } from "./support/threads.js";

type Call = (context: Context) => Promise<unknown>;

/** Rank 1 calls when rank 0's message has come. Says whether it was done at once. */
async function withLateRank(early: Call, late: Call, hasPolled = false) {
  const [, outcome] = await simulate({ size: 2 }, async (context, { network, sleep }) => {
    if (context.rank === 0) {
      await sleep(2);
      return void (await early(context).catch(() => {}));
    }
    await sleep(1);
    if (!hasPolled) network.stall(1, 100);
    await sleep(10);
    const result = late(context).catch((error) => error.code);
    const { holds, inbox } = coreOf(context).endpoint;
    return { isAtOnce: holds === 0 && inbox.framesReceived === 1, result: await result };
  });
  return outcome;
}

const pair = ({ rank }: Context) => Float64Array.of(rank + 1, 10);
const sum: Call = (context) => allReduce(context, pair(context), "sum");

describe("a call whose messages are there", () => {
  it.each<[string, Call, unknown]>([
    ["allReduce", sum, Float64Array.of(3, 20)],
    ["allReduce of a number", (c) => allReduce(c, c.rank + 2, "product"), 6],
    ["broadcast", (c) => broadcast(c, c.rank === 0 ? 7n : undefined), 7n],
    ["allGather", (c) => allGather(c, c.rank === 0), [true, false]],
    ["allToAll", (c) => allToAll(c, [c.rank, c.rank + 10]), [10, 11]],
    ["barrier", (c) => barrier(c), undefined],
    [
      "sendRecv",
      (c) => c.sendRecv(c.rank, { to: 1 - c.rank, from: 1 - c.rank, tag: 4 }),
      { data: 0, source: 0, tag: 4 },
    ],
  ])("is done at once: %s", async (_, call, result) => {
    expect(await withLateRank(call, call)).toEqual({ isAtOnce: true, result });
    expect(await withLateRank(call, call, true)).toEqual({ isAtOnce: true, result });
  });

  it.each<[string, Call]>([
    ["op", (c) => allReduce(c, pair(c), "max")],
    ["type", (c) => allReduce(c, new BigInt64Array(2), "sum")],
    ["length", (c) => allReduce(c, new Float64Array(3), "sum")],
    ["call", (c) => allGather(c, pair(c))],
  ])("still notices another %s", async (_, other) => {
    for (const hasPolled of [false, true]) {
      expect((await withLateRank(sum, other, hasPolled))?.result).toBe("ERR_MISMATCH");
    }
  });

  it("still refuses a short into", async () => {
    const send: Call = (c) => c.send(pair(c), { to: 1 });
    const outcome = await withLateRank(send, (c) => c.recv({ from: 0, into: new Float64Array(1) }));
    expect(outcome).toEqual({ isAtOnce: true, result: "ERR_TRUNCATED" });
  });
});

describe("short and long calls mixed", () => {
  // The narrow links refuse a send in the middle of a call.
  it.each([
    { size: 2, seed: 1 },
    { size: 3, seed: 4, boards: true, forms: "mixed" as const },
    { size: 6, seed: 5, boards: "slots" as const },
    { size: 5, seed: 2, maxFrameBytes: 2048, linkCapacityBytes: 2048 },
    { size: 11, seed: 3, maxFrameBytes: 2048, linkCapacityBytes: 1024 },
  ])("agree with a serial loop, simulated: %j", async (options) => {
    await simulate({ forms: "promised", ...options }, (context: Communicator, { network }) => {
      const sleep = (ms: number) => {
        network.stall(context.rank, 2 * ms);
        return network.sleep(ms);
      };
      return mixedCalls(context, { sleep }, options.seed, 300);
    });
  });

  describe.each([2, 3, 7])("on %i threads", (size) => {
    const threads = startThreads(size, new URL("mixed-call-scenarios.ts", import.meta.url), {
      withForms: true,
    });
    afterAll(threads.stop);
    it.each(FORMS)("agree with a serial loop: %s", (forms) =>
      threads.runIn(forms, "mixedCalls", size + forms.length, 500),
    );
  });
});
