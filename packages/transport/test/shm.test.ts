/** What one thread can check by playing several ranks in turn. */
import { ARRAY_CONSTRUCTORS } from "@rankwise/core/internal";
import { type FrameReceiver, Region } from "@rankwise/transport";
import { type Loans, ShmTransport } from "@rankwise/transport/internal";
import { attachSegment, createSegment, reportLostRank } from "@rankwise/transport/shm";
import { expect, it } from "vitest";
import { Header, TICKET_COUNT } from "../src/shm/ring-layout.js";
import { noiseOf } from "../src/testing/conformance-player.js";

function recorder(wantsMore: boolean): FrameReceiver & { events: string[] } {
  const events: string[] = [];
  return {
    events,
    onFrame: (from, _region, _at, length) => events.push(`${length} from ${from}`) > 0 && wantsMore,
    onPeerLost: (rank) => events.push(`lost ${rank}`),
  };
}

function attachAll(size: number) {
  const segment = createSegment(size);
  const ranks = Array.from({ length: size }, (_, rank) => attachSegment(segment, rank));
  const send = (from: number, to: number, length: number): void => {
    expect(ranks[from].link(to).reserve(length)).toBeGreaterThan(0);
    ranks[from].link(to).commit();
  };
  return { segment, ranks, send };
}

const ownLoans = (): Loans => new ShmTransport(createSegment(1), 0, { byAddress: true }).loans;

it("keeps a ring's capacity after 2^32 bytes", () => {
  const [writer, reader] = attachAll(2).ranks;
  const link = writer.link(1);
  const counts = new Set<number>();
  for (let bytes = 0; bytes < 2 ** 32 + 2 ** 24; ) {
    let count = 0;
    for (; count < 9 && link.reserve(60_000) >= 0; count++) link.commit();
    const receiver = recorder(true);
    while (reader.poll(receiver));
    if (count === 0 || receiver.events.length !== count) expect.fail(`stuck at byte ${bytes}`);
    counts.add(count);
    bytes += count * 60_000;
  }
  expect(Math.max(...counts)).toBe(4);
});

it("notices a new writer while another ring stays busy", () => {
  const { ranks, send } = attachAll(3);
  const receiver = recorder(false);
  for (let i = 0; i < 20; i++) send(1, 0, 1);
  ranks[0].poll(receiver);
  send(2, 0, 2);
  for (let i = 0; i < 2; i++) ranks[0].poll(receiver);
  expect(receiver.events).toContain("2 from 2");
});

it("reports a dead rank after its frames, and never one that had closed", async () => {
  const { segment, ranks, send } = attachAll(3);
  send(1, 0, 5);
  send(1, 0, 6);
  await ranks[2].close();
  for (const rank of [1, 2, 1]) reportLostRank(segment, rank);
  const receiver = recorder(false);
  while (ranks[0].poll(receiver));
  expect(receiver.events).toEqual(["5 from 1", "6 from 1", "lost 1"]);
});

it("refuses a bad segment, size or rank", () => {
  const { segment } = attachAll(1);
  expect(() => createSegment(0)).toThrow(/number of ranks/);
  expect(() => createSegment(501)).toThrow(/at most 500/);
  expect(() => attachSegment(new SharedArrayBuffer(64), 0)).toThrow(/createSegment/);
  expect(() => attachSegment(segment, 0)).toThrow(/taken/);
  expect(() => attachSegment(segment, 1)).toThrow(/rank/);
  new Int32Array(segment)[Header.Version]++;
  expect(() => attachSegment(segment, 0)).toThrow(/protocol version/);
});

it("lends without a ticket when the transfer's ticket is in use", () => {
  const loans = ownLoans();
  const [first, second] = [1, 1 + TICKET_COUNT].map((id) => loans.lend(0, id, new Uint8Array(99)));
  expect(loans.revoke(second)).toBe(false);
  expect(loans.claim(0, second.offer)).toBe(true);
  expect(loans.pull(0, second.offer, second.arena, new Uint8Array(99))).toBe(false);
  expect(loans.revoke(first)).toBe(true);
});

it("refuses to pull into an array that has been detached", () => {
  const loans = ownLoans();
  const { offer } = loans.lend(0, 1, new Uint8Array(4096));
  const into = new Uint8Array(4096);
  expect(loans.pull(0, offer, undefined, into)).toBe(true);
  structuredClone(into, { transfer: [into.buffer] });
  expect(loans.pull(0, offer, undefined, into)).toBe(false);
});

it.each(ARRAY_CONSTRUCTORS.map((Type, type) => ({ Type, type, name: Type.name })))(
  "moves a $name through a region bit for bit",
  ({ Type, type }) => {
    const region = new Region(new SharedArrayBuffer(8192));
    for (const byteLength of [0, 8, 16, 128, 136, 512, 520, 4096, 4104]) {
      // Signalling NaNs, in both widths.
      const nans = Buffer.alloc(byteLength, Buffer.from("0100807f0100f07f", "hex"));
      for (const bytes of [noiseOf(type, byteLength), nans]) {
        const into = new Uint8Array(byteLength + 8);
        region.write(64, new Type(Uint8Array.from(bytes).buffer), type, byteLength);
        region.read(64, new Type(into.buffer), type, byteLength);
        expect(Buffer.concat([bytes, Buffer.alloc(8)]).equals(into)).toBe(true);
      }
    }
  },
);
