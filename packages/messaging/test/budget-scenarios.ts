/** Senders that outrun their receiver. Every rank has `BUDGET_BYTES`. */
import assert from "node:assert/strict";
import { type Context, dup } from "@rankwise/messaging";
import { coreOf, MAX_PENDING_SENDS } from "@rankwise/messaging/internal";
import type { Tools } from "../../../test/support/scenario.js";

export const BUDGET_BYTES = 2 ** 20;
/** Credit that was given before the budget filled cannot be taken back. */
const CEILING_BYTES = BUDGET_BYTES * (1 + 1 / 8);

const filled = (bytes: number, value: number) => new Uint8Array(bytes).fill(value);

export async function sendFirstWithinBudget(context: Context) {
  const { rank, size } = context;
  const bytes = BUDGET_BYTES - 1024;
  await context.send(filled(bytes, rank), { to: (rank + 1) % size });
  const { data, source } = await context.recv();
  assert.deepEqual(data, filled(bytes, source));
}

export async function sendFirstPastBudget(context: Context) {
  const to = (context.rank + 1) % context.size;
  const sending = context.send(filled(BUDGET_BYTES + 1, 0), { to, timeout: 50 });
  await assert.rejects(sending, { code: "ERR_TIMEOUT" });
}

/** The senders' own counts show how far they got ahead, whatever the receiver's books say. */
export async function slowReceiver(context: Context, { sleep }: Tools, bytes: number) {
  const { rank, size } = context;
  const count = Math.ceil((2 * BUDGET_BYTES) / (bytes + 256));
  if (rank > 0) {
    let sent = 0;
    const sending = (async () => {
      for (; sent < count; sent++) await context.send(filled(bytes, sent), { to: 0, tag: 1 });
    })();
    await context.recv({ tag: 2 });
    await context.send(sent, { to: 0, tag: 3 });
    await context.sendRecv(filled(3 * BUDGET_BYTES, rank), { to: 0, from: 0, tag: 4 });
    await (await dup(context)).close();
    return sending;
  }
  const { budget } = coreOf(context).endpoint;
  const senders = Array.from({ length: size - 1 }, (_, i) => i + 1);
  const pause = () => assert.rejects(context.recv({ tag: 9, timeout: 20 }));
  while (budget.heldBytes < BUDGET_BYTES * 0.7) await pause();
  await pause();

  // With the budget full, matched messages of any size and collectives still pass.
  let ahead = 0;
  for (const peer of senders) {
    await context.send(undefined, { to: peer, tag: 2 });
    ahead += (await context.recv<number>({ from: peer, tag: 3 })).data;
    const { data } = await context.sendRecv("go", { to: peer, from: peer, tag: 4 });
    assert.deepEqual(data, filled(3 * BUDGET_BYTES, peer));
  }
  await (await dup(context)).close();
  assert.ok(ahead * (bytes + 256) <= CEILING_BYTES, `${ahead} messages got ahead`);

  const next = new Array(size).fill(0);
  for (let i = 0; i < count * senders.length; i++) {
    assert.ok(budget.heldBytes <= CEILING_BYTES, `${budget.heldBytes} bytes are held`);
    const { data, source } = await context.recv({ tag: 1 });
    assert.deepEqual(data, filled(bytes, next[source]++));
    if (i % count === 0) await sleep(1);
  }
  assert.equal(budget.heldBytes, 0);
}

export async function tooManyUnawaitedSends(context: Context) {
  if (context.rank === 1) {
    const { data: accepted } = await context.recv<number>({ from: 0, tag: 1 });
    for (let i = 0; i < accepted; i++) assert.equal((await context.recv({ tag: 0 })).data, i);
  }
  if (context.rank !== 0) return;
  const { endpoint } = coreOf(context);
  const sends: Promise<void>[] = [];
  while (endpoint.pendingSends < MAX_PENDING_SENDS)
    sends.push(context.send(sends.length, { to: 1 }));
  const refused = context.send(-1, { to: 1 });
  await assert.rejects(refused, { code: "ERR_LIMIT", message: /250000 sends.*await/ });
  await sends[sends.length - MAX_PENDING_SENDS];
  await context.send(sends.length, { to: 1, tag: 1 });
  await Promise.all(sends);
}
