import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setImmediate as afterMicrotasks, setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { errorOf, Gate, startService, until } from "./support/service.js";

const init = { call: "load", argument: { value: 5 } } as const;
const FRESH = [0, 1].map(() => ({ base: 10, counter: 0 }));

describe.each([
  { mode: "threads", concurrency: 1 },
  { mode: "threads", concurrency: 4 },
  { mode: "processes", concurrency: 1 },
  { mode: "processes", concurrency: 4 },
] as const)("a group with restart, on $mode at concurrency $concurrency", (options) => {
  it("keeps ranks that leave a cancelled call, and replaces a lost one", async () => {
    const group = await startService({ ...options, init, restart: true, grace: 60_000 });
    expect(await group.call("state")).toEqual(FRESH);
    for (const [name, note] of [
      ["awaitsMessage", "ERR_ABORTED true"],
      ["awaitsSignal", "AbortError"],
      ["computesUntilAsked", "stopping"],
    ] as const) {
      for (const ranks of [2, 1]) {
        const gate = new Gate();
        const client = new AbortController();
        const { signal } = client;
        const call =
          ranks === 2
            ? group.call(name, gate.path, { signal })
            : group.callOne(name, gate.path, { signal, rank: 0 });
        await gate.reached(ranks);
        client.abort("gone");
        expect(await errorOf(call)).toMatchObject({ code: "ERR_ABORTED", cause: "gone" });
        await until(() => group.stats().running === 0);
        expect(await group.call("takeSeen")).toEqual([[note], ranks === 2 ? [note] : []]);
      }
    }
    expect((await group.call("state"))[1]).toEqual({ base: 10, counter: 1 });

    const dying = Array.from({ length: options.concurrency }, () => errorOf(group.call("die")));
    const queued = group.call("state");
    for (const error of await Promise.all(dying)) expect(error.message).toMatch(/process\.exit/);
    expect(await queued).toEqual(FRESH);
    expect(group.stats()).toMatchObject({ failed: 6 + options.concurrency, restarts: 1 });
    await group.close();
    expect(await group.closed).toBeUndefined();
  });
});

describe.each(["threads", "processes"] as const)("a group on %s", (mode) => {
  it("replaces ranks that stay in a cancelled call beyond grace", async () => {
    const group = await startService({ mode, init, restart: true, grace: 20, concurrency: 2 });
    const [gate, other] = [new Gate(), new Gate()];
    const bystander = errorOf(group.call("hold", other.path));
    await other.reached(2);
    const client = new AbortController();
    const stuck = errorOf(group.callOne("spins", gate.path, { rank: 1, signal: client.signal }));
    const queued = group.call("state");
    await gate.reached();
    client.abort();
    expect((await stuck).code).toBe("ERR_ABORTED");
    expect((await bystander).message).toMatch(/rank 1 stayed in a call of spins/);
    expect(await queued).toEqual(FRESH);
  });

  it("is destroyed in the middle of a call that never ends", async () => {
    const group = await startService({ mode, restart: true });
    const gate = new Gate();
    const calls = [group.call("spins", gate.path), group.callOne("state")].map(errorOf);
    await gate.reached(2);
    const closing = group.close();
    await group.destroy();
    for (const error of await Promise.all(calls)) expect(error.code).toBe("ERR_CLOSED");
    expect([await closing, await group.closed]).toEqual([undefined, undefined]);
    expect(group.stats()).toEqual({ queued: 0, running: 0, completed: 0, failed: 2, restarts: 0 });
  });
});

describe("a group", () => {
  it("never begins a call that was cancelled while its rank computed", async () => {
    const group = await startService({ ranks: 1, restart: true, grace: 60_000, concurrency: 3 });
    const [gate, other, client] = [new Gate(), new Gate(), new AbortController()];
    // The first call makes the others a backlog, which the rank begins with no turn of its event loop.
    const healthy = Promise.all([group.callOne("state"), group.callOne("computes", gate.path)]);
    const cancelled = errorOf(group.callOne("awaitsSignal", other.path, { signal: client.signal }));
    await gate.reached();
    client.abort();
    await cancelled;
    gate.open();
    await healthy;
    await group.close();
    expect(existsSync(`${other.path}.0`)).toBe(false);
  });

  it("resolves close when destroy cuts its wait for the ranks short", async () => {
    const group = await startService({});
    const gate = new Gate();
    await group.callOne("spinsLater", gate.path);
    await gate.reached();
    const closing = group.close();
    await afterMicrotasks();
    await Promise.all([closing, group.destroy()]);
    expect(await group.closed).toBeUndefined();
  });

  it("can be destroyed while its threads load koffi, which they do after their first call", async () => {
    for (let pauseMs = 0; pauseMs < 10; pauseMs++) {
      const group = await startService({});
      await group.call("state");
      await sleep(pauseMs);
      await group.destroy();
      expect(await group.closed).toBeUndefined();
    }
  });

  it("says why it died while idle, or with restart comes back unasked", async () => {
    for (const restart of [false, true]) {
      const group = await startService({ mode: "processes", init, restart });
      process.kill(await group.callOne("pid", undefined, { rank: 1 }), "SIGKILL");
      if (restart) {
        await until(() => group.stats().restarts === 1);
        expect(await group.call("state")).toEqual(FRESH);
      } else {
        const cause = await group.closed;
        expect(cause).toMatchObject({ code: "ERR_PEER_LOST" });
        expect(await errorOf(group.callOne("state"))).toMatchObject({ code: "ERR_CLOSED", cause });
      }
    }
  });

  it("closes after five failed starts in a row, and does not try a first start again", async () => {
    const log = new Gate().path;
    const options = { restart: true, init: { ...init, argument: { value: 5, log } } };
    const group = await startService(options);
    writeFileSync(`${log}.broken`, "");
    const [, queued] = await Promise.all([group.call("die"), group.call("state")].map(errorOf));
    const cause = await group.closed;
    expect(cause?.message).toMatch(/5 times in a row.*no data/s);
    expect(queued).toMatchObject({ code: "ERR_CLOSED", cause });
    expect(readFileSync(log, "utf8")).toHaveLength(6);
    expect((await errorOf(startService(options))).message).toMatch(/threw: no data/);
    expect(readFileSync(log, "utf8")).toHaveLength(7);
  });

  it("without restart closes on a cancelled call, and tells the others that it was not theirs", async () => {
    const group = await startService({ concurrency: 2 });
    const [gate, other] = [new Gate(), new Gate()];
    const client = new AbortController();
    const cancelled = errorOf(group.callOne("hold", gate.path, { signal: client.signal }));
    const bystander = errorOf(group.call("hold", other.path));
    await Promise.all([gate.reached(), other.reached(2)]);
    client.abort();
    expect([(await cancelled).code, (await bystander).code]).toEqual(["ERR_ABORTED", "ERR_CLOSED"]);
    expect((await group.closed)?.code).toBe("ERR_ABORTED");
  });

  it("with restart, takes a wait for comm.signal for no deadlock", async () => {
    const group = await startService({ init, restart: true, grace: 60_000 });
    await group.call("state");
    const error = await errorOf(group.call("awaitsOnlySignal", undefined, { timeout: 1200 }));
    expect(error.code).toBe("ERR_TIMEOUT");
    expect((await group.call("state"))[0]).toEqual({ base: 10, counter: 1 });
  });
});

describe.each([
  { mode: "threads", concurrency: 1 },
  { mode: "threads", concurrency: 4 },
  { mode: "processes", concurrency: 4 },
] as const)("what init keeps, on $mode at concurrency $concurrency", (options) => {
  const keeping = (argument?: "comm" | "nothing", restart = false) =>
    startService({ ...options, init: { call: "keeps", argument }, restart, grace: 60_000 });

  it("is made again after a call that fails or is cancelled halfway", async () => {
    const group = await keeping(undefined, true);
    for (const name of ["halfBroadcast", "strandsOnKept"] as const) {
      expect((await errorOf(group.call(name))).message).toMatch(/threw: bad query/);
      expect(await group.call("usesKept", 10)).toEqual([10, 10]);
    }
    const [gate, client] = [new Gate(), new AbortController()];
    const cancelled = errorOf(group.call("halfBroadcast", gate.path, { signal: client.signal }));
    await gate.reached(2);
    client.abort();
    expect(await group.call("usesKept", 11)).toEqual([11, 11]);
    expect((await cancelled).code).toBe("ERR_ABORTED");
    await errorOf(group.callOne("square", -1));
    expect(await group.call("countInits")).toEqual([4, 4]);
    expect(group.stats().restarts).toBe(0);
    await errorOf(group.call("halfBroadcast"));
    await group.close();
    expect(await group.closed).toBeUndefined();
  });

  it("gives a call right behind a failing one its own value or the cause", async () => {
    const group = await keeping();
    for (let round = 0; round < 20; round++) {
      const failing = errorOf(group.call("halfBroadcast"));
      const next = await group.call("usesKept", 10).then(String, (error) => error.message);
      expect(next).toMatch(/^10,10$|a failed call of the group closed this communicator/);
      await failing;
    }
    expect(await group.call("usesKept", 12)).toEqual([12, 12]);
  });

  it("is made again once a call has met it closed, if it is init's own comm", async () => {
    const group = await keeping("comm");
    await errorOf(group.call("halfBroadcast"));
    expect((await errorOf(group.call("usesKept", 10))).message).toMatch(/a failed call .* closed/);
    expect(await group.call("usesKept", 10)).toEqual([10, 10]);
    await errorOf(group.call("halfBroadcast"));
    await group.close();
  });

  it("is made again if it is a window", async () => {
    const group = await startService({ ...options, init: { call: "keepsWindow" } });
    await errorOf(group.call("strandsOnKept"));
    expect(await group.call("readsWindow")).toEqual([2, 2]);
    await group.close();
  });

  it("costs no second init if it is nothing", async () => {
    const group = await keeping("nothing");
    await errorOf(group.call("query", { id: 1, delays: [], fault: "throws" }));
    expect(await group.call("countInits")).toEqual([1, 1]);
  });
});

describe("a group that must run init again", () => {
  it("cancels calls that outlast grace", async () => {
    const group = await startService({ concurrency: 2, init: { call: "keeps" }, grace: 1000 });
    const gate = new Gate();
    const poll = errorOf(group.callOne("awaitsSignal", gate.path));
    await gate.reached();
    await errorOf(group.call("halfBroadcast"));
    expect(await group.call("usesKept", 10)).toEqual([10, 10]);
    expect((await poll).message).toMatch(/cancelled so that init can run again/);
  });

  it.each([false, true])("loses its ranks if that fails, with restart %s", async (restart) => {
    const group = await startService({ init: { call: "keeps" }, restart });
    const gate = new Gate();
    gate.open();
    await errorOf(group.call("breaksInit", gate.path));
    const next = group.call("usesKept", 10);
    if (restart) expect(await next).toEqual([10, 10]);
    else expect((await errorOf(next)).message).toMatch(/group has closed.*no data/s);
  });
});
