// Mistakes, order and cancelling, on two ranks. Each case leaves no message behind.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { joinMpi, RankwiseError } from "@rankwise/mpi";

const world = joinMpi();
const { rank, sync } = world;
const peer = 1 - rank;
const type = Float64Array;
const doubles = (...values) => Float64Array.from(values);
const fault = (code, message = /./) => ({ name: "RankwiseError", code, message, rank });
const invalid = (message) => fault("ERR_INVALID_ARGUMENT", message);

const cases = {
  "refuses what MPI cannot carry"() {
    const to = peer;
    assert.throws(() => sync.send([1], { to }), invalid(/Float64Array.from\(list\)/));
    assert.throws(() => sync.send("hi", { to }), invalid(/Buffer.from/));
    assert.throws(() => sync.send(1n, { to }), invalid(/BigInt64Array/));
    assert.throws(() => sync.send(new DataView(new ArrayBuffer(1)), { to }), invalid(/typed/));
    assert.throws(() => sync.send(1, { to: -1 }), invalid(/to must be an integer from 0 to 1/));
    assert.throws(() => sync.send(1, { to, tag: 2 ** 31 }), invalid(/tag must/));
    assert.throws(() => sync.send(1, { dest: to }), invalid(/it is called "to"/));
    assert.throws(() => sync.send(1, { to, timeout: 5 }), invalid(/cannot cancel/));
    assert.throws(() => sync.recv(), invalid(/pass an array as into, or a type/));
    assert.throws(() => sync.recv(doubles(1)), invalid(/must be an object/));
    assert.throws(() => sync.recv({ type: "double" }), invalid(/type must be a class/));
    assert.throws(() => sync.recv({ type, signal: new AbortController().signal }), invalid());
    assert.throws(() => sync.barrier({ timeout: 5 }), invalid(/cannot cancel/));
    assert.throws(() => sync.allReduce(1, (a) => a), invalid(/op must be one of "sum"/));
    assert.throws(() => sync.allReduce(1, "xor"), invalid(/needs an array of integers/));
    assert.throws(() => sync.broadcast(undefined, { root: peer }), invalid(/as into/));
    assert.throws(() => sync.allToAll([doubles(1), doubles()]), invalid(/pass counts/));
    assert.throws(() => sync.allGather(doubles(1), { counts: [2, 2] }), invalid(/counts\[/));
    assert.throws(() => sync.reduceScatter(doubles(1), "sum", { counts: [1, 1] }), invalid(/add/));
    assert.throws(() => sync.cartesian({ dims: [3] }), invalid(/need 3 ranks/));
    assert.throws(() => sync.allGather(1, { into: doubles(0) }), fault("ERR_TRUNCATED"));
    assert.throws(
      () => sync.allReduce(1, "sum", { into: new Int8Array(8) }),
      fault("ERR_MISMATCH"),
    );
  },

  async "drops a message that does not fit, and writes nothing past into"() {
    for (const length of [5, 200_000]) {
      for (const form of ["blocking", "promised", "pending in a collective"]) {
        if (rank === 0) {
          if (form.startsWith("pending")) sync.barrier();
          sync.send(new Float64Array(length).fill(1), { to: 1 });
          continue;
        }
        const memory = new Float64Array(length);
        const into = memory.subarray(0, 4);
        const receipt = (async () => (form === "blocking" ? sync : world).recv({ into }))();
        if (form.startsWith("pending")) sync.barrier();
        await assert.rejects(receipt, fault("ERR_TRUNCATED"));
        assert.ok(!memory.includes(1, into.length), form);
      }
    }
  },

  "keeps to a short array that is used again and again"() {
    const memory = new Float64Array(200_000);
    const into = memory.subarray(0, 4);
    for (const bytes of [32, 32, 32, 32, 32, 16, 0, 12, 40, 48, 56, 1_600_000, 32]) {
      const message = new Uint8Array(bytes).fill(1);
      const receive = () => sync.recv({ into });
      into.fill(0);
      if (rank === 0) sync.send(message, { to: 1, tag: 4 });
      else if (bytes > 32) assert.throws(receive, fault("ERR_TRUNCATED", /rank 0 with tag 4/));
      else if (bytes === 12) assert.throws(receive, fault("ERR_MISMATCH", /has 12 bytes/));
      else assert.deepEqual(receive(), { data: new type(message.buffer), source: 0, tag: 4 });
    }
    assert.ok(memory.subarray(4).every((value) => value === 0));
  },

  "tells apart many short arrays that keep coming back"() {
    const memory = new Int32Array(300);
    for (let at = 0; at < memory.length; at++) {
      const into = memory.subarray(at, at + 1);
      for (let use = 0; use < 6; use++) {
        if (rank === 0) sync.send(Int32Array.of(at + use), { to: 1 });
        else sync.recv({ into });
      }
    }
    if (rank === 1)
      assert.deepEqual(
        memory,
        Int32Array.from(memory.keys(), (at) => at + 5),
      );
  },

  async "notices bytes that are not of the type"() {
    for (const calls of [sync, world]) {
      const sent = world.send(Buffer.from("abc"), { to: peer });
      await assert.rejects(async () => calls.recv({ type }), fault("ERR_MISMATCH", /has 3 bytes/));
      await sent;
    }
  },

  "gives an error of MPI in its own words"() {
    // The communicator is unusable afterwards.
    const copy = sync.dup();
    if (rank === 0) copy.sync.broadcast(doubles(1, 2));
    else {
      const call = () => copy.sync.broadcast(undefined, { into: doubles(0) });
      assert.throws(
        call,
        (error) => error instanceof RankwiseError && /MPI_Bcast failed: ./.test(error.message),
      );
    }
  },

  async "matches receives in the order in which they were made"() {
    const first = world.recv({ tag: 1, type });
    const second = world.recv({ from: peer, into: new Float64Array(1) });
    const third = world.recv({ type });
    sync.barrier();
    for (const [value, tag] of [
      [10, 2],
      [11, 1],
      [12, 1],
      [13, 1],
    ])
      sync.send(value, { to: peer, tag });
    const last = sync.recv({ type });
    const values = [await first, await second, await third, last].map(({ data }) => data[0]);
    assert.deepEqual(values, [11, 10, 12, 13]);
  },

  async "serves a pending receive while it blocks in a long send"() {
    const arrival = world.recv({ type });
    sync.send(new Float64Array(200_000).fill(rank), { to: peer });
    assert.deepEqual((await arrival).data, new Float64Array(200_000).fill(peer));
  },

  async "cancels receives and probes, and loses no message"() {
    assert.equal(world.tryProbe(), null);
    assert.throws(() => sync.recv({ type, timeout: 2 }), fault("ERR_TIMEOUT"));
    assert.throws(() => sync.probe({ timeout: 0 }), fault("ERR_TIMEOUT"));
    await assert.rejects(world.probe({ timeout: 2 }), fault("ERR_TIMEOUT"));
    await assert.rejects(world.recv({ type, signal: AbortSignal.abort() }), fault("ERR_ABORTED"));
    const controller = new AbortController();
    const posted = world.recv({ into: doubles(0), signal: controller.signal });
    sync.barrier();
    controller.abort("enough");
    await assert.rejects(posted, { ...fault("ERR_ABORTED"), cause: "enough" });
    sync.barrier();
    sync.send(7, { to: peer, tag: 3 });
    while (world.tryProbe({ tag: 3 }) === null);
    assert.deepEqual(await world.recv({ type, timeout: 0 }), {
      data: doubles(7),
      source: peer,
      tag: 3,
    });
  },

  async "leaves the event loop free"() {
    const arrival = world.recv({ type });
    await sleep(20);
    await world.send(rank, { to: peer });
    assert.deepEqual((await arrival).data, doubles(peer));
  },

  async "takes numbers, Buffers, empty arrays, null and itself"() {
    assert.equal(sync.broadcast(rank + 5, { root: 1 }), 6);
    assert.deepEqual(sync.allGather(rank / 2), [0, 0.5]);
    assert.deepEqual(sync.allGather(rank / 2, { into: doubles(9, 9) }), doubles(0, 0.5));
    assert.deepEqual(sync.allToAll([rank, rank + 10]), [rank * 10, rank * 10 + 1]);
    assert.equal(sync.scan(3, "sum", { exclusive: true }), rank ? 3 : undefined);
    const both = { to: peer, from: peer };
    assert.deepEqual(
      sync.sendRecv(Buffer.from("é"), { ...both, type: Buffer }).data,
      Buffer.from("é"),
    );
    assert.deepEqual(sync.sendRecv(doubles(), { ...both, type }).data, doubles());
    assert.deepEqual(sync.allReduce(doubles(), "sum"), doubles());
    assert.deepEqual(sync.allGather(new Int8Array(rank), { counts: [0, 1] }), [
      new Int8Array(0),
      new Int8Array(1),
    ]);
    assert.deepEqual(sync.sendRecv(4, { to: rank, from: rank, type }).data, doubles(4));
    await world.send(1, { to: null });
    assert.deepEqual(await world.recv({ from: null, type }), {
      data: undefined,
      source: null,
      tag: null,
    });
    assert.equal(sync.cartesian({ dims: [1] }) === null, rank === 1);
  },

  "lets into overlap the value"() {
    const array = doubles(rank + 1, rank + 3, 0);
    sync.allReduce(array.subarray(0, 2), "sum", { into: array.subarray(1) });
    assert.deepEqual(array, doubles(rank + 1, 3, 7));
    sync.allGather(array.subarray(0, 1), { into: array });
    assert.deepEqual(array, doubles(1, 2, 7));
    assert.deepEqual(
      sync.reduce(array, "sum", { root: 1, into: array }),
      rank ? doubles(2, 4, 14) : undefined,
    );
    const long = new Float64Array(200_000).fill(rank);
    sync.sendRecv(long, { to: peer, from: peer, into: long });
    assert.ok(long.every((value) => value === peer));
  },

  async "refuses calls after close"() {
    assert.equal(joinMpi(), world);
    const copy = sync.dup();
    const waiting = copy.recv({ type });
    copy.close();
    copy.close();
    await assert.rejects(waiting, fault("ERR_CLOSED", /the communicator/));
    assert.throws(() => copy.sync.barrier(), fault("ERR_CLOSED"));
  },
};

for (const [name, run] of Object.entries(cases)) {
  await run();
  sync.barrier();
  if (rank === 0) console.log(`passed: ${name}`);
}

const other = sync.dup();
const waiting = world.recv({ into: doubles(0) });
sync.barrier();
world.close();
await assert.rejects(waiting, fault("ERR_CLOSED", /the world/));
await sleep(1);
assert.throws(() => other.sync.barrier(), fault("ERR_CLOSED"));
assert.throws(joinMpi, { code: "ERR_CLOSED" });
other.close();
world.close();
console.log(`rank ${rank} passed ${Object.keys(cases).length} cases`);
