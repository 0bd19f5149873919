/** On the simulated network, where frames are delayed at random and faults come when they are told to. */
import { coreOf, encodeValue, portsOf } from "@rankwise/messaging/internal";
import { WindowAccess } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import type { Communicator } from "@rankwise/runtime";
import { allocShared, freeShared, openWindow, share, splitByHost } from "@rankwise/window";
import { expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { sharing, windows } from "./properties.js";

const SEEDS = Number(process.env.RANKWISE_TEST_WINDOW_SEEDS ?? 12);
const LONG = 1_000_000;

// Each seed takes the next element type. The last layout has both kinds of target, and so gets all.
it.each([
  { name: "apart", hosts: [0, 1, 2], seeds: SEEDS / 3 },
  { name: "together", hosts: [0, 0, 0], seeds: SEEDS / 3 },
  { name: "mixed", hosts: [0, 1, 0, 2], seeds: SEEDS },
])("calls agree with a serial computation with ranks $name", async ({ hosts, seeds }) => {
  for (let seed = 1; seed <= seeds; seed++) {
    const options = { size: hosts.length, hosts, seed, boards: true, forms: "promised" } as const;
    await simulate(options, async (comm: Communicator) => {
      await windows(comm, { seed, hosts, mayBlock: false });
      await sharing(comm, { seed, hosts, mayBlock: false });
    });
  }
});

it("works on a bare context", async () => {
  await simulate({ size: 3, hosts: [0, 1, 0], boards: true }, async (context) => {
    const host = await splitByHost(context);
    expect(host.size).toBe(context.rank === 1 ? 1 : 2);
    const table = await share(context, Int8Array.of(context.rank), { root: 1 });
    expect(table).toEqual(Int8Array.of(1));
    for (const array of [table, await allocShared(host, Int8Array, 1)]) freeShared(array);
    expect(() => freeShared(new Int8Array(1))).toThrow(/share or allocShared gave/);
    expect(() => freeShared(undefined as never)).toThrow(/share or allocShared gave/);
  });
});

it("a fence covers calls that nobody awaited", async () => {
  await simulate({ size: 3 }, async (context) => {
    const window = await openWindow(context, Int32Array, LONG);
    if (context.rank === 2) window.put(new Int32Array(LONG).fill(7), { to: 1 });
    await window.fence();
    expect(window.data.at(-1)).toBe(context.rank === 1 ? 7 : 0);
    await window.close();
  });
});

it("a cancelled call leaves its arrays alone, and the window sound", async () => {
  await simulate({ size: 2 }, async (context) => {
    const window = await openWindow(context, Int32Array, LONG);
    const from = 1 - context.rank;
    window.data.fill(3);
    await window.fence();
    const [into, controller] = [new Int32Array(LONG), new AbortController()];
    const cancelled = window.get({ from, into, signal: controller.signal });
    controller.abort("enough");
    await expect(cancelled).rejects.toMatchObject({ code: "ERR_ABORTED", cause: "enough" });
    await expect(window.get({ from, timeout: 0 })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
    expect(await window.fetchAdd(1, { to: from })).toBe(3);
    await window.close();
    expect(into.includes(3)).toBe(false);
  });
});

it("an array that is detached meanwhile fails its call, and no other", async () => {
  await simulate({ size: 2 }, async (context) => {
    const window = await openWindow(context, Int32Array, LONG);
    const to = 1 - context.rank;
    const [array, into] = [new Int32Array(LONG), new Int32Array(LONG)];
    const calls = [window.put(array, { to }), window.get({ from: to, into })];
    structuredClone(0, { transfer: [array.buffer, into.buffer] });
    await Promise.all(calls.map((call) => expect(call).rejects.toThrow(/detached/)));
    expect(await window.fetchAdd(1, { to })).toBe(0);
    await window.close();
  });
});

it("calls on a rank that is lost say so", async () => {
  await simulate({ size: 2, allowLeftovers: true }, async (context) => {
    const window = await openWindow(context, Int32Array, LONG);
    const core = coreOf(context);
    if (context.rank === 1) {
      await context.recv();
      core.endpoint.transport.abort();
      return;
    }
    await context.send(0, { to: 1 });
    const calls = [window.get({ from: 1 }), window.fence()];
    const lost = { code: "ERR_PEER_LOST", ranks: [1] };
    await Promise.all(calls.map((call) => expect(call).rejects.toMatchObject(lost)));
    await expect(window.fetchAdd(1, { to: 0 })).rejects.toMatchObject(lost);
    await expect(window.close()).rejects.toMatchObject(lost);
    expect(window.data).toHaveLength(0);
  });
});

it("a pending call says which rank it waits for, and why that might be slow", async () => {
  await simulate({ size: 2 }, async (context) => {
    const window = await openWindow(context, Int32Array, 1);
    const call = window.fetchAdd(1, { to: 1 - context.rank });
    expect(coreOf(context).reports()).toMatchObject([
      {
        call: expect.stringMatching(/^window.fetchAdd.*while it waits/),
        waitsFor: [1 - context.rank],
      },
    ]);
    await call;
    await window.close();
  });
});

it.each<messages.IWindowMessage>([
  {},
  { reply: new Uint8Array(4) },
  { request: { access: WindowAccess.Get, offset: 1, length: 1 } },
  { request: { access: WindowAccess.Put, length: 1, operands: new Uint8Array(3) } },
  { request: { access: WindowAccess.Accumulate, length: 1, operands: new Uint8Array(4) } },
])("the damaged message %j fails the window on both ranks", async (message) => {
  await simulate({ size: 2 }, async (context, { sleep }) => {
    const window = await openWindow(context, Int32Array, 1);
    const [port] = portsOf(coreOf(context)).live.values();
    const bytes = messages.WindowMessage.encode(message).finish();
    if (context.rank === 0) port.send(1, encodeValue(bytes));
    await sleep(1000);
    await expect(window.get({ from: 1 - context.rank })).rejects.toMatchObject({
      code: "ERR_PROTOCOL",
    });
    await expect(window.close()).rejects.toMatchObject({ code: "ERR_PROTOCOL" });
  });
});
