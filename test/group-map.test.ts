import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { errorOf, Gate, startService, until } from "./support/service.js";

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

async function collect<T>(results: AsyncIterable<T>, into: T[] = []): Promise<T[]> {
  for await (const result of results) into.push(result);
  return into;
}

describe.each([
  { mode: "threads", concurrency: 1 },
  { mode: "processes", concurrency: 3 },
] as const)("map on $mode at concurrency $concurrency", (options) => {
  it("gives what a serial loop would, up to the first failure", async () => {
    const group = await startService({ ...options, maxQueue: 0 });
    const items = range(20_000);
    const squares = items.map((item) => item * item);
    expect(await collect(group.map("square", items))).toEqual(squares);
    expect(group.stats()).toMatchObject({ queued: 0, running: 0, completed: 20_000, failed: 0 });
    const unordered = await collect(group.map("square", items, { ordered: false }));
    expect(unordered.sort((a, b) => a - b)).toEqual(squares);
    expect(await collect(group.map("square", []))).toEqual([]);
    const rows = range(500).map((id) => ({ id, text: "x".repeat(id % 50 === 0 ? 70_000 : id) }));
    expect(await collect(group.map("echo", new Set(rows)))).toEqual(rows);

    let before: number[] = [];
    const failing = items.map((item) => (item === 5000 || item === 5300 ? -item : item));
    const error = await errorOf(collect(group.map("square", failing), before));
    expect(error.message).toMatch(/threw: negative: -5000/);
    expect(before).toEqual(squares.slice(0, 5000));

    async function* breaks() {
      yield* range(100);
      await sleep(1);
      yield 100;
      throw new Error("the source broke");
    }
    before = [];
    await expect(collect(group.map("square", breaks()), before)).rejects.toThrow("source broke");
    expect(before).toEqual(squares.slice(0, 101));
    await group.close();
  });
});

describe("map", () => {
  it("reads an endless source only as results are taken, and closes it", async () => {
    const group = await startService({});
    let read = 0;
    let isClosed = false;
    function* endless() {
      try {
        for (;;) yield read++;
      } finally {
        isClosed = true;
      }
    }
    for await (const item of group.map("echo", endless())) {
      if (item !== 0 && item !== 30_000) continue;
      await until(() => group.stats().running === 0);
      expect(read - item).toBeLessThanOrEqual(item === 0 ? 4 : 8192);
      if (item !== 0) break;
    }
    await until(() => isClosed);
    await group.close();
    expect(await group.closed).toBeUndefined();
  });

  it("gives results while its source waits, and unordered ones past a slow item", async () => {
    const group = await startService({});
    const gate = new Gate();
    let answered = 0;
    async function* dialogue() {
      for (const item of range(5)) {
        yield item;
        await until(() => answered > item);
      }
    }
    for await (const item of group.map("echo", dialogue())) expect(item).toBe(answered++);
    const results: string[] = [];
    const items = [gate.path, undefined, undefined];
    for await (const result of group.map("holdItem", items, { ordered: false }))
      if (results.push(result) === 2) gate.open();
    expect(results).toEqual(["quick", "quick", "slow"]);
  });

  it.each([false, true])(
    "ends on its signal, and the group goes on: restart %s",
    async (restart) => {
      const group = await startService({ restart, grace: 60_000 });
      const gate = new Gate();
      const client = new AbortController();
      const { signal } = client;
      const ended = errorOf(collect(group.map("hold", Array(50).fill(gate.path), { signal })));
      await gate.reached();
      client.abort("enough");
      expect(await ended).toMatchObject({ code: "ERR_ABORTED", cause: "enough" });
      expect(group.stats().queued).toBe(0);
      gate.open();
      expect(await group.call("echo", 1)).toEqual([1, 1]);
      expect((await errorOf(collect(group.map("echo", [1], { signal })))).cause).toBe("enough");
    },
  );

  it.each([
    { how: "break", restart: true },
    { how: "break", restart: false },
    { how: "signal", restart: false },
  ])(
    "tells its running items of a $how, with no deadline: restart $restart",
    async ({ how, restart }) => {
      const group = await startService({ restart, grace: 0 });
      const [gate, client] = [new Gate(), new AbortController()];
      const results = group.map("ignoresSignal", [undefined, gate.path], { signal: client.signal });
      await results.next();
      await gate.reached();
      if (how === "break") await results.return?.();
      else client.abort();
      await until(() => existsSync(`${gate.path}.told`));
      gate.open();
      expect(await group.call("echo", 1)).toEqual([1, 1]);
      expect(group.stats()).toMatchObject({ failed: 0, restarts: 0 });
    },
  );

  it.each(["close", "destroy", "die"] as const)("ends over an idle source on %s", async (how) => {
    const group = await startService({ mode: how === "die" ? "processes" : "threads" });
    async function* idle() {
      yield 1;
      await new Promise(() => {});
    }
    const results = group.map("echo", idle());
    expect((await results.next()).value).toBe(1);
    const ended = errorOf(results.next());
    await (how === "die" ? errorOf(group.call("die")) : group[how]());
    expect((await ended).code).toBe("ERR_CLOSED");
  });

  it("fails when the group is destroyed under it", async () => {
    const group = await startService({});
    const gate = new Gate();
    const ended = errorOf(collect(group.map("hold", Array(50).fill(gate.path))));
    await gate.reached();
    await group.destroy();
    expect((await ended).code).toBe("ERR_CLOSED");
  });
});
