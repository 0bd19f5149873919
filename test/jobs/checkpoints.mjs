// Cases of checkpoint and restore. The first argument picks a scenario, and the second is a folder.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const FIXTURE = new URL("../fixtures/checkpoint-v1", import.meta.url);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest();

/** What the fixture holds, by rank. */
const FIXTURE_STATES = [
  {
    step: 42,
    name: "plaque chauffée",
    cells: Float32Array.of(20, 99.5),
    seen: new Map([[1n << 70n, new Date(0)]]),
    bytes: Buffer.from("hi"),
  },
  Float64Array.of(Math.PI, -0, Number.POSITIVE_INFINITY),
  -7n,
];

async function onRoot(comm, action) {
  await comm.barrier();
  if (comm.rank === 0) action();
  await comm.barrier();
}

const fileOf = (directory, age, rank) =>
  join(
    directory,
    fs
      .readdirSync(directory)
      .sort()
      .at(-1 - age),
    `rank-${rank}`,
  );

/** A call that fails on one rank also fails its communicator. */
async function refused(comm, call, code, message) {
  const copy = await comm.dup();
  await assert.rejects(call(copy), (error) => {
    assert.match(error.message, message);
    assert.equal(error.code, code);
    return true;
  });
}

const cases = {
  async values(comm, directory) {
    assert.equal(await comm.restore(directory), undefined);
    assert.equal(fs.existsSync(directory), false);
    const long = Int32Array.from({ length: 600_001 }, (_, i) => i * (comm.rank + 1));
    const shared = comm.alloc(Float64Array, 9).fill(comm.rank);
    const plain = [
      1.5,
      null,
      undefined,
      true,
      "",
      2n ** 63n,
      new Uint8Array(),
      new RangeError("x"),
    ];
    for (const state of [...plain, ...FIXTURE_STATES, long.subarray(3), { long }, shared]) {
      await comm.checkpoint(directory, state);
      assert.deepEqual(await comm.restore(pathToFileURL(directory)), state);
    }
    assert.equal(fs.readdirSync(directory).length, 2);
  },

  async overlapping(comm, directory) {
    const calls = [1, 2, 3].map((number) => comm.checkpoint(directory, number));
    assert.equal(await comm.allReduce(1, "sum"), comm.size);
    await Promise.all(calls);
    assert.equal(await comm.restore(directory), 3);
  },

  async leftovers(comm, directory) {
    await comm.checkpoint(directory, "old");
    const partial = join(directory, "checkpoint-000002-0123456789abcdef.partial");
    await onRoot(comm, () => {
      fs.mkdirSync(partial);
      fs.writeFileSync(join(partial, "rank-0"), "half");
      fs.writeFileSync(join(directory, "notes.txt"), "mine");
    });
    assert.equal(await comm.restore(directory), "old");
    for (const state of ["a", "b", "new"]) await comm.checkpoint(directory, state);
    assert.deepEqual(
      fs.readdirSync(directory).map((name) => name.replace(/-\w{16}$/, "")),
      ["checkpoint-000004", "checkpoint-000005", "notes.txt"],
    );
  },

  async damage(comm, directory) {
    await comm.checkpoint(directory, Uint8Array.of(1, comm.rank));
    await comm.checkpoint(directory, Uint8Array.of(2, comm.rank));
    const last = comm.size - 1;
    const [path, olderPath] = [0, 1].map((age) => fileOf(directory, age, last));
    const sound = fs.readFileSync(path);
    const spoilt = [...sound.keys()].flatMap((at) => [
      sound.subarray(0, at),
      sound.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte)),
    ]);
    spoilt.push(Buffer.concat([sound, sound]), fs.readFileSync(olderPath));
    spoilt.push(Buffer.from(sound).fill("x", 8, 16));
    if (last > 0) spoilt.push(fs.readFileSync(fileOf(directory, 0, 0)));
    let warnings = 0;
    process.removeAllListeners("warning").on("warning", () => warnings++);
    for (const bytes of [...spoilt, undefined]) {
      await onRoot(comm, () => (bytes ? fs.writeFileSync(path, bytes) : fs.rmSync(path)));
      assert.deepEqual(await comm.restore(directory), Uint8Array.of(1, comm.rank));
    }
    await new Promise(setImmediate);
    assert.equal(warnings, comm.rank === 0 ? spoilt.length + 1 : 0);
    await onRoot(comm, () => fs.truncateSync(olderPath, 80));
    const report =
      /every checkpoint in .* is damaged: .* is missing; .* is cut short, with 80 bytes/;
    await refused(comm, (copy) => copy.restore(directory), "ERR_PROTOCOL", report);
  },

  async soundSpare(comm, directory) {
    const spoilNewest = () =>
      onRoot(comm, () => fs.truncateSync(fileOf(directory, 0, comm.size - 1), 9));
    await comm.checkpoint(directory, 1);
    for (const state of [2, 3]) {
      await comm.checkpoint(directory, state);
      await spoilNewest();
      assert.equal(await comm.restore(directory), 1);
    }
    assert.equal(fs.readdirSync(directory).length, 2);
  },

  async danglingLink(comm, directory) {
    await comm.checkpoint(directory, 1);
    const link = join(directory, "checkpoint-000002-0123456789abcdef");
    await onRoot(comm, () => fs.symlinkSync("nowhere", link));
    assert.equal(await comm.restore(directory), 1);
    for (const state of [3, 4, 5]) await comm.checkpoint(directory, state);
    assert.equal(fs.readlinkSync(link), "nowhere");
    assert.equal(fs.readdirSync(directory).length, 3);
  },

  async otherNames(comm, directory) {
    await comm.checkpoint(directory, 1);
    const folder = dirname(fileOf(directory, 0, 0));
    const [latest, backup, stale] = ["latest", "backup", "stale"].map((name) => directory + name);
    await onRoot(comm, () => {
      fs.symlinkSync(folder, latest);
      fs.cpSync(folder, backup, { recursive: true });
      fs.symlinkSync("nowhere", stale);
      fs.writeFileSync(join(directory, "rank-0"), "a log of the user's");
    });
    const bad = (path, message) =>
      refused(comm, (copy) => copy.restore(path), "ERR_INVALID_ARGUMENT", message);
    await bad(latest, /is one checkpoint: name its parent, .*nested$/);
    await bad(backup, new RegExp(`is one checkpoint: copy it to .*${folder.slice(-16)}`));
    await bad(stale, /is a link to nothing/);
    assert.equal(await comm.restore(directory), 1);
  },

  async newerFormat(comm, directory) {
    for (const state of [1, 2]) await comm.checkpoint(directory, state);
    await onRoot(comm, () => {
      const bytes = fs.readFileSync(fileOf(directory, 0, 0));
      bytes.writeUInt32LE(2, 8);
      sha256(bytes.subarray(0, 40)).copy(bytes, 40);
      fs.writeFileSync(fileOf(directory, 0, 0), bytes);
    });
    await refused(
      comm,
      (copy) => copy.restore(directory),
      "ERR_PROTOCOL",
      /newer format version 2/,
    );
  },

  async mistakes(comm, directory) {
    await comm.checkpoint(directory, "kept");
    const isLast = comm.rank === comm.size - 1;
    const bad = (call, message) => refused(comm, call, "ERR_INVALID_ARGUMENT", message);
    await bad((copy) => copy.checkpoint(directory, isLast ? () => {} : 1), /send plain data/);
    await bad((copy) => copy.checkpoint(isLast ? { step: 1 } : directory, 1), /must be/);
    await bad((copy) => copy.restore(directory, { timeOut: 5 }), /timeout/);
    const file = fileOf(directory, 0, 0);
    await bad((copy) => copy.checkpoint(file, 1), /rank-0.* is a file/);
    await bad((copy) => copy.restore(file), /rank-0.* is a file/);
    await bad((copy) => copy.restore(dirname(file)), /is one checkpoint: name its parent/);
    if (comm.size > 1) {
      const odd = (call, message) => refused(comm, call, "ERR_MISMATCH", message);
      await odd((copy) => copy.checkpoint(directory + comm.rank, 1), /same path on every rank/);
      await odd((copy) => (isLast ? copy.restore(directory) : copy.barrier()), /restore\(/);
      const alone = await comm.split({ color: comm.rank });
      await assert.rejects(alone.restore(directory), /by 3 ranks, and cannot be restored on 1/);
    }
    assert.equal(await comm.restore(directory), "kept");
  },

  /** The files of version 1 stay readable, and are still what is written, apart from the id. */
  async fixture(comm, directory) {
    if (comm.size !== 3) return;
    assert.deepEqual(await comm.restore(FIXTURE), FIXTURE_STATES[comm.rank]);
    await comm.checkpoint(directory, FIXTURE_STATES[comm.rank]);
    const path = fileOf(directory, 0, 1);
    const fields = Buffer.concat([
      Buffer.from("RWCHKPT\n"),
      Buffer.from(Uint32Array.of(1, 1, 3, 0, 24, 0).buffer),
      Buffer.from(path.match(/-(\w{16}).rank-1$/)[1], "hex"),
    ]);
    const state = Buffer.from(FIXTURE_STATES[1].buffer);
    assert.deepEqual(
      fs.readFileSync(path),
      Buffer.concat([fields, sha256(fields), state, sha256(state)]),
    );
  },
};

const scenarios = {
  async cases(comm, folder) {
    for (const [name, run] of Object.entries(cases)) await run(comm, join(folder, name, "nested"));
    if (comm.rank === 0) console.log(`${Object.keys(cases).length} cases`);
  },

  /** The folder has room for 1 MiB. */
  async fillsDisk(comm, folder) {
    await comm.checkpoint(folder, "small");
    const state = new Uint8Array(comm.rank === 1 ? 2 ** 21 : 1);
    await refused(comm, (copy) => copy.checkpoint(folder, state), "ERR_LIMIT", /no space left/);
    assert.equal(await comm.restore(folder), "small");
    await comm.checkpoint(folder, new Uint8Array(2 ** 18));
    if (comm.rank === 0) console.log("went on");
  },

  /** Does nothing but write checkpoints, so that any kill falls in one. */
  async counts(comm, folder) {
    const stateAt = (step) => new Float64Array(20_000).fill(step + comm.rank / 8);
    const saved = await comm.restore(folder);
    let step = Math.floor(saved?.[0] ?? 0);
    if (saved) assert.deepEqual(saved, stateAt(step));
    assert.deepEqual(await comm.allGather(step), Array(comm.size).fill(step));
    for (;;) {
      if (comm.rank === 0) console.log(step);
      await comm.checkpoint(folder, stateAt(++step));
    }
  },

  writesFixture: (comm, folder) => comm.checkpoint(folder, FIXTURE_STATES[comm.rank]),
};

export default (comm, [name, folder]) => scenarios[name](comm, folder);
