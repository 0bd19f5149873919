import { Buffer } from "node:buffer";
import { socketCalls } from "@rankwise/system/internal";
import type { BulkLane, TcpTransport } from "@rankwise/transport/internal";
import { dial, formatAddress, parseAddress } from "@rankwise/transport/internal";
import { joinTcp, listenTcp } from "@rankwise/transport/tcp";
import { describe, expect, it, vi } from "vitest";
import { setDeadline } from "../src/tcp/deadline.js";
import { RecordKind } from "../src/tcp/record-layout.js";
import { RingWire } from "../src/tcp/ring-wire.js";
import type { TcpLink } from "../src/tcp/tcp-link.js";
import type { Endpoint } from "./support/endpoint.js";
import { closed, endpoint, job, RANK_1, rawSocket } from "./support/loopback.js";

const bulkOf = ({ transport }: Endpoint, to: number) => transport.link(to).bulk as BulkLane;

describe("joining", () => {
  it("listens on loopback, and keeps a caller that comes before the addresses", async () => {
    const listeners = [await listenTcp(), await listenTcp()];
    const addresses = listeners.map(({ address }) => address);
    expect(addresses[0]).toMatch(/^127\.0\.0\.1:\d+$/);
    const early = endpoint(listeners[1], { rank: 1, addresses, connectTimeoutMs: 100 });
    const sending = early.send(0, "early");
    await new Promise((resolve) => setTimeout(resolve, 250));
    expect(await endpoint(listeners[0], { rank: 0, addresses }).receive()).toBe("early");
    await sending;
  });

  it.each([
    [{ rank: 1 }, /rank must be an integer from 0 to 0/],
    [{ addresses: [] }, /one address for each rank/],
    [{ addresses: ["127.0.0.1"] }, /"host:port"/],
    [{ addresses: ["127.0.0.1:70000"] }, /"host:port"/],
    [{ token: "" }, /token must be/],
    [{ tls: "yes" }, /tls must be true or false/],
    [{ hosts: [0, 0] }, /hosts must list 1/],
    [{ connectTimeoutMs: 0 }, /connectTimeoutMs must be/],
    [{ onRefused: true }, /onRefused must be a function/],
    [{ ssl: true }, /no option "ssl": it is called "tls"/],
    [{ connectTimeout: 5 }, /it is called "connectTimeoutMs"/],
    [{ host: [0] }, /it is called "hosts"/],
  ])("refuses %j, and leaves the listener free", async (change, message) => {
    const listener = await listenTcp();
    const options = { rank: 0, addresses: [listener.address], token: "t" };
    expect(() => joinTcp(listener, { ...options, ...(change as object) })).toThrow(message);
    const transport = joinTcp(listener, options);
    expect(() => joinTcp(listener, options)).toThrow(/closed or in use/);
    await transport.close();
  });

  it("refuses an empty host, and a listener that was not awaited", async () => {
    await expect(listenTcp("")).rejects.toThrow(/the host must be/);
    const pending = listenTcp();
    expect(() => joinTcp(pending as never, {} as never)).toThrow(/what listenTcp resolves to/);
    (await pending).close();
  });

  it("refuses options that are no object, and a host that is not this one's", async () => {
    const listener = await listenTcp();
    for (const options of [undefined, [listener.address], 0]) {
      expect(() => joinTcp(listener, options as never)).toThrow(/write joinTcp\(listener, \{ rank/);
    }
    listener.close();
    // This address is reserved for documentation. Binding to it sends nothing.
    await expect(listenTcp("192.0.2.1")).rejects.toMatchObject({
      code: "ERR_INVALID_ARGUMENT",
      cause: { code: "EADDRNOTAVAIL" },
    });
  });

  it("groups ranks by the host in their address", async () => {
    const addresses = ["127.0.0.1:1", "[::1]:1", "127.0.0.1:2"];
    const { transport } = endpoint(await listenTcp(), { rank: 0, addresses });
    expect([0, 1, 2].map((rank) => transport.hostOf(rank))).toEqual([0, 1, 0]);
    expect(parseAddress(formatAddress("::1", 80))).toEqual({ host: "::1", port: 80 });
  });

  it("does not count a long computation against a deadline", async () => {
    const expired = vi.fn();
    setDeadline(20, expired);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    await new Promise((resolve) => setTimeout(resolve, 1));
    expect(expired).not.toHaveBeenCalled();
    await vi.waitFor(() => expect(expired).toHaveBeenCalledOnce(), 30_000);
  });
});

describe.each([{ tls: false }, { tls: true }])("connections, with tls: $tls", ({ tls }) => {
  const options = () => ({ tls });

  it.each(["close", "abort"] as const)("leave nothing listening after %s", async (how) => {
    const { ranks, addresses } = await job(3, options);
    await ranks[0].send(1, "hello");
    await ranks[0].transport[how]();
    await ranks[2].send(0, "too late");
    const message = `connecting to ${addresses[0]} failed: connect ECONNREFUSED ${addresses[0]}`;
    expect(await ranks[2].loss()).toEqual({ rank: 0, code: "ERR_PEER_LOST", message });
  });

  it("that are still being made, from both ends, close without a loss", async () => {
    const { ranks } = await job(2, options);
    expect([ranks[0].trySend(1, "a"), ranks[1].trySend(0, "b")]).toEqual([false, false]);
    await ranks[1].transport.close();
    await ranks[0].send(1, "dropped");
    expect(ranks[0].losses).toEqual([]);
  });

  it("report a loss known from elsewhere, with or without a connection", async () => {
    const { ranks } = await job(3, options);
    await ranks[1].send(0, "hello");
    await ranks[0].receive();
    for (const rank of [1, 2, 1]) (ranks[0].transport as TcpTransport).reportLost(rank);
    await ranks[0].until(() => ranks[0].losses.length >= 2);
    expect(ranks[0].losses.map(({ rank }) => rank).sort()).toEqual([1, 2]);
  });

  it("let a frame overtake a long array, which close still delivers", async () => {
    const { ranks } = await job(2, options);
    const array = Buffer.alloc(2 ** 26 + 3, "pattern");
    const into = Buffer.alloc(array.length);
    let framesFirst = -1;
    await ranks[0].send(1, "first");
    bulkOf(ranks[1], 0).expect(1, into, () => (framesFirst = ranks[1].texts.length));
    bulkOf(ranks[0], 1).send(1, array, () => {});
    await ranks[0].send(1, "second");
    await ranks[0].transport.close();
    expect([framesFirst, into.equals(array), ranks[1].losses]).toEqual([2, true, []]);
  });

  it("survive arrays that are detached in flight", async () => {
    const { ranks } = await job(2, options);
    const [array, into] = [0, 1].map(() => new Uint8Array(2 ** 26).fill(1));
    into[0] = 0;
    let calls = 0;
    const spoiled: unknown[] = [];
    const count = (isSpoiled?: boolean) => (calls = spoiled.push(isSpoiled));
    bulkOf(ranks[1], 0).expect(1, into, count);
    bulkOf(ranks[0], 1).send(1, array, count);
    await ranks[1].until(() => {
      if (into[0] !== 1) return false;
      structuredClone(0, { transfer: [array.buffer, into.buffer] });
      return true;
    });
    expect(calls).toBe(0);
    await ranks[1].until(() => calls === 2);
    expect(spoiled).toEqual([true, true]);
    await ranks[0].send(1, "after");
    expect(await ranks[1].receive()).toBe("after");
  });

  const frameWord = (length: number) => (RecordKind.Frame << 24) | length;
  it.each([
    [/fails its check/, [frameWord(8), 0]],
    [/claims 16777215 bytes/, [frameWord(0xffffff), ~frameWord(0xffffff)]],
    [/unknown kind 0/, [0, -1]],
    [/transfer 9 was not asked for/, [RecordKind.Piece << 24, 9]],
    [/transfer 1 overruns its 8 bytes/, [(RecordKind.Piece << 24) | 16, 1]],
    [/transfer 1 ends after 0 bytes/, [RecordKind.End << 24, 1]],
  ])("name the peer whose stream is damaged: %s", async (reason, words) => {
    const { ranks, addresses } = await job(2, options);
    bulkOf(ranks[0], 1).expect(1, new Uint8Array(8), () => {});
    const { socket } = await dial(addresses[0], { ...RANK_1, tls }, { timeoutMs: 30_000 });
    socket.write(
      new Uint8Array(Int32Array.of(frameWord(1), ~frameWord(1), 65, 0, ...words).buffer),
    );
    await closed(socket);
    const loss = await ranks[0].loss();
    expect(loss).toEqual({ rank: 1, code: "ERR_PROTOCOL", message: expect.stringMatching(reason) });
    expect([loss.message.includes("rank 1"), ranks[0].texts]).toEqual([true, ["A"]]);
  });
});

it("moves bytes through FFI where that is there, on both ends", async () => {
  const { ranks } = await job(2);
  await ranks[0].send(1, "hello");
  await ranks[1].receive();
  for (const [rank, { transport }] of ranks.entries()) {
    const { wire } = transport.link(1 - rank) as TcpLink;
    expect(wire instanceof RingWire).toBe(socketCalls() === undefined);
  }
});

it("closes the port of a listener that never joins", async () => {
  const listener = await listenTcp();
  listener.close();
  await expect(rawSocket(listener.address)).rejects.toMatchObject({ code: "ECONNREFUSED" });
});
