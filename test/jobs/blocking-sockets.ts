/** Blocking calls among three ranks on sockets. Rank 0 prints each stage, and rank 2 dies at the end. */
import { deepStrictEqual, ok, rejects, strictEqual } from "node:assert";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";

/** In doubles: more than the kernel's buffers and a relay's rings hold. */
const LONG = 3 * 2 ** 20;

const ramp = (from: number, length: number) => new Float64Array(length).map((_, i) => from + i);
const isRamp = (array: Float64Array, from: number, length: number) =>
  array.length === length && array.every((value, i) => value === from + i);

/** On rank 0: returns once the array has begun to leave for rank 1, which reads no more of it. */
function beginToSend(comm: Communicator, array: Float64Array | Uint8Array): Promise<unknown> {
  comm.sync.recv({ from: 1, tag: 2 });
  const sending = comm.send(array, { to: 1, tag: 1 });
  comm.sync.sendRecv("requested", { to: 1, from: 1, tag: 2 });
  return sending;
}

/** On rank 1: asks for that array, and then computes until there is a file at `path`. */
function beginToReceive(comm: Communicator, path: string): Promise<{ data: Float64Array }> {
  const receiving = comm.recv<Float64Array>({ from: 0, tag: 1 });
  comm.sync.sendRecv("posted", { to: 0, from: 0, tag: 2 });
  comm.sync.send("cleared", { to: 0, tag: 2 });
  while (!existsSync(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  return receiving;
}

const STAGES: Record<string, (comm: Communicator, folder: string) => unknown> = {
  "first contact"({ sync, rank }) {
    const [to, from] = [(rank + 1) % 3, (rank + 2) % 3];
    strictEqual(sync.sendRecv(`from ${rank}`, { to, from }).data, `from ${from}`);
  },

  "short and long calls"({ sync, rank }) {
    let hasTurned = false;
    queueMicrotask(() => (hasTurned = true));
    for (let i = 0; i < 100; i++) strictEqual(sync.allReduce(rank + i, "sum"), 3 + 3 * i);
    const [to, from] = [(rank + 1) % 3, (rank + 2) % 3];
    const { data } = sync.sendRecv<Float64Array>(ramp(rank, LONG), { to, from });
    ok(isRamp(data, from, LONG));
    const sums = sync.allReduce(ramp(rank, 2 ** 17), "sum");
    ok(sums.every((sum, i) => sum === 3 + 3 * i));
    ok(!hasTurned);
  },

  async "one rank blocks where another awaits"(comm) {
    for (let blocker = 0; blocker < 3; blocker++) {
      const form = comm.rank === blocker ? comm.sync : comm;
      deepStrictEqual(await form.allGather(comm.rank * blocker), [0, blocker, 2 * blocker]);
    }
  },

  async "part of the job"(comm) {
    const part = (await comm.split({ color: comm.rank % 2 })) as Communicator;
    strictEqual(part.sync.allReduce(comm.rank + 1, "sum"), comm.rank === 1 ? 2 : 4);
    await part.close();
  },

  async "a promised send that met a full socket ends while its rank blocks"(comm, folder) {
    const path = join(folder, "full");
    if (comm.rank === 0) {
      const sending = beginToSend(comm, ramp(7, LONG));
      await sleep(20);
      writeFileSync(path, "");
      strictEqual(comm.sync.recv({ from: 1, tag: 3 }).data, true);
      await sending;
    } else if (comm.rank === 1) {
      const { data } = await beginToReceive(comm, path);
      comm.sync.send(isRamp(data, 7, LONG), { to: 0, tag: 3 });
    }
  },

  async "an array that is detached on its way fails both calls"(comm, folder) {
    const path = join(folder, "detached");
    if (comm.rank === 0) {
      const array = new Uint8Array(2 ** 26);
      const sending = beginToSend(comm, array);
      structuredClone(0, { transfer: [array.buffer] });
      writeFileSync(path, "");
      await rejects(sending, { code: "ERR_INVALID_ARGUMENT" });
    } else if (comm.rank === 1) {
      await rejects(beginToReceive(comm, path), { code: "ERR_ABORTED", message: /detached/ });
    }
  },

  "a loop of tryProbe"(comm) {
    if (comm.rank > 0) return comm.sync.send(comm.rank, { to: 0, tag: 10 + comm.rank });
    for (const from of [2, 1]) {
      while (comm.tryProbe({ tag: 10 + from }) === null);
      strictEqual(comm.sync.recv({ tag: 10 + from }).data, from);
    }
  },
};

export default async function (comm: Communicator, [folder, media]: string[]): Promise<void> {
  for (const [name, stage] of Object.entries(STAGES)) {
    await stage(comm, folder);
    comm.sync.barrier();
    if (comm.rank === 0) console.log(name);
  }
  strictEqual(comm.stats().traffic !== undefined, media === "mixed");
  comm.sync.gather("ready", { root: 2 });
  if (comm.rank === 2) process.kill(process.pid, "SIGKILL");
  try {
    comm.sync.recv({ from: 2 });
  } catch (error) {
    if (comm.rank === 0) console.log(`a killed peer gives ${(error as { code: string }).code}`);
    throw error;
  }
}
