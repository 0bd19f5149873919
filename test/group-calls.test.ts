import { describe, expect, expectTypeOf, it } from "vitest";
import type { Query } from "./jobs/service.js";
import { errorOf, Gate, startService, until } from "./support/service.js";

const QUERIES = Number(process.env.RANKWISE_TEST_QUERIES ?? 300);

describe.each(["threads", "processes"] as const)("a group on %s", (mode) => {
  it("runs callOne on one rank, with a comm of its own", async () => {
    const group = await startService({ mode, init: { call: "load", argument: { value: 5 } } });
    expect(await group.callOne("shape")).toEqual([0, 1, 7]);
    expectTypeOf(group.callOne<"square">).returns.resolves.toBeNumber();
    for (let i = 0; i < 3; i++) await group.callOne("state", undefined, { rank: 1 });
    expect(await group.call("state")).toEqual([0, 3].map((counter) => ({ base: 10, counter })));

    // The sizes lie on both sides of what a ring takes, and the answers must not be mixed up.
    const arrays = [0, 100, 32_700, 32_800, 1e6, 5].map((n) => new Uint8Array(n).fill(n % 251));
    const values = [undefined, null, 0, -0, Number.NaN, "", "é😀", 1n, new Map([[1, [2]]])];
    expect(await Promise.all(values.map((v) => group.callOne("echo", v)))).toStrictEqual(values);
    const echoed = await Promise.all(arrays.map((array) => group.callOne("echo", array)));
    expect(echoed.map((each, i) => Buffer.compare(each as Uint8Array, arrays[i]))).toEqual(
      arrays.map(() => 0),
    );

    expect(await errorOf(group.callOne("square", -1, { rank: 1 }))).toMatchObject({
      message: "Rank 1 threw: negative: -1",
      cause: { name: "RangeError" },
    });
    expect((await errorOf(group.callOne("giveFunction"))).code).toBe("ERR_INVALID_ARGUMENT");
    expect((await errorOf(group.callOne("absent" as "state"))).message).toMatch(/no function/);
    expect((await errorOf(group.callOne("deadlock"))).code).toBe("ERR_DEADLOCK");

    const gate = new Gate();
    const held = group.callOne("hold", gate.path, { rank: 0 });
    const behind = group.callOne("state", undefined, { rank: 0 });
    for (const counter of [4, 5, 6]) expect((await group.callOne("state")).counter).toBe(counter);
    gate.open();
    expect([await held, (await behind).counter]).toEqual([1, 1]);
    await group.close();
    expect(await group.closed).toBeUndefined();
  });

  it("runs calls side by side, and fails one alone", async () => {
    const group = await startService({ mode, concurrency: 3 });
    const gate = new Gate();
    const held = group.call("hold", gate.path);
    await gate.reached(2);
    const fails = group.call("query", { id: 1, delays: [], fault: "throws" });
    expect((await errorOf(fails)).message).toBe("Rank 1 threw: query 1");
    expect((await errorOf(group.call("extraBroadcast"))).code).toBe("ERR_MISMATCH");
    expect((await group.call("query", { id: 2, delays: [] }))[1]).toEqual([6, 4]);
    gate.open();
    expect(await held).toEqual([2, 2]);
    expect((await errorOf(group.call("deadlock"))).code).toBe("ERR_DEADLOCK");
    const overlaps = await Promise.all(Array.from({ length: 60 }, () => group.callOne("overlap")));
    expect(Math.max(...overlaps)).toBeLessThanOrEqual(3);
    expect(group.stats()).toEqual({ queued: 0, running: 0, completed: 62, failed: 3, restarts: 0 });
    await group.close();
  });
});

it.each([
  { mode: "threads", concurrency: 1 },
  { mode: "threads", concurrency: 12 },
  { transport: "shm", concurrency: 12 },
  { transport: "tcp", concurrency: 12 },
] as const)("no call meets another's messages, among failures and cancels: %j", async (options) => {
  const group = await startService({ ...options, ranks: 3, restart: true, grace: 60_000 });
  let seed = 15;
  const random = (below: number): number => {
    seed = (seed * 48_271) % 0x7fffffff;
    return seed % below;
  };
  let next = 0;
  let answers = 0;
  async function client(): Promise<void> {
    while (next < QUERIES) {
      const id = next++;
      const fault = (["throws", "leavesMessage"] as const)[random(20)];
      // At concurrency 1, as in a job, a message waits for whichever call receives it.
      const isAllowed = options.concurrency > 1 || fault === "throws";
      const query: Query = { id, delays: [0, 1, 2].map(() => random(5) - 2) };
      if (isAllowed) query.fault = fault;
      const timeout = random(5) === 0 ? 1 + random(30) : undefined;
      const size = random(4) === 0 ? 1 : 3;
      const results =
        size === 1
          ? group.callOne("query", query, { timeout }).then((result) => [result])
          : group.call("query", query, { timeout });
      const outcome = await results.catch((error: Error & { code: string }) => error);
      if (!(outcome instanceof Error)) {
        expect(outcome).toEqual(Array(size).fill([(id * size * (size + 1)) / 2, id * size]));
        expect(query.fault).not.toBe("throws");
        answers++;
      } else if (timeout === undefined || outcome.code !== "ERR_TIMEOUT") {
        expect([query.fault, outcome.message]).toEqual([
          "throws",
          expect.stringMatching(new RegExp(`threw: query ${id}$`)),
        ]);
      }
    }
  }
  await Promise.all(Array.from({ length: 16 }, client));
  await group.close();
  const failed = QUERIES - answers;
  expect(group.stats()).toEqual({ queued: 0, running: 0, completed: answers, failed, restarts: 0 });
});

describe("a deadlock beside a long poll", () => {
  const timeout = 200_000;

  it("fails only its own callOne", async () => {
    const group = await startService({ ranks: 1, restart: true, concurrency: 2 });
    const gate = new Gate();
    const poll = group.callOne("longPoll", gate.path, { timeout });
    await gate.reached();
    expect((await errorOf(group.callOne("deadlock"))).code).toBe("ERR_DEADLOCK");
    await group.callOne("publish", "news");
    expect(await poll).toBe("news");
  });

  it("is reported despite its timeout, and spares ranks that wait for the polling one", async () => {
    const group = await startService({ restart: true, concurrency: 2 });
    const gate = new Gate();
    const poll = group.call("longPoll", gate.path, { timeout });
    await gate.reached(2);
    const error = await errorOf(group.call("deadlock", undefined, { timeout }));
    expect(error.code).toBe("ERR_DEADLOCK");
    await group.callOne("publish", "news", { rank: 0 });
    expect(await poll).toEqual(["news", "news"]);
  });
});

describe("a group's queue", () => {
  it("refuses a call beyond maxQueue at once, and has room again when one leaves", async () => {
    const group = await startService({ maxQueue: 2 });
    const gate = new Gate();
    const leaves = new AbortController();
    const held = group.call("hold", gate.path);
    const first = errorOf(group.callOne("echo", 1, { signal: leaves.signal }));
    const second = group.call("echo", 2);
    expect(await errorOf(group.call("echo", 3))).toMatchObject({
      code: "ERR_LIMIT",
      message: expect.stringContaining("maxQueue"),
    });
    leaves.abort();
    expect((await first).code).toBe("ERR_ABORTED");
    const third = group.callOne("echo", 4);
    expect(group.stats()).toEqual({ queued: 2, running: 1, completed: 0, failed: 2, restarts: 0 });
    const closing = group.close();
    expect((await errorOf(group.callOne("echo", 5))).code).toBe("ERR_CLOSED");
    gate.open();
    expect(await Promise.all([held, second, third])).toEqual([[2, 2], [2, 2], 4]);
    await closing;
  });

  it("lets no stream of single calls starve a call on all ranks", async () => {
    const group = await startService({ concurrency: 2 });
    let isOver = false;
    async function client(): Promise<void> {
      while (!isOver) await group.callOne("overlap");
    }
    const clients = Array.from({ length: 16 }, client);
    await until(() => group.stats().completed > 0);
    expect((await group.call("shape"))[1]).toEqual([1, 2, 14]);
    isOver = true;
    await Promise.all(clients);
  });
});

it("a group refuses bad options and arguments, and names them", async () => {
  const refusals: [object, RegExp][] = [
    [{ concurrency: 0 }, /concurrency/],
    [{ concurrency: "4" }, /concurrency/],
    [{ maxQueue: -1 }, /maxQueue/],
    [{ restart: "yes" }, /restart/],
    [{ restarts: 3 }, /"restart"/],
    [{ rank: 4, ranks: undefined }, /"ranks"/],
    [{ grace: -1 }, /grace/],
    [{ init: "load" }, /init: \{ call/],
    [{ init: { name: "load" } }, /"call"/],
    [{ init: { call: "load", args: 1 } }, /"argument"/],
    [{ concurrentTasksPerWorker: 4 }, /"concurrency"/],
  ];
  for (const [options, message] of refusals) {
    expect(await errorOf(startService(options)), JSON.stringify(options)).toMatchObject({
      code: "ERR_INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    });
  }
  const group = await startService({});
  await expect(group.callOne("echo", 1, { rank: 2 })).rejects.toThrow(/rank .*2/);
  await expect(group.callOne("echo", () => {})).rejects.toThrow(/plain data/);
  expect(() => group.map("echo", 5 as never)).toThrow(/iterable/);
  expect(() => group.map("echo", [], { ordered: 0 as never })).toThrow(/ordered/);
  expect(await group.callOne("echo", 1)).toBe(1);
});
