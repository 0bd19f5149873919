/** Awkward messages between two ranks. Each scenario asserts what it expects. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";

const MIB = 2 ** 20;
const range = (length: number) => Array.from({ length }, (_, i) => i);

/** The receiver's budget is 4 MiB. */
async function slowReceiver(comm: Communicator) {
  if (comm.rank === 0) {
    let sent = 0;
    const sending = (async () => {
      for (; sent < 64; sent++) await comm.send(new Uint8Array(MIB / 4).fill(sent), { to: 1 });
    })();
    await sleep(300);
    // These pass the messages that wait.
    await comm.send(sent, { to: 1, tag: 1 });
    await comm.barrier();
    return sending;
  }
  const { data: sentMeanwhile } = await comm.recv<number>({ from: 0, tag: 1 });
  assert.ok(sentMeanwhile <= 16, `${sentMeanwhile} sends of 256 KiB finished`);
  await comm.barrier();
  for (const i of range(64)) assert.equal((await comm.recv<Uint8Array>()).data.at(-1), i);
}

async function tooManySends(comm: Communicator) {
  if (comm.rank === 1) return;
  const outcomeOf = (send: Promise<void>) =>
    send.then(
      () => "sent",
      (error) => error.code,
    );
  const outcomes = range(300_000).map((i) => outcomeOf(comm.send(i, { to: 0 })));
  assert.equal(await outcomes.at(-1), "ERR_LIMIT");
  // Those that were not refused all arrive.
  for (let i = 0; (await Promise.race([outcomes[i], undefined])) !== "ERR_LIMIT"; i++) {
    if ((await comm.recv()).data !== i) assert.fail(`send ${i} is lost`);
  }
}

async function misfits(comm: Communicator) {
  for (const length of [4, 100_000]) {
    const values = [
      new Int32Array(length),
      new Float32Array(length),
      new Int32Array(length - 2).fill(3),
    ];
    if (comm.rank === 0) {
      for (const value of values) await comm.send(value, { to: 1 });
      continue;
    }
    const into = new Int32Array(length - 1).fill(7);
    const message = new RegExp(`${length} elements, and into only ${length - 1}`);
    await assert.rejects(comm.recv({ from: 0, into }), { code: "ERR_TRUNCATED", message });
    await assert.rejects(comm.recv({ from: 0, into }), { code: "ERR_MISMATCH" });
    assert.ok(into.every((element) => element === 7));
    assert.deepEqual((await comm.recv({ from: 0, into })).data, values[2]);
  }
}

async function views(comm: Communicator) {
  const peer = 1 - comm.rank;
  for (const length of [5, 3001, 300_001]) {
    const patternOf = (rank: number) => new Uint8Array(length + 9).map((_, i) => i * 7 + rank);
    const whole = Buffer.alloc(length + 4, 255);
    const into = whole.subarray(1, 1 + length);
    await comm.sendRecv(patternOf(comm.rank).subarray(3, 3 + length), {
      to: peer,
      from: peer,
      into,
    });
    const expected = [255, ...patternOf(peer).subarray(3, 3 + length), 255, 255, 255];
    assert.ok(whole.equals(Buffer.from(expected)));
  }
  const { data } = await comm.sendRecv<Buffer>(Buffer.from("pooled"), { to: peer, from: peer });
  assert.deepEqual([data, data.buffer.byteLength], [Buffer.from("pooled"), 6]);
}

async function unevenParts(comm: Communicator) {
  const { rank, size } = comm;
  const partOf = (from: number, to: number) => new Int16Array(from * (to + 1) * 30_000).fill(to);
  const parts = await comm.allToAll(range(size).map((to) => partOf(rank, to)));
  assert.deepEqual(
    parts,
    range(size).map((from) => partOf(from, rank)),
  );
  assert.deepEqual(await comm.allReduce(new Float64Array(0), "sum"), new Float64Array(0));
  assert.deepEqual(
    [...(await comm.reduceScatter(Int32Array.of(2), "sum"))],
    rank === 0 ? [2 * size] : [],
  );
  const alone = await comm.split({ color: rank });
  assert.deepEqual(await alone.allGather(rank), [rank]);
}

async function overlappingSends(comm: Communicator) {
  const peer = 1 - comm.rank;
  const arrayOf = (i: number) => new Int32Array(i % 100 === 0 ? 50_000 : 1).fill(i);
  const sends = range(5000).map((i) => comm.send(arrayOf(i), { to: peer }));
  const received = await Promise.all(range(5000).map(() => comm.recv<Int32Array>({ from: peer })));
  assert.deepEqual(
    received.map(({ data }) => data.at(-1)),
    range(5000),
  );
  await Promise.all(sends);
}

async function past2GiB(comm: Communicator) {
  const length = 2 ** 28 + 1001;
  const marks = range(1000).map((i) => Math.floor((i * (length - 1)) / 999));
  if (comm.rank === 0) {
    const array = new Float64Array(length);
    for (const at of marks) array[at] = at + 1;
    return comm.send(array, { to: 1 });
  }
  const { data } = await comm.recv<Float64Array>();
  assert.deepEqual([data.length, marks.map((at) => data[at] - 1)], [length, marks]);
}

/** No message moves for longer than the stall time, which is 0.4 s. */
async function lonelyShuffle(comm: Communicator) {
  const endMs = performance.now() + 1500;
  let [sent, received] = [0, 0];
  function* rows() {
    for (; performance.now() < endMs; sent++) yield sent;
  }
  for await (const batch of comm.shuffle(rows(), { key: (row) => row })) received += batch.length;
  assert.equal(received, sent);
}

async function lateCallbackError(comm: Communicator) {
  const channel = comm.channel({
    edge: 0,
    onData() {},
    onSent: () => channel.done.then(() => Promise.reject(new Error("after the last FIN"))),
  });
  channel.send({ target: 0, data: new Uint8Array(1) });
  await channel.finish();
  await sleep(5000);
}

const scenarios = {
  slowReceiver,
  tooManySends,
  misfits,
  views,
  unevenParts,
  overlappingSends,
  past2GiB,
  lonelyShuffle,
  lateCallbackError,
};

export default async function (comm: Communicator, [names]: string[]) {
  for (const name of names.split(",")) {
    await scenarios[name](comm);
    await comm.barrier();
  }
  if (comm.rank === 0) console.log("done");
}
