/** Jobs that go wrong, each in its own way. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";

function compute(ms: number) {
  for (const end = Date.now() + ms; Date.now() < end; );
}

/** Rank 1 does the deed while the others wait for it, and say how their wait ended. */
const whileOthersWait = (deed: (comm: Communicator) => unknown) => async (comm: Communicator) => {
  await comm.barrier();
  if (comm.rank === 1) await deed(comm);
  await comm.recv().catch((error) => console.log(`rank ${comm.rank}: ${error.code}`));
};

const scenarios: Record<string, (comm: Communicator) => Promise<unknown>> = {
  throws: whileOthersWait(() => {
    throw new TypeError("the planted fault"); // line of the throw
  }),
  throwsString: whileOthersWait(() => Promise.reject("just words")),
  rejects: whileOthersWait(() => void Promise.reject(new Error("nobody catches this"))),
  throwsInTimer: whileOthersWait(() => setTimeout(() => JSON.parse("{"), 1)),
  exits: whileOthersWait(() => process.exit(0)), // line of the exit
  aborts: whileOthersWait((comm) => comm.abort("the input is empty")),
  async throwsBesideEndlessLoop(comm) {
    await comm.barrier();
    if (comm.rank === 1) throw new Error("the planted fault");
    for (;;);
  },
  async throwsInMidCopy(comm) {
    const data = new Float64Array(2 ** 22);
    if (comm.rank === 1) setTimeout(() => process.exit(3), 100);
    for (;;) await comm.sendRecv(data.slice(), { to: 1 - comm.rank, into: data });
  },

  otherCall: (comm) => (comm.rank === 0 ? comm.barrier() : comm.allReduce(1, "sum")),
  otherOp: (comm) => comm.allReduce(1, comm.rank === 0 ? "sum" : "max"),
  otherType: (comm) =>
    comm.allReduce(comm.rank === 0 ? new Int32Array(2) : new Float32Array(2), "sum"),
  otherLength: (comm) => comm.allReduce(new Float64Array(comm.rank === 0 ? 2 : 200_000), "sum"),
  bothRoots: (comm) => comm.broadcast(comm.rank, { root: comm.rank }),
  neitherRoot: (comm) => comm.broadcast(undefined, { root: 1 - comm.rank }),
  extraBroadcast: async (comm) => comm.rank === 0 && comm.broadcast(1),

  async allReceiveFirst(comm) {
    await comm.recv({ from: (comm.rank + 1) % comm.size }); // line of the receive
  },
  async wrongTag(comm) {
    if (comm.rank === 0) await comm.send("hello", { to: 1, tag: 7 });
    else await comm.recv({ from: 0, tag: 8 });
  },
  earlyReturn: async (comm) => comm.rank === 1 || comm.barrier(),
  async stuckOnSubgroup(comm) {
    const half = await comm.split({ color: comm.rank % 2 });
    if (comm.rank === 3) await half.recv({ from: 0 });
  },
  stuckOnOwnPromise: (comm) => (comm.rank === 0 ? new Promise(() => {}) : comm.barrier()),
  async missingFin(comm) {
    const channel = comm.channel({ edge: 4, sources: [0], targets: [1], onData() {} });
    if (comm.rank === 1) await channel.done;
  },
  async missingShuffle(comm) {
    if (comm.rank === 1) await comm.recv();
    for await (const _ of comm.shuffle([1, 2, 3], { key: (row) => row }));
  },
  async missingContribution(comm) {
    const section = await comm.section({ members: [10 + comm.rank] });
    if (comm.rank === 1) return;
    await section.contribute(10, 1, "sum");
    await section.result(0);
  },
  async slowButSound(comm) {
    const delays = [() => compute(900), () => sleep(900), () => readFile(process.execPath)];
    for (const delay of delays) {
      if (comm.rank === 0) await delay();
      await comm.barrier();
    }
    await comm.recv({ timeout: 900 }).catch((error) => console.log(error.code));
  },
  async stuckBesideTimer(comm) {
    if (comm.rank === 0) setInterval(() => {}, 1000);
    await comm.recv({ from: 1 - comm.rank });
  },
  async lateToCollective(comm) {
    const twin = await comm.dup();
    if (comm.rank !== 2)
      await twin.barrier({ timeout: 1000 }).catch((error) => console.log(error.message));
    await comm.barrier();
  },

  async sendFirst(comm) {
    await comm.send(new Uint8Array(20e6).fill(comm.rank), { to: 1 - comm.rank });
    const { data } = await comm.recv<Uint8Array>();
    console.log(data.length, data.at(-1) === 1 - comm.rank);
  },

  async forgottenAwait(comm) {
    if (comm.rank === 0) comm.recv({ tag: 3 });
    else await comm.send("unread", { to: 0, tag: 4 });
  },
  async unreadElsewhere(comm) {
    const twin = await comm.dup();
    if (comm.rank === 0) await twin.send(1, { to: 1 });
    await assert.rejects(twin.close({ timeout: -1 }), { code: "ERR_INVALID_ARGUMENT" });
    await twin.close();
    if (comm.rank === 1) return;
    const channel = comm.channel({ edge: 6, sources: [0], targets: [1], onData() {} });
    channel.sendFin(1);
    await channel.done;
  },
  async handlerThrowsUnseen(comm) {
    let heard = () => {};
    const hearing = new Promise<void>((resolve) => {
      heard = resolve;
    });
    const onMessage = () => {
      if (comm.rank === 0) return;
      heard();
      throw new TypeError("the planted fault");
    };
    const news = await comm.broadcaster({ onMessage });
    if (comm.rank === 1) return hearing;
    await news.publish(1);
  },
  async unawaitedSend(comm) {
    if (comm.rank === 0) return void comm.send(new Uint8Array(5e6), { to: 1 });
    await sleep(200);
    console.log((await comm.recv<Uint8Array>()).data.length);
  },
  async leftoverWork(comm) {
    if (comm.rank === 0) setTimeout(() => writeFileSync(1, "finished late\n"), 50);
    else setInterval(() => {}, 1000);
  },
  async chatters(comm) {
    const data = new Float64Array(2 ** 18);
    await comm.barrier();
    console.log(`chattering in ${process.pid} as ${comm.rank}`);
    for (let i = 0; ; i++) {
      const part = data.subarray(0, 8 ** (i % 7));
      await comm.allReduce(part, "max", { into: part });
      await comm.broadcast(part, { root: i % comm.size, into: part });
      await comm.sendRecv(part, { to: (comm.rank + 1) % comm.size });
    }
  },
  async spins(comm) {
    await comm.barrier();
    console.log(`spinning in ${process.pid} as ${comm.rank}`);
    for (;;);
  },
};

export default (comm: Communicator, [name]: string[]) => scenarios[name](comm);
