import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { watchCancellation } from "@rankwise/progress/internal";
import { describe, expect, test, vi } from "vitest";
import { sourceOf, until } from "../../grequest/test/helpers.js";
import { Engine } from "../src/engine.js";

describe("the engine", () => {
  test("polls soon after wake, never within it, and not after remove", async () => {
    const engine = new Engine();
    const poll = vi.fn(() => false);
    const source = sourceOf({ poll });
    engine.add(source);
    engine.wake();
    expect(poll).not.toHaveBeenCalled();
    await until(() => poll.mock.calls.length > 0);
    engine.remove(source);
    poll.mockClear();
    engine.wake();
    await sleep(5);
    expect(poll).not.toHaveBeenCalled();
  });

  test("lets timers run among calls that finish at once, and never spins for those", async () => {
    const engine = new Engine();
    const linger = vi.fn();
    engine.add(sourceOf({ linger }));
    let ticks = 0;
    const timer = setInterval(() => ticks++, 1);
    for (let i = 0; ticks < 5; i++) if ((await engine.settled(i >> 3)) !== i >> 3) expect.fail();
    clearInterval(timer);
    await until(() => engine.parked);
    expect(linger).not.toHaveBeenCalled();
  });

  test("parks while held, polls nothing there, and unparks on wake", async () => {
    const engine = new Engine();
    const events: string[] = [];
    const log = (event: string, result: boolean) => () => {
      if (events.at(-1) !== event) events.push(event);
      return result;
    };
    const [poll, park, unpark] = [log("poll", false), log("park", true), log("unpark", true)];
    engine.add(sourceOf({ poll, park, unpark }));
    engine.hold();
    await until(() => events.includes("park"));
    events.length = 0;
    await sleep(20);
    expect([engine.parked, events]).toEqual([true, []]);
    engine.wake();
    await until(() => events.includes("park"));
    expect(events).toEqual(["unpark", "poll", "park"]);
    engine.release();
  });

  test("stays awake, and unparks the others, when a source refuses to park", async () => {
    const engine = new Engine();
    const events: string[] = [];
    let refusals = 1;
    const park = () => events.push("park") > 0;
    engine.add(sourceOf({ park, unpark: () => events.length > 0 && events.push("unpark") }));
    engine.add(sourceOf({ park: () => refusals-- === 0 }));
    await until(() => refusals < 0);
    expect([engine.parked, events]).toEqual([true, ["park", "unpark", "park"]]);
  });

  test("offers idle work before it parks, and goes on while there is some", async () => {
    const engine = new Engine();
    let chores = 3;
    const leftAtPark: number[] = [];
    const idle = () => chores > 0 && chores-- > 0;
    engine.add(sourceOf({ idle, park: () => leftAtPark.push(chores) > 0 }));
    await until(() => leftAtPark.length > 0);
    expect(leftAtPark).toEqual([0]);
  });

  test("lets timers fire during a chain of settled promises", async () => {
    const engine = new Engine();
    let ticks = 0;
    const timer = setInterval(() => ticks++, 2);
    for (let step = 0; ticks < 5; step++) expect(await engine.settled(step)).toBe(step);
    clearInterval(timer);
  });

  test("lets timers fire during constant progress, and does not park", async () => {
    const engine = new Engine();
    const park = vi.fn(() => true);
    const source = sourceOf({ poll: () => true, park });
    engine.add(source);
    engine.hold();
    for (let tick = 0; tick < 5; tick++) await sleep(2);
    expect(park).not.toHaveBeenCalled();
    engine.release();
    engine.remove(source);
  });

  test("timers are never early, may be huge, and can be cleared", async () => {
    const engine = new Engine();
    const never = vi.fn();
    const clearHuge = engine.setTimer(2 ** 40, never);
    engine.setTimer(1, never)();
    for (const delayMs of [0, 1, 2.5, 7]) {
      const start = engine.now();
      await new Promise<void>((resolve) => engine.setTimer(delayMs, resolve));
      expect(engine.now() - start).toBeGreaterThanOrEqual(delayMs);
    }
    clearHuge();
    expect(never).not.toHaveBeenCalled();
  });
});

describe("watchCancellation", () => {
  test("a thousand watchers share one listener, and only live ones are told", () => {
    const engine = new Engine();
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = vi.fn();
    const stops = Array.from({ length: 1000 }, () => watchCancellation(engine, { signal }, cancel));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    for (const stop of stops.slice(2)) stop();
    controller.abort("why");
    expect(cancel.mock.calls).toMatchObject(Array(2).fill([{ code: "ERR_ABORTED", cause: "why" }]));
  });

  test.each(["ERR_TIMEOUT", "ERR_ABORTED", undefined])("ends once, by %s", async (code) => {
    const engine = new Engine();
    const [pin, unpin] = [vi.spyOn(engine, "pin"), vi.spyOn(engine, "unpin")];
    const controller = new AbortController();
    const codes: string[] = [];
    const options = { signal: controller.signal, timeout: 0 };
    const stop = watchCancellation(engine, options, (error) => codes.push(error.code));
    expect(codes).toEqual([]);
    if (code === "ERR_ABORTED") controller.abort();
    if (code === undefined) stop();
    await sleep(5);
    controller.abort();
    stop();
    expect(codes).toEqual(code ? [code] : []);
    expect([pin.mock.calls.length, unpin.mock.calls.length]).toEqual([1, 1]);
  });
});
