/** Bad arguments and bad files. Each must reach every rank, and leave the communicator sound. */
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Communicator } from "@rankwise/runtime";

const INVALID = "ERR_INVALID_ARGUMENT";
const MISMATCH = "ERR_MISMATCH";
const fails = (call: Promise<unknown>, code: string, message: RegExp) =>
  assert.rejects(call, { code, message });

async function flatArrays(comm: Communicator): Promise<void> {
  const { rank, size } = comm;
  const counts = new Array(size).fill(1);
  const own = new Int32Array(size);
  const odd = rank === size - 1 ? new Int32Array(size + 1) : own;
  await fails(comm.allToAll(odd, { counts }), INVALID, /counts must add up to the array's length/);
  await fails(comm.allToAll(own as never), INVALID, /give counts/);
  await fails(comm.scatter(own, { counts: [...counts, 0] }), INVALID, /counts must list/);
  const short = new Int32Array(size - 1);
  await fails(comm.allToAll(own, { counts, into: short }), "ERR_TRUNCATED", /into only/);
  await fails(comm.allGather(1, { into: short }), "ERR_TRUNCATED", /into has only/);
  const into = new Uint8Array(size).fill(9);
  await fails(
    comm.allGather(rank === size - 1 ? 256 : 1, { into }),
    MISMATCH,
    /is 256.*Uint8Array/,
  );
  await fails(comm.allGather(1n, { into }), MISMATCH, /is 1n/);
  assert.deepEqual(into, new Uint8Array(size).fill(9));
  if (size === 1) return;
  const mixed = rank === 1 ? new Float32Array(size) : own;
  await fails(comm.allToAll(mixed, { counts }), MISMATCH, /same type of array/);
}

async function graphs(comm: Communicator): Promise<void> {
  const { rank, size } = comm;
  const isLast = rank === size - 1;
  await fails(comm.graph({ targets: isLast ? [size] : [] }), INVALID, /targets\[0\] must be/);
  await fails(comm.graph({ sources: [] } as never), INVALID, /targets must be a list/);
  const unexpected = { targets: rank === 0 ? [size - 1] : [], sources: [] };
  await fails(comm.graph(unexpected), MISMATCH, /lists rank 0 as a source 0 times.* target once/);
  const unsent = { targets: [], sources: isLast ? [0, 0] : undefined };
  await fails(comm.graph(unsent), MISMATCH, /as a source 2 times.* target 0 times/);
  await using graph = await comm.graph({ targets: new Set([0]) });
  await fails(graph.neighborAllToAll([1, 2]), INVALID, /one entry a target, which makes 1, not 2/);
}

async function fields(comm: Communicator, folder: string): Promise<void> {
  const { rank, size } = comm;
  const grid = await comm.cartesian({ dims: [0, 1] });
  const block = (options: object) => grid.block(Int16Array, { shape: [9, 4], ...options });
  const refuses = (options: object, message: RegExp) =>
    assert.throws(() => block(options), { code: INVALID, message });
  refuses({ components: 0 }, /components must be an integer from 1/);
  refuses({ halo: [1] }, /halo must have one entry a dimension/);
  refuses({ halo: [0, 5] }, /shape\[1\] = 4 .* thinner than the halo of 5/);
  refuses({ cuts: [undefined, [0, 2]] }, /cuts\[1\] must list where each of the 1 tiles/);
  refuses({ cuts: [undefined, [1]] }, /cuts\[1\]\[0\] must be 0/);

  const path = join(folder, "faults.npy");
  const field = block({});
  await fails(field.load(join(folder, "none.npy")), INVALID, /cannot read .*none\.npy: ENOENT/);
  await fails(field.load(folder), INVALID, /not a regular file/);
  await fails(field.save(rank === size - 1 ? (7 as never) : path), INVALID, /path must be/);
  const saving = field.save(path);
  await fails(field.load(path), INVALID, /still using this field's cells/);
  await saving;
  await comm.barrier();
  const textual = join(folder, "crlf.npy");
  const withCrlf = fs.readFileSync(path, "latin1").replace("\n", "\r\n");
  await comm.writeOrdered(textual, rank === 0 ? Buffer.from(withCrlf, "latin1") : "");
  await fails(field.load(textual), INVALID, /header is damaged: it is longer than it says/);
  if (size === 1) return;
  refuses({ cuts: [[0, 5, 4], undefined] }, /cuts\[0\]\[2\] must be an integer from 5 to 9/);
  refuses({ cuts: [[0, 5, 5], undefined] }, /cuts\[0\] leaves a tile 0 thick/);
  const other = block({ cuts: [[0, rank === 1 ? 2 : 3, 6], undefined] });
  await fails(other.save(path), MISMATCH, /block\.save.*components or cuts/);
  await grid.close().catch(() => {});
}

async function files(comm: Communicator, parent: string): Promise<void> {
  const { rank, size } = comm;
  const isLast = rank === size - 1;
  const folder = join(parent, `faults-${size}`);
  const [path, link] = [join(folder, "kept.txt"), join(folder, "link.txt")];
  if (rank === 0) {
    fs.mkdirSync(folder);
    fs.writeFileSync(path, "old");
    fs.chmodSync(path, 0o640);
    fs.symlinkSync("kept.txt", link);
  }
  function* breaking(): Generator<string> {
    yield "x".repeat(3_000_000);
    if (isLast) throw new RangeError("no more rows");
  }
  await assert.rejects(comm.writeOrdered(path, breaking()), { message: "no more rows" });
  await fails(comm.writeOrdered(path, isLast ? [1 as never] : ""), INVALID, /must yield strings/);
  await fails(comm.writeOrdered(path, isLast ? (null as never) : ""), INVALID, /data must be/);
  await fails(
    comm.writeOrdered(path, "", isLast ? ({ flag: "a" } as never) : {}),
    INVALID,
    /append/,
  );
  await fails(comm.writeOrdered(join(folder, "no/such"), ""), INVALID, /write .*no\/such: ENOENT/);
  const twice = join(parent, "twice");
  await Promise.all([comm.writeOrdered(twice, ["old"]), comm.writeOrdered(twice, "new")]);
  assert.equal(fs.readFileSync(twice, "utf8"), "new".repeat(size));
  await fails(comm.writeOrdered(folder, ""), INVALID, /it is a folder/);
  if (size > 1) await fails(comm.writeOrdered(path + rank, ""), MISMATCH, /pass the same path/);

  const doomed = await comm.dup();
  const controller = new AbortController();
  async function* stalling(): AsyncGenerator<string> {
    yield "new";
    if (isLast) await new Promise(() => controller.abort());
  }
  const { signal } = controller;
  await fails(doomed.writeOrdered(path, stalling(), { signal }), "ERR_ABORTED", /writeOrdered/);
  await comm.barrier();
  assert.deepEqual(fs.readdirSync(folder), ["kept.txt", "link.txt"]);
  assert.equal(fs.readFileSync(path, "utf8"), "old");
  await comm.barrier();

  // The rows may themselves come from a collective call on the same communicator.
  async function* shuffled(): AsyncGenerator<string> {
    for await (const batch of comm.shuffle(["a", "b", "c"], { key: (row) => row })) yield* batch;
  }
  await comm.writeOrdered(pathToFileURL(link), shuffled());
  const letters = [...fs.readFileSync(path, "utf8")].sort().join("");
  assert.equal(letters, [..."abc"].map((letter) => letter.repeat(size)).join(""));
  assert.equal(fs.statSync(path).mode & 0o777, 0o640);
}

export const FAULTS = [flatArrays, graphs, fields, files];
