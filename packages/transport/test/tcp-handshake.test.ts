import { Buffer } from "node:buffer";
import { connect, type Socket } from "node:net";
import { PROTOCOL_VERSION } from "@rankwise/protocol";
import { messages } from "@rankwise/protocol/messages";
import {
  acceptHandshake,
  dial,
  parseAddress,
  readMessage,
  writeMessage,
} from "@rankwise/transport/internal";
import { listenTcp } from "@rankwise/transport/tcp";
import { describe, expect, it, vi } from "vitest";
import { seededRandom } from "../src/testing/random.js";
import { closed, endpoint, job, RANK_1, rawServer, rawSocket, TOKEN } from "./support/loopback.js";

const timeoutMs = 30_000;
const reported = (refusals: string[], reason: RegExp) =>
  vi.waitFor(() => expect(refusals).toEqual([expect.stringMatching(reason)]), timeoutMs);

describe.each([{ tls: false }, { tls: true }])("refusals, with tls: $tls", ({ tls }) => {
  it.each([
    [/the tokens differ/, () => ({ token: "another" })],
    [
      /rank 1 counts 3 ranks and rank 0 counts 2/,
      (all: string[]) => ({ addresses: [...all, all[1]] }),
    ],
    [
      /rank 1 dialled rank 0 but reached rank 1/,
      (all: string[]) => ({ addresses: [all[1], all[1]] }),
    ],
  ])("both ends hear %s", async (reason, change) => {
    let tried = "";
    const { ranks, refusals } = await job(2, (rank, addresses) => {
      const options = { tls, addresses, ...(rank === 1 && change(addresses)) };
      tried = options.addresses[0];
      return options;
    });
    await ranks[1].send(0, "never read");
    const loss = await ranks[1].loss();
    expect(loss).toEqual({ rank: 0, code: "ERR_MISMATCH", message: expect.stringMatching(reason) });
    expect(loss.message).toContain(tried);
    await reported(refusals, reason);
    expect([ranks[0].texts, ranks[0].losses]).toEqual([[], []]);
  });

  it.each([
    [/versions differ: rank 1 speaks \d+ and rank 0/, { version: PROTOCOL_VERSION + 1 }],
    [/a job of 2 has no rank 2/, { rank: 2 }],
    [/rank 0 is taken/, { rank: 0 }],
  ])("both ends hear %s, and the job goes on", async (reason, change) => {
    const { ranks, addresses, refusals } = await job(2, () => ({ tls }));
    const attempt = dial(addresses[0], { ...RANK_1, tls, ...change }, { timeoutMs });
    await expect(attempt).rejects.toThrow(reason);
    await reported(refusals, reason);
    await ranks[1].send(0, "hello");
    expect(await ranks[0].receive()).toBe("hello");
  });

  it.each([0, 1])("refuses a second rank 1, when rank %i dialled the first", async (first) => {
    const { ranks, addresses, refusals } = await job(2, () => ({ tls }));
    await ranks[first].send(1 - first, "first");
    const twin = endpoint(await listenTcp(), { rank: 1, addresses, tls });
    await twin.send(0, "from the twin");
    expect((await twin.loss()).message).toMatch(/rank 1 is taken/);
    await reported(refusals, /rank 1 is taken/);
    await ranks[first].send(1 - first, "second");
    const reader = ranks[1 - first];
    expect([await reader.receive(), await reader.receive()]).toEqual(["first", "second"]);
  });

  it("says to check TLS when only one end has it", async () => {
    const { ranks } = await job(2, (rank) => ({ tls: tls === (rank === 0) }));
    await ranks[1].send(0, "never read");
    expect((await ranks[1].loss()).message).toMatch(/both ends have TLS on/);
  });
});

/** A pair whose rank 1 reaches rank 0 through a proxy, which keeps what each end sends. */
async function overheard(tls: boolean) {
  const sent: Buffer[][] = [[], []];
  let target = "";
  const proxy = await rawServer((near) => {
    const far = connect(parseAddress(target)).on("error", () => {});
    near.on("data", (chunk) => sent[1].push(chunk)).pipe(far);
    far.on("data", (chunk) => sent[0].push(chunk)).pipe(near);
  });
  const pair = await job(2, (rank, addresses) => {
    target = addresses[0];
    return { tls, addresses: rank === 1 ? [proxy, addresses[1]] : addresses };
  });
  await pair.ranks[1].send(0, "a private frame");
  await pair.ranks[0].receive();
  return { ...pair, sent: sent.map((chunks) => Buffer.concat(chunks)) };
}

describe("the proof", () => {
  it.each([false, true])("never shows the token, and with tls: %s hides frames", async (tls) => {
    const bytes = Buffer.concat((await overheard(tls)).sent);
    expect(bytes.includes(TOKEN)).toBe(false);
    expect(bytes.includes("a private frame")).toBe(!tls);
  });

  it("cannot be replayed, by either end", async () => {
    const { sent } = await overheard(false);
    const { ranks, addresses, refusals } = await job(2);
    await closed((await rawSocket(addresses[0])).end(sent[1]));
    await reported(refusals, /the tokens differ/);
    expect(ranks[0].texts).toEqual([]);
    const replayer = await rawServer((socket) => socket.resume().write(sent[0]));
    await expect(dial(replayer, RANK_1, { timeoutMs })).rejects.toThrow(/the tokens differ/);
  });

  it("leaves the bytes that follow it in the socket", async () => {
    const address = await rawServer(async (raw) => {
      const admit = () => "ACCEPTED" as const;
      const { socket } = await acceptHandshake(raw, { ...RANK_1, rank: -1 }, { timeoutMs, admit });
      for (const length of [3, 0, 200_000, 9]) writeMessage(socket, Buffer.alloc(length, 7));
    });
    const { socket, rank } = await dial(address, RANK_1, { timeoutMs });
    expect(rank).toBe(-1);
    for (const length of [3, 0, 200_000]) {
      expect((await readMessage(socket, 200_000))?.equals(Buffer.alloc(length, 7))).toBe(true);
    }
    await expect(readMessage(socket, 8)).rejects.toMatchObject({ code: "ERR_PROTOCOL" });
    socket.destroy();
  });
});

/** Noise, or a real first message with a few bytes changed and perhaps cut short. */
function garbage(seed: number): Buffer {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const noise = (length: number) => Buffer.from(Array.from({ length }, () => below(256)));
  const framed = (bytes: Uint8Array) => Buffer.from([bytes.length, 0, 0, 0, ...bytes]);
  if (seed % 4 === 0) return noise(below(2000));
  if (seed % 4 === 1) return framed(noise(below(256)));
  const hello = messages.Hello.encode({ ...RANK_1, version: 1, nonce: noise(32) }).finish();
  const proof = messages.Proof.encode({ mac: noise(32) }).finish();
  const bytes = Buffer.concat([framed(hello), framed(proof)]);
  for (let left = below(4); left > 0; left--) bytes[below(bytes.length)] = below(256);
  return seed % 4 === 2 ? bytes : bytes.subarray(0, below(bytes.length));
}

describe.each([{ tls: false }, { tls: true }])("strangers, with tls: $tls", ({ tls }) => {
  it("are dropped for silence, or for a length that is too great", async () => {
    const { addresses, refusals } = await job(2, (rank) => ({
      tls,
      connectTimeoutMs: rank === 0 ? 50 : 10 ** 9,
    }));
    await closed(await rawSocket(addresses[0]));
    for (const opening of ["GET / HTTP/1.1\r\n\r\n", Buffer.alloc(1 << 20, 255)]) {
      const socket = await rawSocket(addresses[1]);
      socket.write(opening);
      await closed(socket);
    }
    expect(refusals).toEqual([]);
  });

  it("cannot disturb a job with garbage", async () => {
    const { ranks, addresses } = await job(2, () => ({ tls }));
    const silent = await rawSocket(addresses[0]);
    for (let seed = 1; seed <= 200; seed++) {
      await closed((await rawSocket(addresses[0])).end(garbage(seed)));
    }
    await ranks[1].send(0, "hello");
    expect([await ranks[0].receive(), ranks[0].losses]).toEqual(["hello", []]);
    ranks[0].stop();
    await closed(silent);
  });

  it("give a dialler an error that names the address", async () => {
    let seed = 0;
    const address = await rawServer((socket: Socket) => socket.resume().end(garbage(seed)));
    for (seed = 1; seed <= (tls ? 12 : 100); seed++) {
      await expect(
        dial(address, { ...RANK_1, tls }, { timeoutMs }),
        `seed ${seed}`,
      ).rejects.toMatchObject({
        name: "RankwiseError",
        message: expect.stringContaining(address),
      });
    }
  });
});
