/** Dialling a name, through a stand-in for the resolver that knows only loopback. */
import dns from "node:dns";
import { dial, parseAddress } from "@rankwise/transport/internal";
import { afterEach, expect, it, vi } from "vitest";
import { job, RANK_1 } from "./support/loopback.js";

afterEach(() => void vi.restoreAllMocks());

/** Without `delayMs` it never answers. */
function slowResolver(delayMs?: number): void {
  const lookup = (_: string, { all }: { all?: boolean }, answer: (...args: unknown[]) => void) => {
    const result = all ? [[{ address: "127.0.0.1", family: 4 }]] : ["127.0.0.1", 4];
    if (delayMs !== undefined) setTimeout(answer, delayMs, null, ...result);
  };
  vi.spyOn(dns, "lookup").mockImplementation(lookup as never);
}

it("does not count a slow look-up against the time to connect", async () => {
  const { addresses } = await job(2);
  slowResolver(400);
  const name = `slow.invalid:${parseAddress(addresses[0]).port}`;
  const { rank, socket } = await dial(name, RANK_1, { timeoutMs: 100 });
  socket.destroy();
  expect(rank).toBe(0);
});

it.each([
  ["its signal", () => ({ signal: AbortSignal.timeout(20) })],
  ["its own deadline", () => ({ lookupTimeoutMs: 20 })],
])("names a look-up that outlasts %s", async (_, limit) => {
  slowResolver();
  await expect(dial("slow.invalid:1", RANK_1, { timeoutMs: 1, ...limit() })).rejects.toMatchObject({
    code: "ERR_PEER_LOST",
    message: expect.stringContaining("the look-up of slow.invalid did not finish"),
  });
});
