import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { JoinOptions } from "./support/join-tcp.js";
import { Ranks, type RanksOptions } from "./support/ranks.js";

const program = new URL("programs/tcp-rank.ts", import.meta.url);

async function start(options: JoinOptions, mode: RanksOptions["mode"] = "processes") {
  const ranks = new Ranks({ mode, program, size: options.hosts?.length ?? 2 });
  onTestFinished(() => ranks.stop());
  await ranks.all("join", options);
  return ranks;
}

/** A file whose creation ends a rank's computing. */
function signalPath(): string {
  const folder = mkdtempSync(join(tmpdir(), "rankwise-tcp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "signal");
}

describe.each<JoinOptions>([{}, { tls: true }, { withoutFfi: [0, 1] }])("with %j", (options) => {
  it("delivers frames while their sender computes, the first one too", async () => {
    const ranks = await start(options);
    const path = signalPath();
    const texts = ["first", "x".repeat(1000), "third"];
    const computing = ranks.call(0, "sendAndCompute", 1, texts, path);
    for (const text of texts) expect(await ranks.call(1, "receive")).toBe(text);
    writeFileSync(path, "");
    await computing;
  });

  it("lets a parked rank run dry, wakes it, and tells it of a kill", async () => {
    const ranks = await start(options);
    for (const to of [0, 1, 0]) {
      expect(await ranks.call(to, "runDry")).toBe(true);
      await ranks.call(1 - to, "send", to, "wake up");
      expect(await ranks.call(to, "receive")).toBe("wake up");
    }
    await ranks.kill(1);
    const message = expect.stringMatching(/127\.0\.0\.1:\d+.* without a goodbye/);
    expect(await ranks.call(0, "loss")).toEqual({ rank: 1, code: "ERR_PEER_LOST", message });
  });

  it("keeps a closing process alive until its frames are read, and no longer", async () => {
    const ranks = await start(options);
    const path = signalPath();
    const computing = ranks.call(1, "sendAndCompute", 0, ["computing"], path);
    await ranks.call(0, "receive");
    const count = await ranks.call(0, "fillAndLeave", 1, path);
    await computing;
    // Sending to a socket that is gone would reset it, and lose what it still held.
    await Promise.all(["a", "b", "c"].map((text) => ranks.call(1, "send", 0, text)));
    expect(await ranks.call(1, "receiveUntilGone", count)).toEqual([count, []]);
    expect(await ranks.exits[0]).toBe(0);
  });
});

it.each([0, 1])("is no loss when rank %i computes through the handshake", async (busy) => {
  const ranks = await start({ connectTimeoutMs: 300 });
  if (busy === 0)
    await Promise.all([ranks.call(0, "block", 900), ranks.call(1, "send", 0, "late")]);
  else await ranks.call(1, "sendHaltingly", 0, "late", 900);
  expect(await ranks.call(0, "receive")).toBe("late");
});

it("closes the sockets of a terminated thread", async () => {
  const ranks = await start({}, "threads");
  await ranks.call(0, "send", 1, "hello");
  await ranks.call(1, "receive");
  await ranks.kill(1);
  expect(await ranks.call(0, "loss")).toMatchObject({ rank: 1, code: "ERR_PEER_LOST" });
});

it("counts what shared memory and TCP each carry in a mixed job", async () => {
  const ranks = await start({ hosts: [0, 1, 0] }, "threads");
  for (const [from, to, text] of [
    [2, 0, "near"],
    [2, 1, "far"],
    [1, 2, "further"],
  ] as const) {
    await ranks.call(from, "send", to, text);
    expect(await ranks.call(to, "receive")).toBe(text);
  }
  expect(await ranks.call(2, "traffic")).toEqual({
    shm: { framesSent: 1, bytesSent: 4, framesReceived: 0, bytesReceived: 0 },
    tcp: { framesSent: 1, bytesSent: 3, framesReceived: 1, bytesReceived: 7 },
  });
  expect(await ranks.call(0, "traffic")).toMatchObject({
    shm: { framesReceived: 1, bytesReceived: 4 },
    tcp: { framesSent: 0, framesReceived: 0 },
  });
});
