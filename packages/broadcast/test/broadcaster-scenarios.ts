/** The broadcaster, on two or more ranks. Each runs on threads and on the simulated network. */
import assert from "node:assert/strict";
import { type Broadcaster, openBroadcaster } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";
import type { Tools } from "../../../test/support/scenario.js";
import { assertBytes, barrier, pattern, sampleValues, sizesAround, TOPOLOGIES } from "./support.js";

const MIB = 2 ** 20;

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Every rank publishes arrays of these lengths at once, and checks all that it gets. */
async function flood(context: Context, lengths: number[], options: object) {
  const counts = Array(context.size).fill(0);
  const news = await openBroadcaster<Uint8Array>(context, {
    ...options,
    onMessage(value, { root, sequence }) {
      assert.equal(sequence, counts[root]++);
      assertBytes(value, pattern(lengths[sequence], root + sequence));
      // The value is private, so no other rank may see this.
      value.fill(0);
    },
  });
  const calls = lengths.map((length, i) => news.publish(pattern(length, context.rank + i)));
  await Promise.all([...calls, news.close()]);
  assert.deepEqual(counts, Array(context.size).fill(lengths.length));
}

export async function everyRootAndRoute(context: Context) {
  for (const topology of TOPOLOGIES) await flood(context, [20], { topology, chunkBytes: 16 });
}

export async function sizesAroundTheChunk(context: Context) {
  for (const topology of TOPOLOGIES) {
    await flood(context, sizesAround(64), { topology, chunkBytes: 64 });
  }
}

export async function smallValuesStayBehindLargeOnes(context: Context) {
  await flood(context, [600_000, 1, 40_000, 0, 2], {});
}

export async function manyRootsPastEveryWindow(context: Context) {
  const array = new Uint8Array(MIB);
  let bytes = 0;
  const news = await openBroadcaster<Uint8Array>(context, {
    topology: "linear",
    async onMessage(value, { sequence }) {
      assert.deepEqual([value[0], value[MIB - 1]], [sequence, sequence]);
      bytes += value.length;
    },
  });
  for (let i = 0; i < 6; i++) await news.publish(array.fill(i));
  await news.close();
  assert.equal(bytes, 6 * MIB * context.size);
}

export async function everyKindOfValue(context: Context) {
  const got: unknown[] = [];
  const values = sampleValues();
  const news = await openBroadcaster(context, { chunkBytes: 501, onMessage: (v) => got.push(v) });
  if (context.rank === 1) for (const value of values) await news.publish(value);
  await news.close();
  assert.deepEqual(got, values);
  assert.ok(got.every((value, i) => Object(value) !== value || value !== values[i]));
}

export async function callbacksWaitTheirTurn(context: Context) {
  let mayRun = false;
  let calls = 0;
  const onMessage = () => {
    assert.ok(mayRun);
    calls++;
  };
  const news = await openBroadcaster(context, { onMessage });
  const published = news.publish(1);
  mayRun = true;
  await Promise.all([published, news.close()]);
  assert.equal(calls, context.size);
}

export async function aPromiseHoldsBackOnlyItsRoot(context: Context) {
  const { open, opened } = gate();
  const counts = [0, 0];
  const news = await openBroadcaster(context, {
    topology: "linear",
    onMessage(_, { root }) {
      counts[root]++;
      if (root === 0) return opened;
      if (counts[1] < 12) return undefined;
      assert.ok(counts[0] <= 1);
      return open();
    },
  });
  if (context.rank === 0) for (let i = 0; i < 3; i++) await news.publish(i);
  await barrier(context);
  if (context.rank === 1) for (let i = 0; i < 12; i++) await news.publish(new Uint8Array(MIB / 2));
  await news.close();
  assert.deepEqual(counts, [3, 12]);
}

export async function aSlowChildSlowsThePublisher(context: Context) {
  const { open, opened } = gate();
  const got: number[] = [];
  const news = await openBroadcaster<Uint8Array>(context, {
    topology: "linear",
    onMessage(value, { sequence }) {
      got[sequence] = value[0];
      return context.rank === context.size - 1 ? opened : undefined;
    },
  });
  const array = new Uint8Array(MIB);
  if (context.rank === 0) {
    // The window holds four of these, and the handler one.
    for (let i = 0; i < 5; i++) await news.publish(array.fill(i));
    await assert.rejects(news.publish(array.fill(66), { timeout: 50 }), { code: "ERR_TIMEOUT" });
    const controller = new AbortController();
    const cancelled = news.publish(array, { signal: controller.signal });
    controller.abort("enough");
    await assert.rejects(cancelled, { code: "ERR_ABORTED", cause: "enough" });
  }
  const last = context.rank === 0 ? news.publish(array.fill(5)) : undefined;
  const closed = news.close();
  await barrier(context);
  open();
  await Promise.all([last, closed]);
  assert.deepEqual(got, [0, 1, 2, 3, 4, 5]);
}

export async function aHandlerMayPublish(context: Context) {
  const { open, opened } = gate();
  const news: Broadcaster<Uint8Array> = await openBroadcaster(context, {
    async onMessage(value: Uint8Array) {
      if (value.length === 0) open();
      else if (context.rank === 0) await news.publish(new Uint8Array(0));
    },
  });
  if (context.rank === 0) await news.publish(new Uint8Array(5 * MIB));
  await Promise.all([
    context.rank === 0 && opened.then(() => news.close()),
    context.rank > 0 && news.close(),
  ]);
  assert.equal(await Promise.race([opened, "not delivered"]), undefined);
}

export async function closeWaitsForEveryHandler(context: Context, { sleep }: Tools) {
  const news = await openBroadcaster(context, {
    async onMessage() {
      if (context.rank !== 1) return;
      await sleep(20);
      await context.send("handled", { to: 0 });
    },
  });
  if (context.rank === 0) await news.publish(1);
  const closed = news.close();
  await assert.rejects(news.publish(2), { code: "ERR_CLOSED" });
  await Promise.all([closed, news.close()]);
  if (context.rank === 0) assert.equal((await context.recv({ timeout: 0 })).data, "handled");
}

export async function aThrowingHandlerFailsEveryRank(context: Context) {
  const fail = () => {
    if (context.rank === 1) throw new RangeError("no room");
  };
  for (const onMessage of [fail, async () => fail()]) {
    const news = await openBroadcaster(context, { onMessage });
    const expected = { name: "RangeError", message: "no room" };
    await assert.rejects(async () => {
      while (context.rank === 0) await news.publish(new Uint8Array(100_000));
      await news.close();
    }, expected);
    await assert.rejects(news.publish(1), expected);
    await barrier(context);
    await assert.rejects(news.close(), expected);
  }
}

export async function badArgumentsAreRefused(context: Context) {
  const got: unknown[] = [];
  const onMessage = (value: unknown) => got.push(value);
  const invalid = { code: "ERR_INVALID_ARGUMENT" };
  for (const bad of [undefined, {}, { onMessage, topology: "x" }, { onMessage, chunkBytes: 0.5 }]) {
    const options = context.rank === 1 ? (bad as never) : { onMessage };
    await assert.rejects(openBroadcaster(context, options), invalid);
  }
  const news = await openBroadcaster(context, { onMessage });
  await assert.rejects(news.publish(Symbol()), invalid);
  await assert.rejects(news.publish(1, { timeout: -1 }), invalid);
  await assert.rejects(news.publish(1, { signal: AbortSignal.abort() }), { code: "ERR_ABORTED" });
  await assert.rejects(news.close({ timeout: -1 }), invalid);
  await news.publish("sound");
  await news.close();
  assert.deepEqual(got, Array(context.size).fill("sound"));
}

export async function aCancelledCloseFailsTheCommunicator(context: Context) {
  const news = await openBroadcaster(context, { onMessage() {} });
  await barrier(context);
  const call = context.rank === 1 ? news.close({ timeout: 10 }) : context.recv();
  const expected = { code: "ERR_TIMEOUT", message: /Rank 1, broadcaster.close/ };
  await assert.rejects(call, expected);
  await assert.rejects(news.publish(1), expected);
}
