import { launch, RankwiseError, startGroup } from "@rankwise/runtime";
import { describe, expect, it } from "vitest";
import type * as shard from "./jobs/shard.js";

const job = new URL("jobs/shard.js", import.meta.url);
const thrown = {
  name: "RangeError",
  code: "E_QUERY",
  cause: "why",
  stack: expect.stringContaining("shard.ts:"),
};

describe.each(["threads", "processes"] as const)("on %s", (mode) => {
  describe("launch", () => {
    it("gives each rank's result, as a private copy", async () => {
      const results = await launch<{ tile: Int32Array }>(job, { ranks: 2, mode, args: ["a"] });
      const common = { args: ["a"], bytes: Buffer.from("hi"), tile: new Int32Array(2) };
      expect(results).toStrictEqual([0, 1].map((rank) => ({ rank, ...common })));
      expect(results[1].tile.buffer.byteLength).toBe(8);
    });

    it("rejects with what a rank threw as the cause", async () => {
      const error = await launch(job, { ranks: 3, mode, args: ["fail"] }).catch((caught) => caught);
      expect(error).toBeInstanceOf(RankwiseError);
      expect(error).toMatchObject({
        code: "ERR_ABORTED",
        message: "Rank 1 threw: bad query",
        cause: thrown,
      });
    });

    it("ends on its signal", async () => {
      const signal = AbortSignal.timeout(300);
      const error = await launch(job, { ranks: 2, mode, args: ["nap"], signal }).catch(
        (caught) => caught,
      );
      expect(error).toMatchObject({ code: "ERR_ABORTED", cause: signal.reason });
    });
  });

  describe("a group", () => {
    const start = () => startGroup<typeof shard>(job, { ranks: 3, mode });

    it("keeps state, runs calls in order, and survives failed ones", async () => {
      await using group = await start();
      const [first, second] = await Promise.all([group.call("add", 1), group.call("add", 10)]);
      expect(first.map(({ own }) => own)).toEqual([1, 2, 3]);
      expect(second[2]).toEqual({ own: 33, all: 66 });
      for (let round = 0; round < 10; round++) {
        await expect(group.call("failOnOne")).rejects.toMatchObject({ cause: thrown });
        expect(await group.call("passOn", "fresh")).toEqual(["fresh", "fresh", "fresh"]);
      }
      await expect(group.call("extraBroadcast")).rejects.toMatchObject({ code: "ERR_MISMATCH" });
      await group.call("catchesTimeout");
      await expect(group.call("deadlock")).rejects.toMatchObject({ code: "ERR_DEADLOCK" });
      await expect(group.call("absent" as "nap", 0)).rejects.toThrow(
        /exports no function named "absent"/,
      );
      await expect(group.call("giveFunction")).rejects.toMatchObject({
        code: "ERR_INVALID_ARGUMENT",
      });
      await expect(group.call("passOn", (() => {}) as any)).rejects.toMatchObject({
        code: "ERR_INVALID_ARGUMENT",
      });
      expect((await group.call("add", 0))[0]).toEqual({ own: 11, all: 66 });
    });

    it("drops a cancelled call that has not started, and closes on one that has", async () => {
      const group = await start();
      const running = group.call("nap", 200);
      await expect(group.call("add", 1, { timeout: 0 })).rejects.toMatchObject({
        code: "ERR_TIMEOUT",
      });
      await running;
      expect((await group.call("add", 0))[0].all).toBe(0);
      await expect(group.call("nap", 1e6, { timeout: 100 })).rejects.toMatchObject({
        code: "ERR_TIMEOUT",
      });
      await expect(group.call("add", 0)).rejects.toMatchObject({ code: "ERR_CLOSED" });
      await group.close();
    });

    it("closes the communicators that were made before a failed call", async () => {
      await using group = await start();
      expect(await group.call("useKept")).toEqual([3, 3, 3]);
      await expect(group.call("failOnOne")).rejects.toMatchObject({ cause: thrown });
      await expect(group.call("useKept")).rejects.toMatchObject({ code: "ERR_CLOSED" });
    });

    it("rejects a call that outlasts its timeout, even if it then finishes", async () => {
      await using group = await start();
      await expect(group.call("compute", 300, { timeout: 20 })).rejects.toMatchObject({
        code: "ERR_TIMEOUT",
      });
    });

    it("closes when a rank is lost", async () => {
      const group = await start();
      await expect(group.call("die")).rejects.toMatchObject({
        code: "ERR_PEER_LOST",
        message: /Rank 1/,
      });
      await expect(group.call("add", 0)).rejects.toMatchObject({ code: "ERR_CLOSED" });
      await group.close();
    });
  });
});

it.each([
  [{ ranks: 0 }, "ERR_INVALID_ARGUMENT"],
  [{ ranks: 100_000 }, "ERR_LIMIT"],
  [{ ranks: 10_000_000, mode: "processes" }, "ERR_LIMIT"],
  [{ mode: "fibres" }, "ERR_INVALID_ARGUMENT"],
  [{ args: "a" }, "ERR_INVALID_ARGUMENT"],
  [{ signal: AbortSignal.abort() }, "ERR_ABORTED"],
])("launch refuses %j", async (options, code) => {
  await expect(launch(job, options as any)).rejects.toMatchObject({ code });
});
