/** Jobs and group calls in which ranks block. Each has a timer open, which must hide nothing. */
import { startRequest } from "../../packages/grequest/dist/index.js";

const next = (comm) => (comm.rank + 1) % comm.size;
/** Rank 0 blocks, and the others await. */
const formOf = (comm) => (comm.rank === 0 ? comm.sync : comm);
let events = [];

function withTimer(action) {
  const timer = setInterval(() => {}, 1000);
  try {
    return action();
  } finally {
    clearInterval(timer);
  }
}

export const sum = (comm) => formOf(comm).allReduce(comm.rank + 1, "sum");
export const takeEvents = () => events.splice(0);

export const deadlocks = (comm) => withTimer(() => comm.sync.recv({ from: next(comm) }));

export function deadlocksMixed(comm) {
  if (comm.rank !== 0) return comm.barrier();
  // This would end the wait, if it could run.
  const timer = setTimeout(() => comm.send(1, { to: 0 }), 10);
  comm.recv({ tag: 1, timeout: 60_000 }).catch(() => {});
  try {
    return comm.sync.recv({ tag: 0 });
  } finally {
    clearTimeout(timer);
  }
}

export const returnsEarly = (comm) => comm.rank === 1 || withTimer(() => comm.sync.barrier());
export const hasNoRoot = (comm) => formOf(comm).broadcast(undefined, { root: next(comm) });

/** The next call is ordered while an immediate has rank 0 blocked, and must wait for it. */
export async function blocksLater(comm) {
  events = [];
  if (comm.rank === 0) {
    setImmediate(() => events.push(comm.sync.sendRecv("blocking", { to: 1, from: 1 }).data));
  } else {
    // Node may deliver the next order before the immediate, so the call lasts until that has begun.
    await comm.recv({ from: 0 });
    setTimeout(() => comm.send("late", { to: 0 }), 300);
  }
}

/** It outlasts a proof of deadlock. */
export function timesOut(comm) {
  try {
    comm.sync.recv({ timeout: 900 });
  } catch (error) {
    return error.code;
  }
}

export async function disagrees(comm) {
  await formOf(comm).allReduce(1, comm.rank === 0 ? "sum" : "max"); // line of the mismatch
}

export async function truncates(comm, receiver) {
  if (comm.rank === receiver) {
    await formOf(comm).recv({ into: new Uint8Array(1) }); // line of the short array
  } else {
    await new Promise((resolve) => setTimeout(resolve, 30));
    await comm.send(new Uint8Array(2), { to: receiver });
  }
}

export function failsElsewhere(comm) {
  if (comm.rank === 1) {
    comm.sync.barrier();
    throw new RangeError("planted");
  }
  events = [];
  startRequest({ cancel: () => events.push("cancel") });
  try {
    comm.sync.barrier();
    comm.sync.recv();
  } catch (error) {
    events.push(`${error.code} from rank ${error.rank}`);
    throw error;
  }
}

const scenarios = {
  deadlocks(comm) {
    comm.sync.sendRecv(1, { to: next(comm) });
    console.log(`${comm.rank} sent ${comm.stats().messagesSent}`);
    setInterval(() => {}, 1000);
    comm.sync.recv({ from: next(comm) }); // line of the receive
  },
  /** Nothing can be proved, since rank 0's call will time out. */
  stalls(comm) {
    if (comm.rank === 0) comm.sync.recv({ from: 1, timeout: 1e6 });
    else for (;;) comm.tryProbe();
  },
  waitsForKill(comm) {
    comm.sync.barrier();
    if (comm.rank === 1) process.kill(process.pid, "SIGKILL");
    comm.sync.recv({ from: 1 });
  },
};

export default (comm, [name]) => scenarios[name](comm);
