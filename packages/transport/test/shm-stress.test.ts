import { barGates, createProcessSegment } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { describe, expect, it, onTestFinished } from "vitest";
import { Ranks } from "./support/ranks.js";

const program = new URL("programs/shm-stress.ts", import.meta.url);

/** Two ranks, in a segment with room for `size`. */
async function start(mode: "threads" | "processes", size = 2, env?: Record<string, string>) {
  const ranks = new Ranks({ mode, program, size: 2, env });
  const shared = mode === "processes" ? createProcessSegment(size) : undefined;
  const buffer = shared?.buffer ?? createSegment(size);
  onTestFinished(() => {
    if (mode === "threads") barGates(buffer);
    return ranks.stop();
  });
  await ranks.all("join", shared?.address ?? buffer);
  shared?.close();
  return { ranks, buffer };
}

async function startLoans(mode: "threads" | "processes", env?: Record<string, string>) {
  const started = await start(mode, 2, env);
  await started.ranks.all("greet");
  return started;
}

describe.each(["threads", "processes"] as const)("racing %s", (mode) => {
  it("keep frames that look like stamps intact, past the last lap number", async () => {
    // So many ranks get the smallest rings.
    const { ranks } = await start(mode, 128);
    const tallies = await ranks.all("flood", 40_000);
    for (const [rank, { sentSum, laps }] of tallies.entries()) {
      expect(tallies[1 - rank]).toMatchObject({ received: 40_000, receivedSum: sentSum });
      expect(laps).toBeGreaterThan(2 * 1023);
    }
  });

  it("give each ticket to exactly one of revoke and claim", async () => {
    const { ranks } = await startLoans(mode);
    for (let round = 0; round < 30; round++) {
      const first = round === 0 ? 2 ** 31 - 4000 : round * 4000;
      const [revoked, claimed] = await ranks.all<boolean[]>("raceForTickets", first, 4000);
      expect(revoked.filter((won, i) => won !== claimed[i])).toHaveLength(4000);
    }
  });

  it("pull arena and ordinary arrays from each other at once", async () => {
    const { ranks } = await startLoans(mode);
    for (const { outcomes } of await ranks.all("exchangeMany", 1, 150, true)) {
      expect(outcomes).toEqual(["arena pulled", "ordinary pulled"]);
    }
  });

  it("share copies between lender and receiver", async () => {
    const { ranks } = await startLoans(mode);
    // Whether the lender turns up in time is the scheduler's choice, so go on until it has.
    for (let first = 1, blocks = 0; blocks < 20; first += 50) {
      const [lender, receiver] = await ranks.all("exchangeMany", first, 50, false);
      expect(receiver.outcomes).toEqual(["arena pulled", "ordinary pulled"]);
      blocks = lender.blocksCopiedAsLender;
    }
  });

  it.each(["detach", "shrink", "throw", "exit", "be terminated"])(
    "survive a lender that chooses to %s in mid-copy",
    async (fate) => {
      const { ranks, buffer } = await startLoans(mode);
      await ranks.call(0, "lendDoomed", fate === "shrink");
      await ranks.call(1, "startPulling");
      if (fate === "be terminated") {
        if (mode === "threads") barGates(buffer);
        await ranks.kill(0);
      } else if (fate === "throw" || fate === "exit") {
        await expect(ranks.call(0, fate)).rejects.toThrow(/ended with/);
      } else {
        await ranks.call(0, fate);
      }
      expect(await ranks.call(1, "stopPulling")).toBe("alive");
    },
  );
});

it("frees a lender whose receiving process is killed in mid-copy", async () => {
  const { ranks } = await startLoans("processes");
  await ranks.call(0, "lendDoomed", false);
  await ranks.call(1, "startPulling");
  await new Promise((resolve) => setTimeout(resolve, 20));
  await ranks.kill(1);
  await expect(ranks.call(0, "lingerOnce")).resolves.toBeUndefined();
});

it("pulls only arena arrays without FFI", async () => {
  const { ranks } = await startLoans("threads", { RANKWISE_FFI: "0" });
  for (const { outcomes } of await ranks.all("exchangeMany", 1, 40, true)) {
    expect(outcomes).toEqual(["arena pulled", "ordinary refused"]);
  }
});
