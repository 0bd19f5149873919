import { setTimeout as sleep } from "node:timers/promises";
import { defineRequestClass, startRequest } from "@rankwise/grequest";
import { abandonRequests, incompleteRequestCount } from "@rankwise/grequest/internal";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { statusOf, throwing, thrownBy, traced, until } from "./helpers.js";

const boom = new Error("boom");
let trace: string[];
beforeEach(() => {
  trace = [];
});
afterEach(() => expect(incompleteRequestCount()).toBe(0));

describe("call traces", () => {
  test("completed before the wait", async () => {
    const request = traced("a", trace, { poll() {} });
    request.complete();
    expect(trace).toEqual([]);
    expect(await request.wait()).toEqual(statusOf("a"));
    expect(trace).toEqual(["query a", "free a"]);
  });

  test("completed during the wait, which runs nothing inside complete", async () => {
    const request = traced("a", trace);
    const waiting = request.wait();
    await sleep(5);
    request.complete();
    expect(trace).toEqual([]);
    await waiting;
    expect(trace).toEqual(["query a", "free a"]);
  });

  test("completed by the third poll, and never polled again", async () => {
    const request = traced("a", trace, { poll: (_, self) => trace.length > 2 && self.complete() });
    expect(trace).toEqual([]);
    await request.wait();
    await sleep(5);
    expect(trace).toEqual(["poll a", "poll a", "poll a", "query a", "free a"]);
  });

  test("test and peek poll once, and each peek queries", () => {
    const request = traced("a", trace, { poll() {} });
    expect([request.test(), request.peek()]).toEqual([undefined, undefined]);
    request.complete();
    expect([request.peek(), request.peek(), request.test()]).toEqual(Array(3).fill(statusOf("a")));
    expect(trace).toEqual(["poll a", "poll a", "query a", "query a", "query a", "free a"]);
  });

  test("cancel completes nothing, and only query sets the flag", () => {
    const request = traced("a", trace, { query: (_, status) => (status.cancelled = true) });
    request.cancel();
    expect(request.test()).toBeUndefined();
    request.complete();
    request.cancel();
    expect(request.test()).toEqual({ cancelled: true, value: "a" });
    expect(trace).toEqual(["cancel a false", "cancel a true", "query a", "free a"]);
  });

  test("completed from inside cancel", async () => {
    const request = traced("a", trace, { cancel: () => request.complete() });
    const waiting = request.wait();
    request.cancel();
    expect(await waiting).toEqual(statusOf("a"));
    expect(trace).toEqual(["cancel a false", "query a", "free a"]);
  });

  test.each(["query", "free"])("%s may complete another request, but not its own", async (name) => {
    const [other, own] = [traced("other", []), traced("own", [], { [name]: () => own.complete() })];
    const first = traced("first", [], { [name]: () => other.complete() });
    first.complete();
    await Promise.all([other.wait(), first.wait()]);
    own.complete();
    await expect(own.wait()).rejects.toThrow(/complete already/);
  });

  test("a freed request is driven to its end, and freed with no query", async () => {
    traced("a", trace, { poll: (_, self) => trace.length > 1 && self.complete() }).free();
    expect(trace).toEqual([]);
    await until(() => incompleteRequestCount() === 0);
    expect(trace).toEqual(["poll a", "poll a", "free a"]);
  });

  test("freeing a complete request frees at once", () => {
    const request = traced("a", trace);
    request.complete();
    request.free();
    expect(trace).toEqual(["free a"]);
  });

  test("a test from inside poll does not poll again", () => {
    const request = traced("a", trace, { poll: (_, self) => self.test() ?? self.complete() });
    request.test();
    expect(trace).toEqual(["poll a", "query a", "free a"]);
  });

  test("async polls never overlap", async () => {
    const poll = async (_: string, self: { complete(): void }) => {
      await sleep(3);
      if (trace.push("end") > 2) self.complete();
    };
    await traced("a", trace, { poll }).wait();
    expect(trace).toEqual(["poll a", "end", "poll a", "end", "query a", "free a"]);
  });

  test("a poll that reports progress is not backed off", async () => {
    let steps = 0;
    await startRequest({ poll: (_, self) => ++steps < 50_000 || self.complete() }).wait();
    expect(steps).toBe(50_000);
  });
});

describe("errors from callbacks", () => {
  test.each([
    ["poll", boom, ["poll a", "free a"]],
    ["poll", undefined, ["poll a", "free a"]],
    ["query", boom, ["query a", "free a"]],
    ["free", "text", ["query a", "free a"]],
  ])("%s throwing %s reaches the waiter", async (name, error, expected) => {
    const request = traced("a", trace, { [name]: throwing(error) });
    if (name !== "poll") request.complete();
    await expect(request.wait()).rejects.toBe(error);
    expect(trace).toEqual(expected);
  });

  test("cancel's error reaches its caller and the waiter; a late complete is ignored", async () => {
    const request = traced("a", trace, { cancel: throwing(boom) });
    const waiting = request.wait();
    expect(thrownBy(() => request.cancel())).toBe(boom);
    await expect(waiting).rejects.toBe(boom);
    request.complete();
    expect(trace).toEqual(["cancel a false", "free a"]);
  });

  test("a poll that rejects, or that completes and then throws", async () => {
    await expect(startRequest({ poll: () => Promise.reject(boom) }).wait()).rejects.toBe(boom);
    const poll = (_: unknown, self: { complete(): void }) => {
      self.complete();
      throw boom;
    };
    await expect(startRequest({ poll }).wait()).rejects.toBe(boom);
  });

  test.each(["test", "free"] as const)("an error that peek saw is kept for %s", (call) => {
    const request = traced("a", trace, { query: throwing(boom) });
    request.complete();
    expect(thrownBy(() => request.peek())).toBe(boom);
    expect(thrownBy(() => request[call]())).toBe(boom);
    expect(trace).toEqual(["query a", "free a"]);
  });
});

describe("misuse", () => {
  test.each(["test", "free"] as const)("completing twice, and use after %s", async (ending) => {
    const request = traced("a", trace);
    request.complete();
    expect(thrownBy(() => request.complete())).toMatchObject({ code: "ERR_INVALID_ARGUMENT" });
    request[ending]();
    for (const call of ["test", "peek", "cancel", "free"] as const) {
      expect(thrownBy(() => request[call]())).toMatchObject({ code: "ERR_CLOSED" });
    }
    await expect(request.wait()).rejects.toMatchObject({ code: "ERR_CLOSED" });
    expect(trace.filter((step) => step === "free a")).toHaveLength(1);
  });

  test("a wait whose request is freed or taken meanwhile rejects", async () => {
    const [freed, shared] = [startRequest(), startRequest()];
    const waits = Promise.allSettled([freed.wait(), shared.wait(), shared.wait()]);
    await sleep(2);
    freed.free();
    shared.complete();
    const closed = { reason: { code: "ERR_CLOSED" } };
    expect(await waits).toMatchObject([closed, { value: statusOf(undefined) }, closed]);
    freed.complete();
  });

  test.each([null, 3, { poll: 1 }, { free: null }])("callbacks of %o start nothing", (bad: any) => {
    expect(thrownBy(() => startRequest(bad))).toMatchObject({ code: "ERR_INVALID_ARGUMENT" });
    expect(thrownBy(() => defineRequestClass(bad))).toMatchObject({ code: "ERR_INVALID_ARGUMENT" });
  });

  test("wait belongs to a class", () => {
    expect(() => startRequest({ wait() {} } as any)).toThrow(/defineRequestClass/);
  });
});

test("abandoning cancels and frees each incomplete request once, and fails its wait", async () => {
  const [awaited, freed, complete] = ["a", "b", "c"].map((name) => traced(name, trace));
  const waiting = awaited.wait();
  freed.free();
  complete.complete();
  await sleep(2);
  expect(incompleteRequestCount()).toBe(2);
  abandonRequests(boom);
  await expect(waiting).rejects.toBe(boom);
  freed.complete();
  expect(trace).toEqual(["cancel a false", "free a", "cancel b false", "free b"]);
  expect(complete.test()).toEqual(statusOf("c"));
});
