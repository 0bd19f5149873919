import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  defineRequestClass,
  startRequest,
  testAll,
  testAny,
  testSome,
  waitAll,
  waitAny,
  waitSome,
} from "@rankwise/grequest";
import { abandonRequests, incompleteRequestCount } from "@rankwise/grequest/internal";
import { afterEach, describe, expect, test } from "vitest";
import { bundle } from "../../../test/support/bundle.js";
import { statusOf, throwing, thrownBy, traced } from "./helpers.js";

const boom = new Error("boom");
const invalid = { code: "ERR_INVALID_ARGUMENT" };
const three = (trace: string[] = []) => ["a", "b", "c"].map((name) => traced(name, trace));
afterEach(() => abandonRequests());

test("empty lists", async () => {
  expect([await waitAll([]), await waitSome([]), testAll([]), testSome([])]).toEqual([
    [],
    [],
    [],
    [],
  ]);
  await expect(waitAny([])).rejects.toMatchObject(invalid);
  expect(thrownBy(() => testAny([]))).toMatchObject(invalid);
});

test("the test forms consume only what they give", () => {
  const trace: string[] = [];
  const [a, b, c] = three(trace);
  expect([testAll([a, b]), testAny([a, b]), testSome([a, b])]).toEqual([undefined, undefined, []]);
  c.complete();
  b.complete();
  expect(testAll([a, b, c])).toBeUndefined();
  expect(testAny([a, b, c])).toEqual({ index: 1, value: statusOf("b") });
  expect(testSome(new Set([a, c]))).toEqual([{ index: 1, value: statusOf("c") }]);
  a.complete();
  expect(testAll([a])).toEqual([statusOf("a")]);
  expect(trace).toEqual(["query b", "free b", "query c", "free c", "query a", "free a"]);
});

test("waitAny and waitSome go by index, promises included, and leave the rest alive", async () => {
  const [a, b, c] = three();
  b.complete();
  expect(await waitAny([a, Promise.resolve(7), b])).toEqual({ index: 1, value: 7 });
  expect(await waitSome([a, b, Promise.resolve()])).toEqual([
    { index: 1, value: statusOf("b") },
    { index: 2, value: undefined },
  ]);
  const waiting = waitAny([a, c]);
  await sleep(2);
  c.complete();
  a.complete();
  expect(await waiting).toEqual({ index: 0, value: statusOf("a") });
  expect(c.test()).toEqual(statusOf("c"));
});

test("a pending promise may be listed twice", async () => {
  const promise = sleep(2, "x");
  expect(await waitAll([promise, promise])).toEqual(["x", "x"]);
});

describe("a failure loses nothing", () => {
  test("waitAll rejects while others are pending, and leaves them", async () => {
    const [a, b] = three();
    a.complete();
    await expect(waitAll([a, b, sleep(2).then(throwing(boom))])).rejects.toBe(boom);
    await expect(waitAll([a, b, startRequest({ poll: throwing(boom) })])).rejects.toBe(boom);
    b.complete();
    expect(await waitAll([a, b])).toEqual([statusOf("a"), statusOf("b")]);
  });

  test.each([
    ["query", waitAll],
    ["free", waitAll],
    ["query", waitSome],
  ])("%s throws part-way through %o", async (name, wait) => {
    const trace: string[] = [];
    const [a, , c] = three(trace);
    const list = [a, traced("bad", trace, { [name]: throwing(boom) }), c];
    for (const request of list) request.complete();
    await expect((wait as typeof waitAll)(list)).rejects.toBe(boom);
    expect(await waitAll([a, c])).toEqual([statusOf("a"), statusOf("c")]);
    expect(trace).toEqual(["query a", "free a", "query bad", "free bad", "query c", "free c"]);
  });

  test("another wait on a request that was given back goes on", async () => {
    const [a, b] = three();
    const bad = traced("bad", [], { query: throwing(boom) });
    const waiting = waitAll([a, b]);
    await sleep(2);
    a.complete();
    bad.complete();
    expect(thrownBy(() => testAll([a, bad]))).toBe(boom);
    await sleep(2);
    b.complete();
    expect(await waiting).toEqual([statusOf("a"), statusOf("b")]);
  });

  test.each([waitAll, waitAny, waitSome])("%o rejects bad input", async (wait: any) => {
    const [a] = three();
    a.complete();
    for (const list of [undefined, a, [a, 3], [a, null], [a, a]]) {
      await expect(wait(list)).rejects.toMatchObject(invalid);
    }
    for (const options of [5, { timeout: -1 }, { signal: {} }]) {
      await expect(wait([a], options)).rejects.toMatchObject(invalid);
    }
    expect(() => testAll([a, Promise.resolve()] as any)).toThrow(/use waitAll/);
    expect(a.test()).toEqual(statusOf("a"));
  });
});

describe.each([
  ["wait", ([request]: any[], options: object) => request.wait(options)],
  ["waitAll", waitAll],
  ["waitAny", waitAny],
  ["waitSome", waitSome],
])("cancelling %s", (_, wait: any) => {
  test("ends only that wait", async () => {
    const trace: string[] = [];
    const [a] = three(trace);
    const aborted = { code: "ERR_ABORTED", cause: boom };
    for (const timeout of [0, 3]) {
      await expect(wait([a], { timeout })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
    }
    for (const pause of [() => undefined, () => sleep(2)]) {
      const controller = new AbortController();
      const waiting = wait([a], { signal: controller.signal });
      const paused = pause();
      if (paused) await paused;
      controller.abort(boom);
      await expect(waiting).rejects.toMatchObject(aborted);
    }
    a.complete();
    await expect(wait([a], { signal: AbortSignal.abort(boom) })).rejects.toMatchObject(aborted);
    expect(trace).toEqual([]);
    await wait([a], { timeout: 0 });
    expect(trace).toEqual(["query a", "free a"]);
  });
});

test("timeout 0 takes a settled promise, and what one poll finds", async () => {
  const polled = startRequest({ poll: (_, self) => self.complete() });
  const results = await waitAll([Promise.resolve(1), polled], { timeout: 0 });
  expect(results).toEqual([1, statusOf(undefined)]);
});

test("a loop of waits that end at once lets timers fire", async () => {
  let fired = false;
  setTimeout(() => (fired = true), 5);
  const request = startRequest();
  while (!fired) await request.wait({ timeout: 0 }).catch(() => {});
  expect(request.peek()).toBeUndefined();
});

test.each(["all", "some"])("hundreds of mixed requests and promises: %s", async (form) => {
  const freed: number[] = [];
  const shared = {
    query: (id: number, status: { value: unknown }) => Object.assign(status, { value: id }),
    free: (id: number) => void freed.push(id),
  };
  const finishSome = (requests: { complete(): void }[]) => {
    for (const request of requests.slice(-20)) request.complete();
  };
  const kinds = [
    defineRequestClass<number>({ ...shared, poll: (_, self) => self.complete() }),
    defineRequestClass<number>({ ...shared, wait: finishSome }),
    defineRequestClass<number>({ ...shared, wait: (all) => sleep(1, all).then(finishSome) }),
  ];
  const ids = [...Array(600).keys()];
  let list = ids.map((id) => kinds[id % 4]?.allocate(id) ?? sleep(id % 17, statusOf(id)));
  if (form === "all") expect(await waitAll(list)).toEqual(ids.map(statusOf));
  else {
    const seen: unknown[] = [];
    while (list.length > 0) {
      const ready = await waitSome(list);
      seen.push(...ready.map(({ value }) => value.value));
      list = list.filter((_, place) => !ready.some(({ index }) => index === place));
    }
    expect(seen.sort((a: any, b: any) => a - b)).toEqual(ids);
  }
  expect(freed.sort((a, b) => a - b)).toEqual(ids.filter((id) => id % 4 !== 3));
});

test("requests from two copies of the package mix", async () => {
  const copy = await import(
    pathToFileURL(bundle(new URL("../src/index.ts", import.meta.url))).href
  );
  expect(copy.startRequest).not.toBe(startRequest);
  const poll = (_: unknown, self: { complete(): void }) => self.complete();
  for (const wait of [waitAll, copy.waitAll]) {
    const list = [startRequest({ poll }), copy.startRequest({ poll })];
    expect(incompleteRequestCount()).toBe(2);
    expect(await wait(list)).toEqual([statusOf(undefined), statusOf(undefined)]);
  }
});
