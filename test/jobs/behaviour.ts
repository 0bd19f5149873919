/** Jobs that press on output, scheduling and the edges of the API. They assert as they go. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";

const scenarios: Record<string, (comm: Communicator) => Promise<unknown>> = {
  async manyLines(comm) {
    for (let i = 0; i < 3000; i++) {
      process.stdout.write(`${comm.rank} ${i} `);
      console.log("é".repeat(i % 500 === 0 ? 100_000 : 50));
    }
  },
  async lastWords(comm) {
    console.log(`last words of ${comm.rank}`);
    await comm.barrier();
    if (comm.rank === 2) {
      console.log("about to loop");
      comm.send(0, { to: 0 });
      for (;;);
    }
    if (comm.rank === 1) await comm.recv();
    await comm.recv();
    process.stdout.write("no newline");
    process.exit(0);
  },
  async labelled(comm) {
    console.log("one\n\ntwo");
    console.error(`error of ${comm.rank}`);
  },
  async timersKeepFiring(comm) {
    let ticks = 0;
    const timer = setInterval(() => ticks++, 10);
    // Each loop ends only if timers get their turn.
    for (let done = false; !done; ) {
      const own = ticks >= 5;
      done = (await comm.sendRecv<boolean>(own, { to: 1 - comm.rank })).data && own;
    }
    while (ticks < 10) await comm.send(0, { to: null });
    clearInterval(timer);
  },
  async timersFireDuringABacklog(comm) {
    for (let i = 0; i < 300; i++) await comm.send(i, { to: comm.rank });
    await comm.sendRecv(0, { to: comm.rank, tag: 1 });
    let ticks = 0;
    const timer = setInterval(() => ticks++, 10);
    for (let i = 0; i < 300; i++) {
      await comm.recv();
      for (const end = performance.now() + 1; performance.now() < end; );
    }
    clearInterval(timer);
    assert.ok(ticks > 0);
  },
  async aBusyRankStillBuffers(comm) {
    if (comm.rank === 0) {
      await comm.send(new Uint8Array(2 ** 20), { to: 1, tag: 1 });
      return comm.send("stop", { to: 1 });
    }
    let stopped = false;
    comm.recv({ from: 0, tag: 0 }).then(() => {
      stopped = true;
    });
    while (!stopped) await comm.sendRecv(0, { to: 1, from: 1 });
    return comm.recv({ tag: 1 });
  },
  async idleRanksSleep(comm) {
    await comm.barrier();
    if (comm.rank === 0) await sleep(1000);
    const before = performance.eventLoopUtilization();
    await comm.barrier();
    // A rank that polled would never be idle at all.
    if (comm.rank === 1) assert.ok(performance.eventLoopUtilization(before).idle > 0);
  },
  async everyCall(comm) {
    const { rank, size } = comm;
    const ranks = Array.from({ length: size }, (_, r) => r);
    const tile = comm.alloc(Float64Array, 300_000).fill(rank);
    const total = (size * (size - 1)) / 2;
    assert.ok((await comm.allReduce(tile, "sum")).every((value) => value === total));
    assert.equal(await comm.allReduce(tile, "max", { into: tile }), tile);
    assert.ok(tile.every((value) => value === size - 1));
    comm.free(tile);
    assert.throws(() => comm.free(tile), {
      code: "ERR_INVALID_ARGUMENT",
      message: /^Rank \d+, free: /,
    });

    const image = Uint8Array.from({ length: 2e6 }, (_, i) => i % 251);
    assert.deepEqual(await comm.broadcast(rank === 1 ? image : undefined, { root: 1 }), image);
    assert.equal(await comm.scatter(rank === 0 ? ranks.map(String) : undefined), `${rank}`);
    assert.deepEqual(
      (await comm.gather({ rank })) ?? null,
      rank === 0 ? ranks.map((r) => ({ rank: r })) : null,
    );
    assert.deepEqual(
      await comm.allGather(new Int8Array(rank)),
      ranks.map((r) => new Int8Array(r)),
    );
    assert.deepEqual(
      await comm.allToAll(ranks.map((to) => [rank, to])),
      ranks.map((from) => [from, rank]),
    );
    assert.equal(await comm.scan(`${rank}`, (a, b) => a + b), ranks.slice(0, rank + 1).join(""));
    assert.equal(
      (await comm.reduce(2n, "product", { root: size - 1 })) ?? 0n,
      rank === size - 1 ? 2n ** BigInt(size) : 0n,
    );
    const { start, end } = comm.range(2);
    assert.deepEqual(
      await comm.reduceScatter(Int32Array.of(1, 2), "sum"),
      Int32Array.of(size, 2 * size).slice(start, end),
    );

    const odd = await comm.split({ color: rank % 2 === 1 ? 1 : null });
    assert.equal(await odd?.allReduce(1, "sum"), rank % 2 === 1 ? size >> 1 : undefined);
    await odd?.close();
    const ring = await comm.cartesian({ dims: [0], periods: [true] });
    assert.deepEqual(await ring?.neighborAllGather(rank), [
      (rank + size - 1) % size,
      (rank + 1) % size,
    ]);
    assert.equal((await ring?.sub([false]))?.size, 1);

    let rows = 0;
    for await (const batch of comm.shuffle(ranks, { key: (row) => row })) rows += batch.length;
    assert.equal(await comm.allReduce(rows, "sum"), size * size);
    const heard: number[] = [];
    const news = await comm.broadcaster<number>({ onMessage: (value) => void heard.push(value) });
    await news.publish(rank);
    await news.close();
    assert.deepEqual(
      heard.sort((a, b) => a - b),
      ranks,
    );
    const section = await comm.section({ members: [rank] });
    await section.contribute(rank, rank, "sum");
    if (rank === 0) assert.equal(await section.result(0), total);
    await section.close();
    if (rank === 0) console.log("all calls agree");
  },
  async floatBits(comm) {
    const values = Float64Array.from(
      { length: 50_000 },
      (_, i) => Math.sin(i + comm.rank * 7) * 10 ** (i % 17),
    );
    const sums = await comm.allReduce(values, "sum");
    assert.equal(await comm.allReduce(values[9], "sum"), sums[9]);
    console.log(new BigUint64Array(sums.buffer).reduce((a, b) => a ^ b));
  },
};

export default (comm: Communicator, [name]: string[]) => scenarios[name](comm);
