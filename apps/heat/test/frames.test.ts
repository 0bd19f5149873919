/** Decodes every frame of a run on real threads with protobufjs, from the .proto files alone. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { barGates } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import protobuf from "protobufjs";
import { beforeAll, expect, it } from "vitest";
import { bundle } from "../../../test/support/bundle.js";
import { scratchFolder } from "./support.js";

const RANKS = [0, 1, 2, 3];
const [SIDE, STEPS, PROBES] = [512, 100, 60];
const TILE_SIDE = SIDE / 2;
const out = join(scratchFolder(), "heat.png");

const folder = fileURLToPath(new URL("../../../packages/protocol/proto", import.meta.url));
const schema = protobuf.loadSync(readdirSync(folder).map((name) => join(folder, name)));

function decode(name: string, bytes: Uint8Array): any {
  const type = schema.lookupType(name);
  return type.toObject(type.decode(bytes), { longs: Number, defaults: true });
}

async function capture(): Promise<{ from: number; to: number; bytes: Uint8Array }[]> {
  const segment = createSegment(RANKS.length);
  const args = [`--size=${SIDE}`, `--steps=${STEPS}`, `--probes=${PROBES}`, "--every=50"];
  const shared = { segment, name: randomUUID(), args: [...args, "--out", out] };
  const main = bundle(new URL("capture-thread.ts", import.meta.url));
  const workers = RANKS.map(
    (rank) => new Worker(main, { workerData: { ...shared, rank }, stdout: true, stderr: true }),
  );
  try {
    return (await Promise.all(workers.map((worker) => once(worker, "message")))).flat(2);
  } finally {
    barGates(segment);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

let frames: any[];
const having = (part: string) => frames.filter((frame) => frame[part]);

beforeAll(async () => {
  frames = (await capture()).map(({ from, to, bytes }) => {
    const end = 2 + Buffer.from(bytes).readUInt16LE(0);
    const header = bytes.subarray(2, end);
    const payload = bytes.subarray(Math.ceil(end / 8) * 8);
    return { from, to, header, payload, ...decode("Frame", header) };
  });
});

it("has no header byte that the .proto files do not explain", () => {
  expect(frames.length).toBeGreaterThan(STEPS * RANKS.length * 2);
  const Frame = schema.lookupType("Frame");
  const walk = (type: protobuf.Type, bytes: Uint8Array): void => {
    for (const reader = protobuf.Reader.create(bytes); reader.pos < reader.len; ) {
      const tag = reader.uint32();
      const field = type.fieldsById[tag >>> 3]?.resolve();
      if (field?.resolvedType instanceof protobuf.Type) walk(field.resolvedType, reader.bytes());
      else if (field && tag % 8 === (protobuf.types.basic as any)[field.type])
        reader.skipType(tag % 8);
      else expect.unreachable(`tag ${tag} in ${type.name}`);
    }
  };
  for (const { header } of frames) walk(Frame, header);
});

it("sets up a 2×2 grid", () => {
  const { CALL_CARTESIAN } = schema.lookupEnum("Call").values;
  const { payload } = having("envelope").find(
    ({ from, envelope }) => from === 0 && envelope.fingerprint === CALL_CARTESIAN,
  );
  const setups = decode("Agreement", payload).setups.map((bytes: any) =>
    decode("GridSetup", bytes),
  );
  expect(setups).toMatchObject(RANKS.map(() => ({ dims: [2, 2], periods: [false, false] })));
});

it("brings the first picture to every other rank in four chunks", () => {
  const messageBytes = 2 * SIDE * SIDE;
  for (const rank of RANKS.slice(1)) {
    const chunks = having("chunk").filter(({ to }) => to === rank);
    expect(chunks.map(({ chunk }) => chunk)).toMatchObject(
      [0, 1, 2, 3].map((chunkNumber) => ({ root: 0, chunkNumber, messageBytes })),
    );
  }
});

it("streams three snapshots out of each rank's arena, and then FIN", () => {
  for (const rank of RANKS.slice(1)) {
    const [top, left] = [rank >> 1, rank & 1].map((coord) => coord * TILE_SIDE);
    const tile = (step: number, isLast: number) => ({
      to: 0,
      channel: { fin: 0, wordCount: 5, word0: step, word1: isLast, word2: top, word3: left },
      arena: { owner: rank, byteLength: 4 * TILE_SIDE ** 2 },
    });
    expect(having("channel").filter(({ from }) => from === rank)).toMatchObject([
      tile(50, 0),
      tile(100, 0),
      tile(100, 1),
      { to: 0, channel: { fin: 1 } },
    ]);
  }
});

it("carries each round of readings to rank 0 in fragments", () => {
  const rounds = having("fragment").flatMap(({ to, fragment }) => (to === 0 ? fragment.round : []));
  expect(new Set(rounds)).toEqual(new Set(Array(STEPS / 10).keys()));
});

it("migrates probes between tiles", () => {
  const migrations = having("migration").map(({ migration }) => migration);
  expect(migrations.length).toBeGreaterThan(0);
  for (const { member, from, to } of migrations) {
    expect(member).toBeLessThan(PROBES);
    expect(RANKS).toContain(from);
    expect(RANKS.filter((rank) => rank !== from)).toContain(to);
  }
});
