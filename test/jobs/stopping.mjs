// Jobs that are asked to stop, or that fail and are started again. The first argument picks one.
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

async function announce(comm) {
  const pids = await comm.allGather(process.pid);
  if (comm.rank === 0) console.log(`pids ${pids.join(" ")}`);
}

/** Counts from 1. */
async function attempt(comm, file) {
  if (comm.rank === 0) appendFileSync(file, "x");
  await comm.barrier();
  return readFileSync(file).length;
}

const scenarios = {
  /** No event loop turns from the announcement until the end. */
  async blocks(comm) {
    const copy = await comm.dup();
    const { signal } = copy;
    const wasStopping = comm.stopping || signal.aborted;
    await announce(comm);
    while (!comm.sync.allReduce(comm.stopping, "or"));
    while (!copy.stopping);
    const isRight = !wasStopping && signal.aborted && signal === comm.signal;
    const count = await copy.allReduce(Number(isRight), "sum");
    if (comm.rank === 0) console.log(`${count} ranks ${signal.reason.message}`);
  },

  /** For longer than a deadlock takes to be proved. */
  async waits(comm) {
    const aborted = once(comm.signal, "abort");
    const received = comm.rank === 0 && comm.recv({ signal: comm.signal }).catch((error) => error);
    await announce(comm);
    await aborted;
    await comm.barrier();
    if (comm.rank === 0) console.log((await received).code);
  },

  async deadlocks(comm) {
    comm.signal.addEventListener("abort", () => {});
    if (comm.rank === 0) await comm.recv();
  },

  async ignores(comm) {
    await announce(comm);
    while (!comm.stopping);
    if (comm.rank === 0) console.log("asked");
    for (;;);
  },

  async sleeps(comm) {
    await announce(comm);
    await sleep(1e6, undefined, { signal: comm.signal });
  },

  /** Rank 0 leaves by throwing, and rank 1 then waits for it in vain. */
  async outlastsAThrow(comm) {
    await announce(comm);
    if (comm.rank === 0) await comm.recv({ signal: comm.signal });
    while (!comm.stopping) await sleep(1);
    await sleep(100);
    await comm.sendRecv(1, { to: 1, from: 1 });
    console.log("saved");
    await comm.barrier();
  },

  async savesWhenAsked(comm, file) {
    while (!comm.stopping) await sleep(1);
    const count = await comm.allReduce(1, "sum");
    if (comm.rank === 0) appendFileSync(file, `${count} ranks saw ${comm.signal.reason.cause}`);
  },

  async failsWhenAsked(comm) {
    await announce(comm);
    while (!comm.sync.allReduce(comm.stopping, "or"));
    if (comm.rank === 1) throw new Error("the last save failed");
  },

  async failsTwice(comm, file, how) {
    const number = await attempt(comm, file);
    await comm.barrier();
    if (number === 1 && comm.rank === 1) throw new Error("the first try");
    if (number === 2 && comm.rank === 0) {
      if (how === "killed") process.kill(process.pid, "SIGKILL");
      process.exit(0);
    }
    await comm.barrier();
    if (comm.rank === 0) console.log(`attempt ${number}`);
    return number;
  },
};

let heard = 0;
export const listens = (comm) => comm.signal.addEventListener("abort", () => heard++);
export const countHeard = () => heard;
export async function napsTwice({ signal }) {
  const naps = [sleep(1e6, 0, { signal }), sleep(1e6, 0, { signal })];
  for (const nap of naps) await nap;
}
export const throws = () => Promise.reject(new Error("planted"));

export default (comm, [name, ...args]) => scenarios[name](comm, ...args);
