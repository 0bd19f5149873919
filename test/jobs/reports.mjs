/** Jobs and group calls whose reports must be true. They load their own copy of the requests. */
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { startRequest } from "../../packages/grequest/dist/index.js";

const other = (comm) => 1 - comm.rank;
const codeOf = (promise) => promise.catch((error) => error.code);

/** Shuts down this process's IPv4 and IPv6 sockets, as a network that resets them would. */
function cutOwnLinks() {
  const koffi = createRequire(new URL("../../packages/system/", import.meta.url))("koffi");
  const libc = koffi.load("libc.so.6");
  const getsockname = libc.func("int getsockname(int, void *, void *)");
  const shutdown = libc.func("int shutdown(int, int)");
  for (const fd of readdirSync("/proc/self/fd").map(Number)) {
    const address = new Uint16Array(64);
    const isSocket = getsockname(fd, address, Uint32Array.of(128)) === 0;
    if (isSocket && [2, 10].includes(address[0])) shutdown(fd, 2);
  }
}

export const leavesMessage = (comm, length) =>
  comm.rank === 0 ? comm.send(new Uint8Array(length), { to: 1, tag: length }) : undefined;
export const takesMessage = async (comm) => comm.rank === 1 && (await comm.recv()).data.length;
export const isTidy = (comm) => comm.allReduce(1, "sum");
export const leavesReceive = (comm) => void (comm.rank === 1 && comm.recv({ tag: 9 }));
export const leavesRequest = (comm) => void (comm.rank === 1 && startRequest());

export function returnsErrors() {
  const inner = Object.assign(new RangeError("inner"), { code: "E_INNER" });
  return { all: [Object.assign(new AggregateError([inner], "many"), { count: 1 })] };
}

/** Rank 1's function throws, and rank 1 is the last to say so. */
export async function relays(comm, thrown) {
  const op = (a) => {
    if (comm.rank === 1) throw thrown;
    return a;
  };
  await comm.reduce({}, op, { root: 1 }).finally(() => comm.rank === 1 && sleep(100));
  await comm.barrier();
}

export async function relaysRows(comm, thrown) {
  function* rows() {
    yield 1;
    if (comm.rank === 1) throw thrown;
  }
  try {
    for await (const _ of comm.shuffle(rows(), { key: (row) => row }));
  } finally {
    if (comm.rank === 1) await sleep(100);
  }
}

export const refused = (comm) => comm.rank === 1 && comm.send(1, { to: 7 });

export async function deadSignal(comm) {
  // A timer that has been cleared can fire nothing.
  clearTimeout(setTimeout(() => {}, 60_000));
  await sleep(5);
  clearTimeout(setTimeout(() => {}, 60_000));
  await comm.recv({ from: other(comm), signal: new AbortController().signal });
}

/** Each wait outlasts a proof of deadlock, and only a timer that holds nothing open can end it. */
export async function liveSignal(comm) {
  if (comm.rank === 0) {
    await comm.recv({ from: 1 });
    const controller = new AbortController();
    sleep(900, undefined, { ref: false }).then(() => controller.abort());
    return codeOf(comm.recv({ signal: controller.signal }));
  }
  const code = await codeOf(comm.recv({ signal: AbortSignal.timeout(900) }));
  await comm.send(1, { to: 0 });
  return code;
}

export function ownCodeHangs(comm, call) {
  const stuck = () => (comm.rank === 1 ? new Promise(() => {}) : "");
  async function* rows() {
    yield await stuck();
  }
  if (call === "map") return comm.map([0, 1], stuck);
  if (call === "sort") return comm.sort(rows());
  if (call === "shuffle") return comm.shuffle(rows(), { to: () => 1 }).return();
  return comm.writeOrdered(call, rows());
}

const scenarios = {
  async exitCodes(comm) {
    let hasReturned = false;
    process.on("beforeExit", () => console.log(`beforeExit ${hasReturned}`));
    // Rank 0 runs dry while it waits.
    if (comm.rank === 2) await sleep(500);
    await comm.barrier();
    if (comm.rank === 1) setTimeout(() => (process.exitCode = 3), 50);
    if (comm.rank === 2) process.exitCode = 4;
    hasReturned = true;
  },
  failsOnExit(comm, how) {
    if (comm.rank === 0) return;
    process.on("exit", () => {
      if (how === "throw") throw new Error("the last flush failed");
      if (how === "exit") process.exit(4);
      process.exitCode = 4;
    });
  },
  async rejectsAtTheEnd(comm, how) {
    const copy = await comm.dup();
    let onStarted;
    const started = new Promise((resolve) => (onStarted = resolve));
    const feed = await copy.broadcaster({
      async onMessage() {
        onStarted();
        await once(process, "beforeExit");
        throw new Error("could not save");
      },
    });
    if (comm.rank === 0) await feed.publish(1);
    await started;
    if (how === "closed") await copy.close();
  },
  async abortsWithStatus(comm) {
    for (const options of [{ status: 0 }, { status: 256 }, { errorcode: 2 }]) {
      try {
        comm.abort("too soon", options);
      } catch (error) {
        if (error.code !== "ERR_INVALID_ARGUMENT") throw error;
      }
    }
    if (comm.rank === 1) comm.abort("no input", { status: 42 });
    await comm.recv();
  },
  async requestFailsUnseen(comm) {
    const poll = () => {
      throw new TypeError(`the poll of rank ${comm.rank}`);
    };
    const request = startRequest({ poll });
    if (comm.rank === 0) await request.wait().catch(() => {});
  },
  requestStaysOpen: leavesRequest,
  async cutsLink(comm) {
    await comm.barrier();
    if (comm.rank === 1) cutOwnLinks();
    await comm.recv({ from: other(comm) });
  },
};

export default (comm, [name, ...args]) => scenarios[name](comm, ...args);
