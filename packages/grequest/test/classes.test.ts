import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { defineRequestClass, startRequest, waitAll } from "@rankwise/grequest";
import { abandonRequests } from "@rankwise/grequest/internal";
import { threadEngine } from "@rankwise/progress/internal";
import { afterEach, describe, expect, test, vi } from "vitest";
import { sourceOf, statusOf, throwing, until } from "./helpers.js";

const boom = new Error("boom");
afterEach(() => {
  abandonRequests();
  vi.restoreAllMocks();
});

/** Stands for flat-out communication: a source that progresses at every turn. */
async function whileBusy(body: () => Promise<unknown>, onTurn = () => {}): Promise<void> {
  const engine = threadEngine();
  const source = sourceOf({ poll: () => onTurn() === undefined });
  engine.add(source);
  engine.hold();
  await body();
  engine.release();
  engine.remove(source);
}

describe("a class's wait", () => {
  test("gets all of its incomplete requests in one call", async () => {
    const calls: number[][] = [];
    const kind = defineRequestClass<number>({
      wait(requests) {
        calls.push(requests.map((request) => request.state));
        requests.shift()?.complete();
      },
    });
    const requests = [0, 1, 2, 3].map((id) => kind.allocate(id));
    startRequest();
    requests[1].complete();
    requests[2].free();
    await waitAll([requests[0], requests[3]]);
    expect(calls).toEqual([[0, 2, 3], [2, 3], [3]]);
  });

  test("may leave completing to poll", async () => {
    let waited = false;
    const kind = defineRequestClass({
      wait: () => (waited = true),
      poll: (_, request) => waited && request.complete(),
    });
    expect(await kind.allocate(0).wait()).toEqual(statusOf(undefined));
  });

  test("may block for all its time, which is short", async () => {
    const timeouts: number[] = [];
    const cell = new Int32Array(new SharedArrayBuffer(4));
    defineRequestClass({
      wait(_, timeoutMs) {
        timeouts.push(timeoutMs);
        Atomics.wait(cell, 0, 0, timeoutMs);
      },
    }).allocate(0);
    await until(() => timeouts.filter((timeoutMs) => timeoutMs >= 10).length > 3);
    expect(Math.max(...timeouts)).toBe(10);
  });

  test("is never outstanding twice, even after the class was empty", async () => {
    const releases: (() => void)[] = [];
    const batches: unknown[][] = [];
    const kind = defineRequestClass({
      wait(requests) {
        batches.push(requests.map((request) => request.state));
        return new Promise<void>((resolve) => releases.push(resolve));
      },
    });
    const first = kind.allocate("first");
    await until(() => batches.length > 0);
    first.complete();
    kind.allocate("second");
    await sleep(30);
    expect(batches).toEqual([["first"]]);
    releases[0]();
    await until(() => batches.length > 1);
    expect(batches).toEqual([["first"], ["second"]]);
  });

  test("reaches a request that was allocated during it", async () => {
    let late: Promise<unknown> | undefined;
    const kind = defineRequestClass({
      async wait(requests, timeoutMs) {
        late ??= nextTurn().then(() => kind.allocate("late").wait());
        requests.find((request) => request.state === "late")?.complete();
        await sleep(timeoutMs);
      },
    });
    kind.allocate("never");
    await until(() => late !== undefined);
    expect(await late).toEqual(statusOf(undefined));
  });

  test.each(["throws", "rejects"])("fails what it left incomplete when it %s", async (how) => {
    const freed: unknown[] = [];
    const kind = defineRequestClass({
      wait([first]) {
        first.complete();
        return how === "throws" ? throwing(boom)() : Promise.reject(boom);
      },
      free: (id) => freed.push(id),
    });
    const waits = [0, 1, 2].map((id) =>
      kind
        .allocate(id)
        .wait()
        .catch((error) => error),
    );
    expect(await Promise.all(waits)).toEqual([statusOf(undefined), boom, boom]);
    expect(freed).toEqual([0, 1, 2]);
  });
});

describe("beside constant communication", () => {
  test("a class that has poll is not asked to wait", async () => {
    const wait = vi.fn();
    await whileBusy(() => {
      defineRequestClass({ poll() {}, wait }).allocate(0);
      return sleep(40);
    });
    expect(wait).not.toHaveBeenCalled();
  });

  test("a class that has only wait is asked without blocking", async () => {
    const wait = vi.fn(([request]) => request.complete());
    await whileBusy(() => defineRequestClass({ wait }).allocate(0).wait());
    expect(wait.mock.calls).toEqual([[expect.anything(), 0]]);
  });

  test("hundreds of slow polls all get their turn, and leave most turns to it", async () => {
    // A clock that only work moves: 0.1 ms a poll, and 0.01 ms a message.
    let clockMs = performance.now();
    vi.spyOn(performance, "now").mockImplementation(() => clockMs);
    const polls = Array(300).fill(0);
    let messages = 0;
    let pollsInARow = 0;
    let mostInARow = 0;
    const kind = defineRequestClass<number>({
      poll(id) {
        clockMs += 0.1;
        polls[id]++;
        mostInARow = Math.max(mostInARow, ++pollsInARow);
      },
    });
    for (const id of polls.keys()) kind.allocate(id);
    const onMessage = () => {
      clockMs += 0.01;
      messages++;
      pollsInARow = 0;
    };
    await whileBusy(() => until(() => polls[299] > 0), onMessage);
    const pollMs = 0.1 * polls.reduce((sum, count) => sum + count);
    expect(Math.max(...polls) - Math.min(...polls)).toBeLessThanOrEqual(1);
    expect(mostInARow).toBeLessThanOrEqual(3);
    expect(pollMs / (pollMs + 0.01 * messages)).toBeLessThan(0.15);
  });
});

test("requests are a source on the engine only while some are incomplete", () => {
  const [add, remove] = [vi.spyOn(threadEngine(), "add"), vi.spyOn(threadEngine(), "remove")];
  const [a, b] = [startRequest(), startRequest()];
  a.complete();
  expect([add.mock.calls.length, remove.mock.calls.length]).toEqual([1, 0]);
  b.complete();
  expect(remove.mock.calls).toEqual(add.mock.calls);
});
