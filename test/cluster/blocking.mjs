/** Blocking calls, checked against sums made on the spot. With "deadlocks" the job then gets stuck. */
import { deepStrictEqual, equal, throws } from "node:assert/strict";

const LONG = 400_001;

function rampOf(rank, length) {
  const ramp = new Float64Array(length);
  for (let i = 0; i < length; i++) ramp[i] = i * (rank + 1);
  return ramp;
}

function blocks(comm, next, before) {
  const { rank, size, sync } = comm;
  const weights = (size * (size + 1)) / 2;
  for (let step = 0; step < 100; step++) {
    equal(sync.allReduce(step * (rank + 1), "sum"), step * weights);
  }
  for (const length of [3, LONG]) {
    const mine = rampOf(rank, length);
    deepStrictEqual(sync.sendRecv(mine, { to: next, from: before }).data, rampOf(before, length));
    deepStrictEqual(sync.allReduce(mine, "sum"), rampOf(weights - 1, length));
    deepStrictEqual(sync.broadcast(mine, { root: size - 1 }), rampOf(size - 1, length));
  }
  throws(() => sync.recv({ from: before, tag: 9, timeout: 20 }), { code: "ERR_TIMEOUT" });
}

/** More messages than a link holds, seen by a rank that never waits. */
function probes(comm, next, before) {
  for (let i = 0; i < 200; i++) comm.sync.send(i, { to: next, tag: 1 });
  for (let i = 0; i < 200; i++) {
    while (comm.tryProbe({ from: before, tag: 1 }) === null);
    equal(comm.sync.recv({ from: before, tag: 1 }).data, i);
  }
}

async function mixes(comm, next, before) {
  const { rank, size } = comm;
  // The blocking receive can end only if the promised send moves meanwhile.
  const sent = comm.send(rampOf(rank, LONG), { to: next, tag: 2 });
  deepStrictEqual(comm.sync.recv({ from: before, tag: 2 }).data, rampOf(before, LONG));
  await sent;
  for (const turn of [0, 1]) {
    const calls = rank % 2 === turn ? comm : comm.sync;
    deepStrictEqual(await calls.allGather(rank), [...Array(size).keys()]);
    deepStrictEqual(await calls.allReduce(rampOf(rank, LONG), "max"), rampOf(size - 1, LONG));
  }
}

export default async (comm, [end]) => {
  const next = (comm.rank + 1) % comm.size;
  const before = (comm.rank + comm.size - 1) % comm.size;
  for (const part of [blocks, probes, mixes]) await part(comm, next, before);
  comm.sync.barrier();
  if (comm.rank === 0) console.log(`${comm.size} ranks agree`);
  if (end !== "deadlocks") return;
  // No timer can fire while a rank blocks, so this one must not stop the proof.
  setInterval(() => {}, 1000);
  comm.sync.recv({ from: next, tag: 3 });
};
