import { ok, strictEqual } from "node:assert";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { ArenaAllocator } from "@rankwise/allocator";
import { yieldCore } from "@rankwise/system";
import type { FrameReceiver } from "@rankwise/transport";
import type { Loan, Loans, ShmTransport } from "@rankwise/transport/internal";
import { seededRandom } from "@rankwise/transport/testing";
import { LAP_SHIFT, nextLap } from "../../src/shm/ring-layout.js";
import { SharedCopies } from "../../src/shm/shared-copy.js";
import { noiseOf, Player } from "../../src/testing/conformance-player.js";
import { joinShm } from "../support/join-shm.js";
import { rank, serve } from "../support/rank.js";

const peer = 1 - rank;
let transport: ShmTransport;
let allocator: ArenaAllocator;
let loans: Loans;
let player: Player;

let blocksCopiedAsLender = 0;
const { join, leave, claimBlock } = SharedCopies.prototype;
let isHelping = false;
Object.assign(SharedCopies.prototype, {
  join(this: SharedCopies, ...args: Parameters<typeof join>) {
    isHelping = join.apply(this, args);
    return isHelping;
  },
  claimBlock(this: SharedCopies, ...args: Parameters<typeof claimBlock>) {
    const claimed = claimBlock.apply(this, args);
    if (claimed && isHelping) blocksCopiedAsLender++;
    return claimed;
  },
  leave(this: SharedCopies, ...args: Parameters<typeof leave>) {
    isHelping = false;
    leave.apply(this, args);
  },
});

/** Both ranks flood each other with frames whose words pass for stamps of the coming laps. */
function flood(count: number) {
  const link = transport.link(peer);
  const { words } = transport;
  const random = seededRandom(rank);
  const tally = { sent: 0, sentSum: 0, received: 0, receivedSum: 0, laps: 0 };
  const fold = (sum: number, at: number, byteLength: number): number => {
    let folded = sum + byteLength;
    for (let i = 0; i < byteLength; i += 4) folded = Math.imul(folded, 31) ^ words[(at + i) >> 2];
    return folded;
  };
  const receiver: FrameReceiver = {
    onFrame(_from, _region, at, byteLength) {
      strictEqual(words[at >> 2], tally.received++);
      tally.receivedSum = fold(tally.receivedSum, at, byteLength);
      return random() < 0.9;
    },
    onPeerLost() {},
  };
  for (let lastAt = 0; tally.sent < count || tally.received < count; ) {
    const byteLength = 4 + 4 * Math.floor((link.maxFrameBytes / 4) * random() ** 3);
    const at = tally.sent < count ? link.reserve(byteLength) : -1;
    if (at >= 0) {
      const lap = nextLap((link as any).lap);
      const stamp = ((random() < 0.7 ? lap : nextLap(lap)) << LAP_SHIFT) | 8;
      words.fill(stamp, at >> 2, (at + byteLength) >> 2)[at >> 2] = tally.sent++;
      tally.sentSum = fold(tally.sentSum, at, byteLength);
      link.commit();
      if (at < lastAt) tally.laps++;
      lastAt = at;
    }
    if (!transport.poll(receiver) && at < 0) yieldCore();
  }
  return tally;
}

/** Rank 0 revokes from one end while rank 1 claims from the other. Returns what each one won. */
async function raceForTickets(firstTransfer: number, count: number): Promise<boolean[]> {
  const transfers = Array.from({ length: count }, (_, i) => firstTransfer + i);
  const lent = rank === 0 ? transfers.map((id) => loans.lend(1, id, new Uint8Array(8))) : [];
  await player.barrier();
  if (rank === 1) {
    const offer = { byteLength: 8, ticketed: 1, address: 0 };
    return transfers.map((transfer) => loans.claim(0, { ...offer, transfer }));
  }
  const won = lent.reverse().map((loan) => loans.revoke(loan));
  for (const loan of lent) loans.end(loan);
  return won.reverse();
}

const lendAndTell = async (transfer: number, array: Uint8Array): Promise<Loan> => {
  const loan = loans.lend(peer, transfer, array);
  await player.tell(peer, { offer: loan.offer, arena: loan.arena });
  return loan;
};

/** One transfer in each direction at once, or only from rank 0. Says what became of the pull. */
async function exchange(transfer: number, bothWays: boolean): Promise<string> {
  const random = seededRandom(transfer);
  const byteLength = 1 + Math.floor(2 ** 22 * random() ** 4);
  const kinds = [0, 1].map(() => (random() < 0.5 ? "arena" : "ordinary"));
  const wholes = kinds.map((kind) =>
    kind === "arena" ? allocator.alloc(Uint8Array, byteLength + 2) : new Uint8Array(byteLength + 2),
  );
  const [source, into] = wholes.map((whole) => whole.subarray(1, -1));
  Buffer.from(source.buffer, source.byteOffset, byteLength).fill(noiseOf(transfer + rank, 9973));
  const loan = bothWays || rank === 0 ? await lendAndTell(transfer, source) : undefined;
  let outcome = "lent";
  if (bothWays || rank === 1) {
    const { offer, arena }: Loan = await player.hear(peer);
    ok(loans.claim(peer, offer));
    const pulled = loans.pull(peer, offer, arena, into);
    ok(!pulled || Buffer.alloc(byteLength, noiseOf(transfer + peer, 9973)).equals(into), "damaged");
    ok(wholes[1][0] === 0 && wholes[1][byteLength + 1] === 0, "a neighbour was written to");
    outcome = `${kinds[0]} ${pulled ? "pulled" : "refused"}`;
  }
  await player.barrier();
  if (loan) loans.end(loan);
  for (const [i, whole] of wholes.entries()) if (kinds[i] === "arena") allocator.free(whole);
  return outcome;
}

/** Large enough that the system takes the pages back as soon as it is freed. */
const DOOMED_BYTES = 40 * 2 ** 20;
let doomed: any;
let keepPulling = true;

serve({
  async join(given) {
    ({ transport, allocator } = await joinShm(given));
    loans = transport.loans;
  },
  flood,
  raceForTickets,
  async greet() {
    player = new Player(transport);
    await player.barrier();
  },
  async exchangeMany(first: number, count: number, bothWays: boolean) {
    const outcomes = new Set<string>();
    for (let i = 0; i < count; i++) outcomes.add(await exchange(first + i, bothWays));
    return { outcomes: [...outcomes].sort(), blocksCopiedAsLender };
  },

  /** Lends an array, and from then on stands at the gate as often as it can. */
  async lendDoomed(resizable: boolean) {
    const options = resizable ? { maxByteLength: DOOMED_BYTES } : undefined;
    doomed = new (ArrayBuffer as any)(DOOMED_BYTES, options);
    await lendAndTell(1, new Uint8Array(doomed).fill(7));
    setInterval(() => {
      for (const endMs = performance.now() + 5; performance.now() < endMs; )
        transport.linger(false);
    });
  },
  /** Resolves after one whole pull, and goes on pulling. */
  async startPulling() {
    const { offer }: Loan = await player.hear(peer);
    const into = new Uint8Array(DOOMED_BYTES);
    ok(loans.claim(peer, offer) && loans.pull(peer, offer, undefined, into));
    ok(Buffer.alloc(DOOMED_BYTES, 7).equals(into));
    setInterval(() => keepPulling && loans.pull(peer, offer, undefined, into));
  },
  async stopPulling() {
    for (let i = 0; i < 6; i++) await player.sleep(5);
    keepPulling = false;
    return "alive";
  },
  async detach() {
    setFlagsFromString("--expose-gc");
    structuredClone(doomed, { transfer: [doomed] });
    for (let i = 0; i < 2; i++) runInNewContext("gc")();
  },
  shrink: () => doomed.resize(0),
  throw: () =>
    new Promise(() =>
      setImmediate(() => {
        process.once("uncaughtException", () => process.exit(1));
        throw new Error("the lender throws");
      }),
    ),
  exit: () => process.exit(0),
  /** A lender must not wait at its gate for a process that has been killed. */
  lingerOnce: () => transport.linger(false),
});
