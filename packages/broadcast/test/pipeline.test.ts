import { broadcast, openBroadcaster } from "@rankwise/broadcast";
import { type BroadcastMethods, ChunkedValue } from "@rankwise/broadcast/internal";
import type { Context } from "@rankwise/channel";
import { coreOf, encodeValue, portsOf } from "@rankwise/messaging/internal";
import {
  type ChunkHeader,
  type FrameParts,
  Lane,
  readParts,
  ValueType,
} from "@rankwise/protocol/internal";
import { afterAll, describe, expect, expectTypeOf, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import { ChunkRelay, type Onward } from "../src/chunk-relay.js";
import * as forged from "./chunk-scenarios.js";
import * as long from "./long-scenarios.js";
import { assertBytes, barrier, pattern } from "./support.js";

const MIB = 2 ** 20;

/** Records the frames that start messages. */
function wiretap() {
  const messages: (FrameParts & { from: number; to: number })[] = [];
  function onFrame(from: number, to: number, frame: Uint8Array) {
    const view = new DataView(frame.buffer, frame.byteOffset);
    const parts = readParts(view, 2, 2 + view.getUint16(0, true));
    if (parts?.envelope) messages.push({ from, to, ...parts });
  }
  return { messages, onFrame };
}

type Spread = (context: Context, bytes: Uint8Array, options: object) => Promise<unknown>;

/** Both ways of getting rank 0's bytes to every rank. */
const WAYS: [string, Spread][] = [
  ["broadcast", (context, bytes, options) => broadcast(context, bytes, options)],
  [
    "the broadcaster",
    async (context, bytes, options) => {
      let got: unknown;
      const onMessage = (value: unknown) => {
        got = value;
      };
      const news = await openBroadcaster(context, { ...options, onMessage });
      if (context.rank === 0) await news.publish(bytes);
      await news.close();
      return got;
    },
  ],
];

describe.each(WAYS)("%s", (_, spread) => {
  it("crosses a chain of 16 ranks in at most 1.3 times one link's time", async () => {
    const bytes = pattern(8 * MIB);
    const bytesPerMs = 1_000_000;
    const times = await simulate({ size: 16, bytesPerMs }, async (context, { network }) => {
      assertBytes(await spread(context, bytes, { topology: "linear" }), bytes);
      return network.nowMs;
    });
    const ratio = Math.max(...times) / (bytes.length / bytesPerMs);
    expect(ratio).toBeGreaterThan(1);
    expect(ratio).toBeLessThanOrEqual(1.3);
  });

  it("forwards the first chunk before the last has left the root", async () => {
    const { messages, onFrame } = wiretap();
    await simulate({ size: 3, bytesPerMs: 100_000, onFrame }, (context) =>
      spread(context, pattern(4 * MIB), { topology: "linear", chunkBytes: MIB / 8 }),
    );
    const hops = messages.filter(({ chunk }) => chunk).map(({ chunk }) => chunk as ChunkHeader);
    const when = (source: number, chunkNumber: number) =>
      hops.findIndex((hop) => hop.source === source && hop.chunkNumber === chunkNumber);
    expect(hops).toHaveLength(2 * 32);
    expect(when(1, 0)).toBeLessThan(when(0, 31));
  });

  it.each([8, 100_000, MIB])("enters each host once with %i bytes", async (length) => {
    const hosts = [0, 1, 2, 3, 0, 1, 2, 3, 3, 1];
    const { messages, onFrame } = wiretap();
    await simulate({ size: hosts.length, hosts, onFrame }, (context) =>
      spread(context, pattern(length), {}),
    );
    const entries = messages
      .filter(({ chunk, envelope }) => (chunk ? chunk.chunkNumber === 0 : envelope?.root === 0))
      .filter(({ from, to }) => hosts[from] !== hosts[to]);
    expect(entries.map(({ to }) => hosts[to]).sort()).toEqual([1, 2, 3]);
  });

  it("fails on every rank when a forwarder is lost in mid-value", async () => {
    const options = { size: 4, bytesPerMs: 100_000, allowLeftovers: true };
    await simulate(options, async (context, { network, sleep }) => {
      const call = spread(context, pattern(MIB), { topology: "linear" });
      if (context.rank === 1) return sleep(5).then(() => network.kill(1));
      await expect(call).rejects.toMatchObject({ code: "ERR_PEER_LOST" });
    });
  });
});

it("sends a short value to 7 ranks in one hop, with no chunk header", async () => {
  const { messages, onFrame } = wiretap();
  await simulate({ size: 8, onFrame }, (context) => broadcast(context, pattern(1024), { root: 3 }));
  expect(messages.map(({ from, chunk, envelope }) => [from, chunk, envelope?.lane])).toEqual(
    Array(7).fill([3, undefined, Lane.Collective]),
  );
});

it("relays chunks beside another header, on a tree of the caller's, and keeps nothing", async () => {
  const value = { text: "long enough to be cut ".repeat(50) };
  const childrenOf = [[], [0, 3], [1], []];
  await simulate({ size: 4 }, async (context, { sleep }) => {
    const children = childrenOf[context.rank];
    const got: [ChunkedValue, Onward][] = [];
    const port = portsOf(coreOf(context)).openEdge(0, {
      place: (message) => relay.place(message),
      onMessage: (message) => relay.onChunk(message),
      onFailure() {},
    });
    const relay: ChunkRelay = new ChunkRelay(port, {
      onward: ({ header }) => ({ children, parts: { channel: header.channel } }),
      onValue: (...whole) => got.push(whole),
    });
    port.start();
    const words = { word0: 42, word1: 0, word2: 0, word3: 0, word4: 0, word5: 0 };
    const parts = { channel: { fin: 0, wordCount: 1, ...words } };
    const label = { root: 2, sequence: 2 ** 40, route: 0, chunkBytes: 100 };
    if (context.rank === 2) relay.send(encodeValue(value), label, { children, parts });
    await sleep(10);
    await barrier(context);
    port.close();
    expect(got).toEqual([[expect.objectContaining(label), { children, parts }]]);
    assertBytes(new Uint8Array(got[0][0].array as Uint8Array), encodeValue(value).array as never);
    expect(relay.partialCount).toBe(0);
  });
});

it("places chunks past 4 GiB", () => {
  // Untouched pages take no memory.
  const array = new Float64Array(2 ** 29 + 3);
  const label = { root: 70_000, sequence: 0, route: 0, chunkBytes: 2 ** 31 + 5 };
  const cut = ChunkedValue.cut({ valueType: ValueType.Float64Array, array }, label);
  const [, , last, none] = [0, 1, 2, 3].map(() => cut.nextToForward(0) as ChunkHeader);
  const arriving = ChunkedValue.expect(last, ValueType.Float64Array, array);
  const view = arriving.claim(last, ValueType.Float64Array);
  expect([view.byteOffset, view.length, none]).toEqual([2 ** 32, 3, undefined]);
});

it("infers results", async () => {
  await simulate({ size: 1 }, async (context) => {
    const comm = { broadcast: broadcast.bind(null, context) } as BroadcastMethods;
    const into = new Float64Array(1);
    expectTypeOf(await comm.broadcast(context.rank === 0 ? 1 : undefined)).toEqualTypeOf<number>();
    expectTypeOf(await comm.broadcast(undefined)).toBeUnknown();
    expectTypeOf(await comm.broadcast<string>(undefined)).toEqualTypeOf<string>();
    expectTypeOf(await comm.broadcast(into)).toEqualTypeOf(into);
    expectTypeOf(await broadcast(context, into, { into })).toEqualTypeOf(into);
    expect(await comm.broadcast(Float64Array.of(2), { into })).toBe(into);
  });
});

describe.each([
  { file: "chunk-scenarios.ts", scenarios: forged, size: 3 },
  { file: "long-scenarios.ts", scenarios: long, size: 2 },
])("$file", ({ file, scenarios, size }) => {
  const threads = startThreads(size, new URL(file, import.meta.url));
  afterAll(threads.stop);
  it.each(Object.keys(scenarios))("threads: %s", async (name) => {
    await threads.run(name);
  });
  it.each(Object.entries(scenarios))("simulated: %s", async (_, scenario) => {
    await simulate<void>({ size, jitterMs: size === 2 ? 0 : undefined }, scenario);
  });
});
