/** The conformance cases about arrays that move outside frames. Each link is held to what it offers. */
import { ok, strictEqual } from "node:assert";
import { Buffer } from "node:buffer";
import type { Loan } from "../transport.js";
import { noiseOf, type Player } from "./conformance-player.js";

const ARRAY_BYTES = [1, 8, 1000, 32 * 1024, 65537, 2 ** 20, 3 * 2 ** 20 + 5];
const GUARD_BYTES = 3;

/** A view at an odd offset, between bytes that must stay zero. */
function guarded(byteLength: number): Uint8Array {
  return new Uint8Array(new ArrayBuffer(byteLength + 2 * GUARD_BYTES), GUARD_BYTES, byteLength);
}

function arrayOf(owner: number, transfer: number): Uint8Array {
  const array = guarded(ARRAY_BYTES[transfer - 1]);
  array.set(noiseOf(owner * 100 + transfer, array.length));
  return array;
}

function checkArray(into: Uint8Array, owner: number, transfer: number): void {
  const expected = Buffer.from(arrayOf(owner, transfer).buffer);
  ok(expected.equals(Buffer.from(into.buffer)), `rank ${owner}'s ${into.length} bytes are damaged`);
}

const TRANSFERS = ARRAY_BYTES.map((_, i) => i + 1);

/** Pairs ranks 0 and 1, 2 and 3, and so on. */
function partnerOf({ rank, everyone }: Player): number | undefined {
  return everyone[rank ^ 1];
}

export const ARRAY_CASES: Record<string, (player: Player) => Promise<void>> = {
  async "loans: a claimed loan is pulled whole or refused, and cannot be revoked"(player) {
    await player.barrier();
    const peer = partnerOf(player);
    const loans = peer === undefined ? undefined : player.transport.link(peer).loans;
    if (peer === undefined || loans === undefined) return;
    for (const transfer of TRANSFERS) {
      const loan = loans.lend(peer, transfer, arrayOf(player.rank, transfer));
      await player.tell(peer, { offer: loan.offer, arena: loan.arena });
      const { offer, arena }: Loan = await player.hear(peer);
      strictEqual(offer.byteLength, ARRAY_BYTES[transfer - 1]);
      ok(loans.claim(peer, offer), "a loan that stands could not be claimed");
      const into = guarded(offer.byteLength);
      if (loans.pull(peer, offer, arena, into)) checkArray(into, peer, transfer);
      await player.tell(peer, "taken");
      await player.hear(peer);
      ok(!loans.revoke(loan), "a claimed loan was revoked");
      loans.end(loan);
    }
  },

  async "loans: a revoked loan cannot be claimed"(player) {
    const peer = partnerOf(player);
    const loans = peer === undefined ? undefined : player.transport.link(peer).loans;
    if (peer === undefined || loans === undefined) return;
    const loan = loans.lend(peer, 1, arrayOf(player.rank, 1));
    ok(loans.revoke(loan), "an unclaimed loan could not be revoked");
    loans.end(loan);
    await player.tell(peer, loan.offer);
    ok(!loans.claim(peer, await player.hear(peer)), "a revoked loan was claimed");
  },

  async "bulk: arrays land where they are expected, in any order, among frames"(player) {
    const peer = partnerOf(player);
    const bulk = peer === undefined ? undefined : player.transport.link(peer).bulk;
    if (peer === undefined || bulk === undefined) return;
    let calls = 0;
    const count = (isSpoiled?: boolean): void => {
      ok(!isSpoiled, "a sound array was called spoiled");
      ok(player.isPolling, "a bulk callback ran outside poll");
      calls++;
    };
    for (const transfer of TRANSFERS) {
      const into = guarded(ARRAY_BYTES[transfer - 1]);
      bulk.expect(transfer, into, (isSpoiled) => {
        checkArray(into, peer, transfer);
        count(isSpoiled);
      });
    }
    await player.tell(peer, "wanted");
    await player.hear(peer);
    await player.sleep(10);
    for (const transfer of [...TRANSFERS].reverse()) {
      const array = arrayOf(player.rank, transfer);
      bulk.send(transfer, array, (isSpoiled) => {
        array.fill(0);
        count(isSpoiled);
      });
      await player.send(peer, [transfer]);
    }
    await player.until("the bulk transfers", () => calls >= 2 * TRANSFERS.length);
    await player.receive(peer, [...TRANSFERS].reverse());
    strictEqual(calls, 2 * TRANSFERS.length);
  },

  async "bulk: a forgotten transfer is left alone, and a lone one wakes its receiver"(player) {
    const peer = partnerOf(player);
    const bulk = peer === undefined ? undefined : player.transport.link(peer).bulk;
    if (peer === undefined || bulk === undefined) return;
    const transfer = TRANSFERS.length;
    let done = false;
    const finish = (): void => {
      done = true;
    };
    if (player.rank < peer) {
      await player.hear(peer);
      await player.sleep(10);
      bulk.send(transfer, arrayOf(player.rank, transfer), finish);
      return player.until("the array to leave", () => done);
    }
    const [forgotten, into] = [0, 1].map(() => guarded(ARRAY_BYTES[transfer - 1]));
    bulk.expect(1, forgotten, () => ok(false, "a forgotten transfer was filled"));
    bulk.expect(transfer, into, finish);
    bulk.forget(1);
    await player.tell(peer, "wanted");
    await player.until("the array to arrive", () => done);
    checkArray(into, peer, transfer);
    ok(!forgotten.some((byte) => byte !== 0), "a forgotten array was written to");
  },
};
