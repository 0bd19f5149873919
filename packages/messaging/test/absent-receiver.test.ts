/** What a rank does on its own: when its receiver is computing, and when it cannot read a frame. */
import assert from "node:assert/strict";
import { type Context, createContext } from "@rankwise/messaging";
import { coreOf } from "@rankwise/messaging/internal";
import { joinTcp, listenTcp } from "@rankwise/transport/tcp";
import { describe, expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";

const long = (value: number) => new Float64Array(200_000).fill(value);
const TIMED_OUT = { code: "ERR_TIMEOUT" };

/** The first of each message that a receive gives, or its text. */
const headOf = ({ data }: { data: any }) => (typeof data === "string" ? data : data[0]);

describe.each([true, false])("a receiver computes, with a receive posted: %s", (isPosted) => {
  it("a cancelled send settles near its timeout, and the next one takes its place", async () => {
    await simulate({ size: 2 }, async (context, { network, sleep }) => {
      if (context.rank === 1) {
        const posted = isPosted ? [context.recv({ from: 0 }), context.recv()] : [];
        network.stall(1, 60_000);
        await sleep(60_000);
        const results = await Promise.all(isPosted ? posted : [context.recv(), context.recv()]);
        expect(results.map(headOf)).toEqual([2, "last"]);
        return;
      }
      await expect(context.send(long(1), { to: 1, timeout: 50 })).rejects.toMatchObject(TIMED_OUT);
      expect(network.nowMs).toBeLessThan(200);
      await Promise.all([context.send(long(2), { to: 1 }), context.send("last", { to: 1 })]);
    });
  });

  it("the same holds over TCP, in both forms", async () => {
    const listeners = await Promise.all([listenTcp(), listenTcp()]);
    const addresses = listeners.map(({ address }) => address);
    const [sender, receiver]: Context[] = listeners.map((listener, rank) =>
      createContext(joinTcp(listener, { rank, addresses, token: "the token of this job" })),
    );
    await Promise.all([sender.send(0, { to: 1 }), receiver.recv()]);
    const { endpoint, engine } = coreOf(receiver);
    const posted = isPosted ? receiver.recv() : undefined;
    // Nothing polls the receiver until both sends have settled.
    engine.remove(endpoint);
    await new Promise(setImmediate);
    await expect(sender.send(long(1), { to: 1, timeout: 5 })).rejects.toMatchObject(TIMED_OUT);
    expect(() => sender.sync.send(long(2), { to: 1, timeout: 5 })).toThrow(/timed out/);
    engine.add(endpoint);
    const [, result] = await Promise.all([
      sender.send(long(3), { to: 1 }),
      posted ?? receiver.recv(),
    ]);
    assert.deepEqual(result.data, long(3));
    await Promise.all([sender.close(), receiver.close()]);
  });
});

it("a sendRecv whose receive has failed still gives its send up at the timeout", async () => {
  await simulate({ size: 2, bufferBytes: 0 }, async (context) => {
    if (context.rank === 1) return context.send(long(1), { to: 0 });
    const call = context.sendRecv(long(0), { to: 1, into: new Float64Array(1), timeout: 50 });
    await expect(call).rejects.toMatchObject({ code: "ERR_TRUNCATED" });
  });
});

it("so does one whose matched message is taken back after the timeout", async () => {
  await simulate({ size: 2, bufferBytes: 0, latencyMs: 80 }, async (context, { network }) => {
    if (context.rank === 1) {
      network.stall(1, 300);
      const sent = context.send(long(1), { to: 0, timeout: 1 });
      return expect(sent).rejects.toMatchObject(TIMED_OUT);
    }
    const call = context.sendRecv(long(0), { to: 1, timeout: 120 });
    await expect(call).rejects.toMatchObject(TIMED_OUT);
  });
});

it("an exception of the reader's own is not blamed on the peer", async () => {
  await simulate({ size: 2, allowLeftovers: true }, async (context) => {
    if (context.rank === 1) return context.send(1, { to: 0 });
    const { endpoint } = coreOf(context);
    const cause = new RangeError("Array buffer allocation failed");
    endpoint.onMessage = () => {
      throw cause;
    };
    const error = await context.recv().catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "ERR_LIMIT", cause });
    expect(error.message).toMatch(/^Rank 0, .*this rank failed to read a sound frame/);
    expect(endpoint.isLost(1)).toBe(false);
  });
});

it("a timeout counts from the call, though the caller computes before it awaits", async () => {
  await simulate({ size: 2 }, async (context, { network }) => {
    if (context.rank === 1) return;
    const call = context.recv({ from: 1, timeout: 300 });
    network.stall(0, 400);
    await expect(call).rejects.toThrow(/timed out after 300 ms/);
    expect(network.nowMs).toBeLessThan(450);
  });
});
