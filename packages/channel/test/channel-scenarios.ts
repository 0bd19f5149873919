/** Channel scenarios for two or more ranks. Each runs on threads and on the simulated network. */
import assert from "node:assert/strict";
import {
  type Channel,
  type ChannelOptions,
  type ChannelRequest,
  type Context,
  MAX_HEADER_WORDS,
  openChannel,
} from "@rankwise/channel";
import { agree, coreOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import type { Tools } from "../../../test/support/scenario.js";

const barrier = (context: Context) => agree(coreOf(context), Call.Barrier, new Uint8Array(0));
const range = (length: number) => Array.from({ length }, (_, i) => i);
const pattern = (length: number, salt: number) =>
  new Uint8Array(length).map((_, i) => Math.imul(i + salt, 2654435761) >>> 24);
const same = (a: Uint8Array, b: Uint8Array) => assert.equal(Buffer.compare(a, b), 0);
const ignore = () => {};

/** Rank 0 sends to the last rank. Any others have neither sources nor targets. */
function oneWay(context: Context, options: Partial<ChannelOptions> = {}) {
  const target = context.size - 1;
  const sends = context.rank === 0;
  const receives = context.rank === target;
  const ends = { sources: receives ? [0] : [], targets: sends ? [target] : [] };
  const channel = openChannel(context, { edge: 1, onData: ignore, ...ends, ...options });
  return { channel, target, sends, receives, takesPart: sends || receives };
}

async function push(channel: Channel, request: ChannelRequest) {
  while (!channel.send(request)) await channel.writable(request.target);
}

function countingAllocator(extraBytes = 0) {
  const live = new Set<Uint8Array>();
  const asked: number[] = [];
  return {
    live,
    asked,
    allocate(byteLength: number) {
      const bytes = new Uint8Array(byteLength + extraBytes);
      asked.push(byteLength);
      live.add(bytes);
      return bytes;
    },
    release: (bytes: Uint8Array) => assert.ok(live.delete(bytes)),
  };
}

export async function callbacksComeInOrder(context: Context) {
  const log: unknown[] = [];
  const six = [-(2 ** 31), 2 ** 31 - 1, 0, -1, 4, 5];
  const requests = [
    { target: context.size - 1, data: new Uint8Array(0) },
    { target: context.size - 1, data: Buffer.from([9]), header: [...six] },
    {
      target: context.size - 1,
      data: Uint8Array.of(1, 2, 3).subarray(1),
      header: Int32Array.of(7),
    },
  ];
  const allocate = (byteLength: number) => {
    log.push(["allocate", byteLength]);
    return new Uint8Array(byteLength);
  };
  const { channel, sends, receives } = oneWay(context, {
    allocator: { allocate },
    onHeader: (source, header) => log.push(["header", source, header]),
    onData: (source, data, header) => log.push(["data", source, [...data], header]),
    onFin: (source) => log.push(["fin", source]),
    onSent: (request) => log.push(["sent", requests.indexOf(request as never)]),
    onFinSent: (target) => log.push(["finSent", target]),
  });
  for (const request of sends ? requests : []) {
    assert.equal(channel.send(request), true);
    request.header?.fill(99);
  }
  const done = channel.finish();
  assert.equal(log.length, 0);
  await done;
  assert.equal(channel.isComplete, true);
  const arrival = (data: number[], header: number[]) => [
    ["allocate", data.length],
    ["header", 0, header],
    ["data", 0, data, header],
  ];
  const sent = [...range(3).map((i) => ["sent", i]), ["finSent", context.size - 1]];
  const received = [...arrival([], []), ...arrival([9], six), ...arrival([2, 3], [7]), ["fin", 0]];
  assert.deepEqual(log, sends ? sent : receives ? received : []);
}

export async function badInputIsRefusedAndNothingIsLost(context: Context) {
  const invalid = (message: RegExp) => ({ code: "ERR_INVALID_ARGUMENT", message });
  const open = (options: object) => () => oneWay(context, options);
  assert.throws(open({ edge: -1 }), invalid(/channel\(\): edge must be/));
  assert.throws(open({ targets: [context.size] }), invalid(/each of targets/));
  assert.throws(open({ sources: [0, 0] }), invalid(/rank 0 twice/));
  assert.throws(
    open({ sources: [0], targets: [0], onData: undefined }),
    invalid(/onData must be a function/),
  );
  assert.throws(open({ allocator: {} }), invalid(/allocator must have/));
  assert.throws(open({ maxPendingBytes: 0 }), invalid(/maxPendingBytes/));
  let count = 0;
  const { channel, target, sends, receives } = oneWay(context, { onData: () => count++ });
  if (sends) {
    const data = Uint8Array.of(1);
    const send = (request: object) => () => channel.send({ target, data, ...request });
    assert.throws(send({ header: range(MAX_HEADER_WORDS + 1) }), invalid(/up to 6 words, not 7/));
    assert.throws(send({ header: [2 ** 31] }), invalid(/header\[0\]/));
    assert.throws(send({ header: [1, 0.5] }), invalid(/header\[1\]/));
    assert.throws(send({ data: "text" }), invalid(/data must be a Uint8Array/));
    assert.throws(send({ target: 0 }), invalid(/not among the channel's targets/));
    assert.equal(send({})(), true);
    assert.deepEqual([channel.sendFin(target), channel.sendFin(target)], [true, false]);
    assert.throws(send({}), { code: "ERR_CLOSED" });
    await assert.rejects(channel.writable(target), { code: "ERR_CLOSED" });
  }
  await channel.done;
  assert.equal(count, receives ? 1 : 0);
}

export async function allRanksMayPassTheSameLists(context: Context) {
  const [first, ...others] = range(context.size);
  const fins: number[] = [];
  const onFin = (source: number) => fins.push(source);
  await openChannel(context, {
    edge: 0,
    sources: others,
    targets: [first],
    onData: ignore,
    onFin,
  }).finish();
  assert.deepEqual(fins.sort(), context.rank === first ? others : []);
}

export async function finAlone(context: Context) {
  const fins: number[] = [];
  const onFin = (source: number) => fins.push(source);
  await openChannel(context, { edge: 0, onData: () => assert.fail(), onFin }).finish();
  assert.deepEqual(fins.sort(), range(context.size));
}

export async function aFullQueueRefusesAndTakesNothing(context: Context) {
  const got: number[] = [];
  const { channel, target, sends, receives } = oneWay(context, {
    maxPendingBytes: 1000,
    onData(_, data, [i]) {
      same(data, pattern(i === 3 ? 300_000 : 300, i));
      got.push(i);
    },
    onFin: () => got.push(-1),
  });
  if (sends) {
    const requests = range(40).map((i) => {
      return { target, data: pattern(i === 3 ? 300_000 : 300, i), header: [i] };
    });
    const accepted = requests.slice(0, 5).map((request) => channel.send(request));
    assert.deepEqual(accepted, [true, true, true, true, false]);
    for (const request of requests.slice(4)) await push(channel, request);
  }
  await channel.finish();
  assert.deepEqual(got, receives ? [...range(40), -1] : []);
}

export async function aSlowReceiverHoldsItsSenderBack(context: Context) {
  let count = 0;
  const { channel, target, sends, receives } = oneWay(context, {
    maxPendingBytes: 100_000,
    onData: () => (count++ === 0 ? context.recv({ from: 0 }) : undefined),
  });
  if (sends) {
    const request = { target, data: new Uint8Array(10_000) };
    let sent = 0;
    await assert.rejects(
      async () => {
        for (; sent < 300; sent++) {
          while (!channel.send(request)) await channel.writable(target, { timeout: 30 });
        }
      },
      { code: "ERR_TIMEOUT" },
    );
    assert.ok(sent * 10_000 <= 2 ** 20 + 120_000);
    await context.send("go on", { to: target });
    for (; sent < 300; sent++) await push(channel, request);
  }
  await channel.finish();
  assert.equal(count, receives ? 300 : 0);
}

export async function aBacklogReachesTheAllocatorsBuffersIntact(context: Context) {
  const lengthOf = (i: number) => (i * 7919) % 20_000;
  const counts = range(context.size).fill(0);
  const channel = openChannel(context, {
    edge: 7,
    sources: context.rank === 0 ? undefined : [],
    targets: [0],
    allocator: { allocate: (byteLength) => new Uint8Array(byteLength) },
    onData(source, data) {
      const i = counts[source]++;
      same(data, pattern(lengthOf(i), i + source));
      return i % 40 === 0 ? Promise.resolve() : undefined;
    },
  });
  for (const i of range(120))
    channel.send({ target: 0, data: pattern(lengthOf(i), i + context.rank) });
  await channel.finish();
  assert.deepEqual(counts, range(context.size).fill(context.rank === 0 ? 120 : 0));
}

export async function allToAll(context: Context, { allocator }: Tools) {
  const { rank, size } = context;
  const lengths = [0, 1, 5000, 200_000, 7];
  const counts = range(size).fill(0);
  const channel = openChannel(context, {
    edge: 2 ** 31 - 1,
    allocator,
    onData(source, data) {
      same(data, pattern(lengths[counts[source]++], source * size + rank));
      allocator?.release(data);
    },
  });
  for (const length of lengths) {
    for (const target of range(size)) {
      await push(channel, { target, data: pattern(length, rank * size + target) });
    }
  }
  await channel.finish();
  assert.deepEqual(counts, range(size).fill(lengths.length));
}

export async function edgesAndOpeningsStayApartWhenAPeerIsLate(context: Context, tools: Tools) {
  const { rank, size } = context;
  const [source, target] = [(rank + size - 1) % size, (rank + 1) % size];
  const got: Record<string, number[]> = {};
  if (rank === 1) await tools.sleep(30);
  const openings = rank % 2 === 0 ? [10, 20, 11] : [20, 10, 11];
  const channels = openings.map((id) => {
    const onData = (from: number, data: Uint8Array) => {
      got[id] = [from, data[0], data.length];
    };
    const edge = Math.floor(id / 10);
    const channel = openChannel(context, { edge, sources: [source], targets: [target], onData });
    channel.send({ target, data: new Uint8Array(id ** 4).fill(id) });
    return channel;
  });
  await Promise.all(channels.map((channel) => channel.finish()));
  assert.deepEqual(got, Object.fromEntries(openings.map((id) => [id, [source, id, id ** 4]])));
}

export async function aFailingAllocatorOrCallbackFailsBothEnds(context: Context) {
  const fail = (): never => {
    throw new TypeError("no luck");
  };
  const noLuck = { name: "TypeError", message: "no luck" };
  const cases: [Partial<ChannelOptions>, object, number?][] = [
    [{ allocator: { allocate: fail } }, noLuck],
    [{ allocator: { allocate: () => null as never } }, { message: /exactly 5 bytes, not null/ }],
    [{}, { code: "ERR_INVALID_ARGUMENT", message: /exactly 5 bytes, not one of 6/ }, 1],
    [{ maxMessageBytes: 4, allocator: { allocate: fail } }, { code: "ERR_LIMIT" }],
    [{ onHeader: fail }, noLuck],
    [{ onData: fail, allocator: undefined }, noLuck],
    [{ onData: async () => fail(), allocator: undefined }, noLuck],
    [{ onSent: async () => fail(), allocator: undefined }, noLuck],
  ];
  for (const [options, expected, extraBytes] of cases) {
    const allocator = countingAllocator(extraBytes);
    const { channel, target, sends, takesPart } = oneWay(context, { allocator, ...options });
    if (sends) channel.send({ target, data: new Uint8Array(5) });
    if (!takesPart) continue;
    await assert.rejects(channel.done, expected);
    assert.equal(allocator.live.size, 0);
    assert.throws(() => channel.sendFin(target), expected);
    assert.throws(() => channel.progressReceives(), expected);
    await assert.rejects(channel.writable(target), expected);
  }
}

export async function aFailingFinCallbackRejectsDone(context: Context) {
  const fail = () => Promise.reject(new Error("late"));
  const { channel, takesPart } = oneWay(context, { onFin: fail, onFinSent: fail });
  if (takesPart) await assert.rejects(channel.finish(), { message: "late" });
}

export async function aFailureRunsDownAPipeline(context: Context) {
  const { rank, size } = context;
  const ends = { sources: rank > 0 ? [rank - 1] : [], targets: rank < size - 1 ? [rank + 1] : [] };
  const channel = openChannel(context, { edge: 3, onData: ignore, ...ends });
  if (rank === 0) channel.close();
  await assert.rejects(channel.done, { code: "ERR_CLOSED", message: /^Rank 0, .*before it was/ });
}

export async function aSourceThatIsNotListedIsAMismatch(context: Context) {
  if (context.rank > 1) return;
  const channel = openChannel(context, { edge: 4, sources: [1], targets: [1], onData: ignore });
  if (context.rank === 0) channel.send({ target: 1, data: Uint8Array.of(1) });
  await assert.rejects(channel.done, { code: "ERR_MISMATCH", message: /does not list it/ });
}

export async function closingInMidMessageGivesEveryBufferBack(context: Context) {
  for (const closer of ["receiver", "receiver, a moment later", "sender"]) {
    const allocator = countingAllocator();
    const { channel, target, sends, receives, takesPart } = oneWay(context, {
      allocator,
      onHeader(_, [i]) {
        if (i === 0) return;
        if (closer === "receiver") channel.close();
        else if (closer === "sender") void context.send("close", { to: 0 });
        else queueMicrotask(() => channel.close());
      },
      onData: (_, data) => assert.ok(allocator.live.delete(data)),
    });
    if (sends) {
      channel.send({ target, data: new Uint8Array(10), header: [0] });
      channel.send({ target, data: new Uint8Array(3_000_000), header: [1] });
      if (closer === "sender") await context.recv({ from: target }).then(() => channel.close());
    }
    if (takesPart) await assert.rejects(channel.done, { code: "ERR_CLOSED" });
    assert.deepEqual(allocator.asked, receives ? [10, 3_000_000] : []);
    assert.equal(allocator.live.size, 0);
  }
}

export async function doneNamesTheMissingFins(context: Context) {
  const { channel, target, sends, receives } = oneWay(context);
  const reports = coreOf(context)
    .reports()
    .map(({ call, waitsFor }) => [call, waitsFor]);
  const name = "channel({ edge: 1 }).done, where";
  if (sends) assert.deepEqual(reports, [[`${name} sendFin was not called for rank ${target}`, []]]);
  if (receives) assert.deepEqual(reports, [[`${name} no FIN has come from rank 0`, [0]]]);
  await channel.finish();
}

/** An unhandled rejection would fail the run. */
export async function nobodyNeedsToLookAtDone(context: Context, { sleep }: Tools) {
  const channel = openChannel(context, {
    edge: 5,
    sources: [context.rank],
    targets: [context.rank],
    onData: ignore,
  });
  channel.close();
  await sleep(5);
  await barrier(context);
  assert.equal(channel.isComplete, false);
}

/** Only on threads: the simulated network does not move while a rank runs. */
export async function aSynchronousLoop(context: Context) {
  const { rank, size } = context;
  const counts = range(size).fill(0);
  const lengthOf = (i: number) => (i % 10 === 0 ? 150_000 : i);
  const channel = openChannel(context, {
    edge: 6,
    maxPendingBytes: 4096,
    onData(source, data, [i]) {
      assert.equal(i, counts[source]++);
      same(data, new Uint8Array(lengthOf(i)).fill(i + source));
    },
  });
  for (const i of range(30)) {
    const data = new Uint8Array(lengthOf(i)).fill(i + rank);
    for (const target of range(size)) {
      while (!channel.send({ target, data, header: [i] })) channel.progressSends();
    }
  }
  for (const target of range(size)) channel.sendFin(target);
  while (!channel.isComplete) channel.progressReceives();
  assert.deepEqual(counts, range(size).fill(30));
}

export async function anArrayDetachedBeforeItIsFetchedFailsBothEnds(context: Context) {
  const open = () => oneWay(context, { onData: () => assert.fail("it arrived") });
  const early = context.rank === 0 ? open() : undefined;
  const data = pattern(300_000, 0);
  early?.channel.send({ target: early.target, data });
  structuredClone(data, { transfer: [data.buffer] }).fill(0);
  await barrier(context);
  const { channel, takesPart } = early ?? open();
  if (takesPart)
    await assert.rejects(channel.finish(), { code: "ERR_INVALID_ARGUMENT", message: /detached/ });
}

export async function aDetachedArrayFailsBothEnds(context: Context) {
  const got: Uint8Array[] = [];
  const { channel, target, sends, takesPart } = oneWay(context, {
    onData: (_, data) => got.push(data),
  });
  // The second waits behind a full window.
  const arrays = [pattern(600_000, 0), pattern(100, 0)];
  for (const data of sends ? arrays : []) channel.send({ target, data });
  structuredClone(arrays[1], { transfer: [arrays[1].buffer] });
  if (!takesPart) return;
  await assert.rejects(channel.finish(), { code: "ERR_INVALID_ARGUMENT", message: /detached/ });
  for (const data of got) same(data, arrays[0]);
}
