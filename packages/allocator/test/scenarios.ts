import assert from "node:assert/strict";
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { holdsOnly, MiB, residentMiB, runScenario, thrownBy } from "../../system/test/scenario.js";
import { ArenaAllocator, type ArenaHandle, shareBetweenThreads } from "../src/index.js";
import { shareBetweenProcesses, wasmArenaOf } from "../src/internal.js";

const RANKS = 4;
const ROUNDS = 300;
const SLOT_WORDS = 4;

const startThread = (scenario: string, data: unknown) =>
  new Worker(new URL(import.meta.url), { argv: [scenario], workerData: data });
const inProcesses = (rank: number, pidOf: (rank: number) => number | undefined) =>
  new ArenaAllocator({ rank, sharing: shareBetweenProcesses("job", rank, pidOf) });

function barrier(counter: Int32Array, generation: number): void {
  let arrived = Atomics.add(counter, 0, 1) + 1;
  Atomics.notify(counter, 0);
  for (; arrived < generation * RANKS; arrived = Atomics.load(counter, 0))
    Atomics.wait(counter, 0, arrived);
}

const checksum = (bytes: Uint8Array) =>
  bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);

function pagesOf(allocator: ArenaAllocator) {
  allocator.alloc(Uint8Array, 1);
  const start = residentMiB();
  const untouched = allocator.alloc(Float64Array, 100 * MiB);
  const afterAlloc = residentMiB() - start;
  const touched = allocator.allocate(96 * MiB).fill(1);
  const guard = allocator.allocate(64).fill(2);
  const afterTouch = residentMiB() - start;
  allocator.free(touched);
  const afterFree = residentMiB() - start;
  const again = allocator.alloc(Uint8Array, 96 * MiB);
  const afterReuse = residentMiB() - start;
  assert.equal(again.byteOffset, touched.byteOffset);
  assert(holdsOnly(again, 0) && holdsOnly(guard, 2) && untouched.at(-1) === 0);
  return { afterAlloc, afterTouch, afterFree, afterReuse };
}

await runScenario({
  privatePages: () => pagesOf(new ArenaAllocator()),
  mappedPages: () => pagesOf(inProcesses(0, () => undefined)),

  /** The main thread is blocked until every rank has finished, so it cannot be helping. */
  async race() {
    const shared = new SharedArrayBuffer(8 + RANKS * SLOT_WORDS * 4);
    const workers = Array.from({ length: RANKS }, (_, rank) =>
      startThread("racer", { rank, shared }),
    );
    const done = new Int32Array(shared, 4, 1);
    for (let seen = 0; seen < RANKS; seen = Atomics.load(done, 0)) {
      if (Atomics.wait(done, 0, seen, 60_000) === "timed-out") break;
    }
    return (await Promise.all(workers.map((worker) => once(worker, "message")))).flat();
  },

  /** Each round, a rank checks a peer's array while the peer allocates and frees around it. */
  racer() {
    const { rank, shared } = workerData;
    const counter = new Int32Array(shared, 0, 1);
    const slots = new Int32Array(shared, 8);
    const allocator = new ArenaAllocator({ rank, sharing: shareBetweenThreads("race", rank) });
    let seed = rank + 1;
    const random = (below: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % below;
    };
    const others = Array.from({ length: 16 }, () => allocator.allocate(random(3000)));
    let verified = 0;
    barrier(counter, 1);
    for (let round = 0; round < ROUNDS; round++) {
      const step = 1 + (round % (RANKS - 1));
      const mine = allocator.allocate(random(3000));
      for (let i = 0; i < mine.length; i++) mine[i] = random(256);
      const { arena, byteOffset, byteLength } = allocator.share(
        mine,
        (rank + step) % RANKS,
      ) as ArenaHandle;
      slots.set([arena, byteOffset, byteLength, checksum(mine)], rank * SLOT_WORDS);
      barrier(counter, 2 * round + 2);
      const owner = (rank + RANKS - step) % RANKS;
      const slot = slots.subarray(owner * SLOT_WORDS);
      const theirs = allocator.resolve({
        owner,
        arena: slot[0],
        byteOffset: slot[1],
        byteLength: slot[2],
      });
      for (let i = 0; i < 8; i++) {
        const victim = random(others.length);
        allocator.free(others[victim]);
        others[victim] = allocator.alloc(Uint8Array, random(3000)).fill(0xee);
        if (checksum(theirs) === slot[3]) verified++;
      }
      barrier(counter, 2 * round + 3);
      allocator.free(mine);
    }
    parentPort?.postMessage(verified / (8 * ROUNDS));
    const done = new Int32Array(shared, 4, 1);
    Atomics.add(done, 0, 1);
    Atomics.notify(done, 0);
  },

  async deadThread() {
    const allocator = new ArenaAllocator({ sharing: shareBetweenThreads("dead", 0) });
    const worker = startThread("lender", undefined);
    const [handle] = await once(worker, "message");
    await worker.terminate();
    globalThis.gc?.();
    return [...allocator.resolve(handle)];
  },

  lender() {
    const allocator = new ArenaAllocator({ rank: 1, sharing: shareBetweenThreads("dead", 1) });
    parentPort
      ?.on("message", () => {})
      .postMessage(allocator.share(allocator.allocate(3).fill(4), 0));
  },

  /** Adds 1 to each byte behind a handle, and answers with a handle to a copy of the result. */
  echoProcess() {
    const allocator = inProcesses(1, () => process.ppid);
    process.on("message", (handle: ArenaHandle) => {
      const theirs = allocator.resolve(handle);
      theirs.set(theirs.map((byte) => byte + 1));
      const copy = allocator.allocate(theirs.length);
      copy.set(theirs);
      process.send?.(allocator.share(copy, 0));
    });
  },

  unmapped() {
    const allocator = inProcesses(0, () => process.pid);
    const array = allocator.alloc(Uint8Array, 2).fill(6);
    const own = allocator.resolve(allocator.handleOf(array) as ArenaHandle);
    return { shared: allocator.share(array, 1) !== undefined, own: [...own] };
  },

  shortOfAddressSpace() {
    const [owner, peer] = [0, 1].map(
      (rank) => new ArenaAllocator({ rank, sharing: shareBetweenThreads("short", rank) }),
    );
    const arrays = [1, 10 * MiB, 10 * MiB, 100 * MiB + 1].map((length) =>
      owner.alloc(Uint8Array, length),
    );
    const tooLarge = thrownBy(() => owner.allocate(4000 * MiB));
    arrays.push(owner.allocate(5));
    const lastBytes = arrays.map((array, i) =>
      peer.resolve(owner.share(array.fill(i + 1, -1), 1) as ArenaHandle).at(-1),
    );
    const wasm = arrays.some((array) => wasmArenaOf(array.buffer));
    return { lastBytes, wasm, arenas: owner.stats().arenas, tooLarge };
  },
});
