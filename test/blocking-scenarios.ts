/** What only a real thread can show of blocking calls. Each scenario runs on two or more ranks. */
import assert from "node:assert/strict";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator } from "@rankwise/runtime";
import type { Tools } from "./support/scenario.js";

const ringOf = ({ rank, size }: Communicator) => ({
  to: (rank + 1) % size,
  from: (rank + size - 1) % size,
});
const filled = (length: number, value: number) => new Float64Array(length).fill(value);

export async function aLoopOfTryProbeSeesArrivals(comm: Communicator) {
  const { to, from } = ringOf(comm);
  assert.equal(comm.tryProbe(), null);
  comm.sync.barrier();
  const sends = [comm.send(filled(50_000, 1), { to, tag: 4 }), comm.send("text", { to, tag: 5 })];
  while (comm.tryProbe({ tag: 5 }) === null);
  assert.deepEqual(comm.tryProbe({ from }), { source: from, tag: 4, byteLength: 400_000 });
  assert.deepEqual(comm.tryProbe({ tag: 5 }), comm.sync.probe({ tag: 5 }));
  assert.equal(comm.tryProbe({ tag: 6 }), null);
  assert.deepEqual(comm.tryProbe({ from: null }), comm.sync.probe({ from: null }));
  assert.throws(() => comm.tryProbe({ from: comm.size }), { code: "ERR_INVALID_ARGUMENT" });
  assert.deepEqual([comm.sync.recv().tag, comm.sync.recv().tag, comm.tryProbe()], [4, 5, null]);
  await Promise.all(sends);
}

export async function aTimeoutThrowsAndTakesNothing(comm: Communicator) {
  const { to, from } = ringOf(comm);
  for (const timeout of [0, 3]) {
    assert.throws(() => comm.sync.recv({ timeout }), { code: "ERR_TIMEOUT", message: /recv/ });
    assert.throws(() => comm.sync.probe({ timeout }), { code: "ERR_TIMEOUT", message: /probe/ });
  }
  comm.sync.barrier();
  assert.equal(comm.sync.sendRecv(comm.rank, { to, from, timeout: 1e6 }).data, from);
}

export async function aSignalIsRefused(comm: Communicator) {
  const { to } = ringOf(comm);
  const grid = await comm.cartesian({ dims: [0] });
  assert.ok(grid);
  const field = grid.block(Int8Array, { shape: [comm.size] });
  const options: any = { signal: new AbortController().signal };
  const refusal = { code: "ERR_INVALID_ARGUMENT", message: /takes no signal/ };
  assert.throws(() => comm.sync.send(1, { to, ...options }), refusal);
  assert.throws(() => comm.sync.recv(options), refusal);
  assert.throws(() => comm.sync.broadcast(1, options), refusal);
  assert.throws(() => grid.sync.neighborAllGather(1, options), refusal);
  assert.throws(() => field.sync.exchange(options), refusal);
  assert.throws(() => comm.sync.allReduce(1, "sum", comm.rank === 1 ? options : {}), refusal);
  assert.equal(comm.sync.allReduce(1, "sum"), comm.size);
  assert.equal(comm.tryProbe(), null);
}

/** Only rank 0 awaits, and it needs every other rank's pending calls to go on before it unblocks them. */
export async function pendingCallsGoOnWhileARankBlocks(comm: Communicator) {
  const { rank, size } = comm;
  const { to, from } = ringOf(comm);
  let hasRunOtherCode = false;
  const pending = Promise.all([
    comm.sendRecv(filled(70_000, rank), { to, from, tag: 1 }),
    comm.allReduce(filled(70_000, 1), "sum"),
    comm.broadcast(filled(70_000, rank), { root: 1, topology: "linear", chunkBytes: 40_000 }),
    comm.allReduce(`${rank}`, (left, right) => left + right),
    comm.allGather(rank),
  ]).finally(() => (hasRunOtherCode = true));
  if (rank === 0) {
    await pending;
    for (let peer = 1; peer < size; peer++) comm.sync.send(0, { to: peer, tag: 2 });
  } else {
    comm.sync.recv({ from: 0, tag: 2 });
    assert.equal(hasRunOtherCode, false);
  }
  const ranks = [...Array(size).keys()];
  const message = { data: filled(70_000, from), source: from, tag: 1 };
  const expected = [message, filled(70_000, size), filled(70_000, 1), ranks.join(""), ranks];
  assert.deepEqual(await pending, expected);
}

export async function callbacksWaitForTheBlockingCall(comm: Communicator) {
  const { to, from } = ringOf(comm);
  const log: string[] = [];
  const onData = () => void log.push("onData");
  const channel = comm.channel({ edge: 1, sources: [from], targets: [to], onData });
  channel.send({ target: to, data: new Uint8Array(1) });
  comm.sync.sendRecv(0, { to, from });
  comm.sync.barrier();
  log.push("returned");
  await channel.finish();
  assert.deepEqual(log, ["returned", "onData"]);
}

/** Whether its operands came before the call or after it. */
export async function aReductionsFunctionCannotBlock(comm: Communicator, { sleep }: Tools) {
  for (const late of [0, 1]) {
    if (comm.rank === late) await sleep(20);
    const op = () => comm.sync.recv<number>({ timeout: 0 }).data;
    assert.throws(() => comm.sync.allReduce(1, op), { message: /cannot make a blocking call/ });
  }
}

export async function aBlockedRankSleeps(comm: Communicator) {
  const { transport } = coreOf(comm).endpoint;
  const counts = { sleep: 0, poll: 0, linger: 0 };
  comm.sync.barrier();
  for (const name of ["sleep", "poll", "linger"] as const) {
    const method = (transport[name] as (argument: unknown) => never).bind(transport);
    transport[name] = (argument: unknown) => {
      if (name === "sleep" || counts.sleep > 0) counts[name]++;
      return method(argument);
    };
  }
  assert.throws(() => comm.sync.recv({ timeout: 1000 }), { code: "ERR_TIMEOUT" });
  for (const name of Object.keys(counts)) Reflect.deleteProperty(transport, name);
  // A sleep lasts 50 ms, and a peer's last barrier may cut one short.
  assert.ok(counts.sleep >= 1 && counts.sleep <= 30, `${counts.sleep} sleeps`);
  assert.ok(counts.poll <= 3 * counts.sleep + 3, `${counts.poll} polls`);
  assert.equal(counts.linger, 0);
}
