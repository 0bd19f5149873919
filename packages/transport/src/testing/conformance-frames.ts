/** The conformance cases about frames. Ranks that a case does not name only take part in its end. */
import { deepStrictEqual, ok, strictEqual, throws } from "node:assert";
import { MAX_HEADER_BYTES } from "@rankwise/protocol/internal";
import type { Player } from "./conformance-player.js";
import { seededRandom } from "./random.js";

/** The cost of trying every size grows with the square of this. */
const EVERY_SIZE_UP_TO = 65536;
const MAX_UNREAD_BYTES = 2 ** 28;
/** Long enough for an engine to park. */
const PARKED_MS = 10;

/** Mostly short, and the same on every rank for the same seed. */
function mixedLengths(seed: number, count: number, maxBytes: number): number[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => 1 + Math.floor(maxBytes * random() ** 6));
}

/** Says what it will send, since the two ends of a link need not agree on its limit. */
async function sendMixed(player: Player, to: number, count: number): Promise<void> {
  const { maxFrameBytes } = player.transport.link(to);
  await player.tell(to, maxFrameBytes);
  await player.send(to, mixedLengths(player.rank, count, maxFrameBytes));
}

async function receiveMixed(player: Player, from: number, count: number): Promise<void> {
  await player.receive(from, mixedLengths(from, count, await player.hear(from)));
}

function everyLength(maxBytes: number): number[] {
  const lengths: number[] = [];
  for (let length = 1; length <= maxBytes; length++) {
    if (length <= EVERY_SIZE_UP_TO || length > maxBytes - 16 || length % 8191 === 0) {
      lengths.push(length);
    }
  }
  return lengths;
}

async function fillLinkUntilParked(player: Player): Promise<void> {
  const { transport } = player;
  const { maxFrameBytes } = transport.link(1);
  let count = 0;
  for (let waitedMs = 0; waitedMs < PARKED_MS; count++) {
    for (let bytes = 0; player.trySend(1, maxFrameBytes); bytes += maxFrameBytes, count++) {
      ok(bytes < MAX_UNREAD_BYTES, "the link never refuses a frame");
    }
    const startMs = transport.engine.now();
    await player.send(1, [maxFrameBytes]);
    waitedMs = transport.engine.now() - startMs;
  }
  await player.tell(1, [count, maxFrameBytes]);
}

/** This moves gigabytes, and has nothing to do with how a rank waits. */
export const SIZE_CASES: Record<string, (player: Player) => Promise<void>> = {
  async "frames of every size arrive whole"(player) {
    if (player.rank === 0) {
      const { maxFrameBytes } = player.transport.link(1);
      await player.tell(1, maxFrameBytes);
      await player.send(1, everyLength(maxFrameBytes));
    } else if (player.rank === 1) {
      await player.receive(0, everyLength(await player.hear(0)));
    }
  },
};

export const FRAME_CASES: Record<string, (player: Player) => Promise<void>> = {
  async "links are stable, and state their limits"({ transport, everyone }) {
    for (const to of everyone) {
      const link = transport.link(to);
      strictEqual(transport.link(to), link);
      ok(link.maxFrameBytes >= 1024, "maxFrameBytes is below 1024");
      ok(link.eagerBytes + MAX_HEADER_BYTES <= link.maxFrameBytes, "eagerBytes leaves no room");
      ok(Number.isInteger(transport.hostOf(to)), "hostOf gives no integer");
    }
    for (const stranger of [-1, transport.size]) {
      throws(() => transport.link(stranger), { code: "ERR_INVALID_ARGUMENT" });
    }
  },

  async "frames taken by an inlet and by polls keep their order"(player) {
    if (player.rank === 1) return sendMixed(player, 0, 1000);
    if (player.rank !== 0) return;
    player.wantsMore = false;
    const lengths = mixedLengths(1, 1000, await player.hear(1));
    const seen = player.lengthsFrom[1];
    while (seen.length < lengths.length) {
      const count = seen.length;
      await player.until("frames from rank 1", () => seen.length > count);
      for (let tries = count % 4; tries > 0; tries--) player.takeByInlet(1);
    }
    player.wantsMore = true;
    await player.receive(1, lengths);
  },

  async "frames arrive in each sender's order"(player) {
    if (player.rank !== 0) return sendMixed(player, 0, 3000);
    for (const peer of player.peers) await receiveMixed(player, peer, 3000);
  },

  async "a rank sends to itself"(player) {
    await sendMixed(player, player.rank, 1000);
    await receiveMixed(player, player.rank, 1000);
    // A commit from outside the engine must wake it, too.
    player.later(PARKED_MS, () => player.trySend(player.rank, 1));
    await player.until("its own frame", () => player.lengthsFrom[player.rank].length > 1000);
  },

  async "all ranks send to all at once"(player) {
    const { everyone, rank } = player;
    const lengths = mixedLengths(0, 500, 1024);
    for (const length of lengths) {
      for (const step of everyone) await player.send((rank + step) % everyone.length, [length]);
    }
    for (const from of everyone) await player.receive(from, lengths);
  },

  async "a full link refuses frames, and wakes its writer when it has room"(player) {
    await player.barrier();
    if (player.rank === 0) await fillLinkUntilParked(player);
    if (player.rank !== 1) return;
    for (let deafMs = 4 * PARKED_MS; !player.hasNote(0); deafMs *= 1.5) {
      await player.ignore(deafMs);
      await player.sleep(PARKED_MS);
    }
    const [count, length] = await player.hear<number[]>(0);
    await player.receive(0, new Array(count).fill(length));
  },

  async "a frame wakes a parked reader"(player) {
    if (player.rank > 1) return;
    const peer = 1 - player.rank;
    // The first frame also opens the link. Later pauses straddle the moment of parking.
    for (const pauseMs of [3 * PARKED_MS, PARKED_MS, ...mixedLengths(2, 40, 3)]) {
      if (player.rank === 1) await player.hear(peer);
      await player.sleep(pauseMs);
      await player.tell(peer, pauseMs);
      if (player.rank === 0) await player.hear(peer);
    }
  },

  async "onFrame returning false leaves the other frames for later polls"(player) {
    player.wantsMore = false;
    if (player.rank !== 0) return sendMixed(player, 0, 300);
    await player.ignore(PARKED_MS);
    for (const peer of player.peers) await receiveMixed(player, peer, 300);
  },

  async "close delivers committed frames, and is no loss"(player) {
    if (player.rank === 0) {
      for (const peer of player.peers) await sendMixed(player, peer, 200);
    } else {
      await player.ignore(3 * PARKED_MS);
      await receiveMixed(player, 0, 200);
      await player.sleep(3 * PARKED_MS);
    }
    await player.leave("close");
    deepStrictEqual(player.lost, []);
  },

  async "an abort is reported once, after the last frame, and the others go on"(player) {
    const victim = player.everyone.length - 1;
    player.wantsMore = false;
    await player.barrier();
    if (player.rank === victim) {
      for (const peer of player.peers) await player.hear(peer);
      await player.sleep(PARKED_MS);
      for (const peer of player.peers) await player.send(peer, mixedLengths(3, 20, 256));
      return player.leave("abort");
    }
    await player.tell(victim, "ready");
    await player.until("the loss of the last rank", () => player.lost.length > 0);
    await player.sleep(PARKED_MS);
    await player.barrier();
    await player.leave("close");
    deepStrictEqual(player.lost, [victim]);
  },
};
