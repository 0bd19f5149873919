/** The record writer and reader, over a wire that moves a random few bytes at a time. */
import { Buffer } from "node:buffer";
import { describe, expect, it } from "vitest";
import {
  MAX_FRAME_BYTES,
  MAX_PIECE_BYTES,
  RecordKind,
  recordBytes,
  writeHeader,
} from "../src/tcp/record-layout.js";
import { IncomingArray, Reading, RecordReader } from "../src/tcp/record-reader.js";
import { RecordWriter } from "../src/tcp/record-writer.js";
import { Span, type Wire } from "../src/tcp/wire.js";
import { noiseOf } from "../src/testing/conformance-player.js";
import { seededRandom } from "../src/testing/random.js";

const bytesOf = ({ array }: Span, at: number, length: number) =>
  Buffer.from(array.buffer, array.byteOffset + at, length);

function sizer(seed: number): (max: number) => number {
  const random = seededRandom(seed);
  return (max) => Math.floor((max + 1) * random() ** 5);
}

function encode(seed: number, maxFrameBytes: number, maxArrayBytes: number) {
  const upTo = sizer(seed);
  const written: Buffer[] = [];
  const accept = (bytes: Buffer, length = Math.min(bytes.length, upTo(300_000))): number => {
    written.push(Buffer.from(bytes.subarray(0, length)));
    return length;
  };
  const wire: Partial<Wire> = {
    takesFrame: () => true,
    write: (from, at, length) => accept(bytesOf(from, at, length)),
    writePair: (head, headAt, body, at, length) =>
      accept(
        Buffer.concat([bytesOf(head, headAt, head.byteLength - headAt), bytesOf(body, at, length)]),
      ),
  };
  const writer = new RecordWriter();
  writer.attach(wire as Wire);
  const frames = Array.from({ length: 12 }, (_, i) => Buffer.from(noiseOf(i, upTo(maxFrameBytes))));
  const arrays = frames.map((_, i) => noiseOf(i + 50, upTo(maxArrayBytes)));
  for (const [i, frame] of frames.entries()) {
    writer.queueArray(i, arrays[i], () => {});
    writer.advance();
    while (!writer.isClear()) writer.finishRecord();
    const record = new Uint8Array(recordBytes(frame.length));
    writeHeader(new DataView(record.buffer), 0, RecordKind.Frame, frame.length);
    record.set(frame, 8);
    writer.writeRecord(new Span(record), record.length);
  }
  while (writer.hasBacklog()) writer.advance();
  expect(writer.sent.length).toBe(arrays.length);
  return { frames, arrays, stream: Buffer.concat(written) };
}

function decode(seed: number, stream: Buffer, arrayLengths: number[]) {
  const upTo = sizer(seed);
  let next = 0;
  const read: Wire["read"] = (into, at, length) => {
    if (length <= 0 || at + length > into.byteLength) throw new Error("a read out of bounds");
    if (next === stream.length) return -1;
    const moved = stream.copy(bytesOf(into, at, Math.min(length, upTo(400_000))), 0, next);
    next += moved;
    return moved;
  };
  const filled: number[] = [];
  const arrays = arrayLengths.map((length) => Buffer.alloc(length));
  const expected = new Map(
    arrays.map((into, i) => [i, new IncomingArray(into, () => filled.push(i))]),
  );
  const reader = new RecordReader(0, { read }, expected);
  const frames: Buffer[] = [];
  let result: number = Reading.Idle;
  for (let rounds = 0; result <= Reading.Stopped; rounds++) {
    if (rounds > 100_000) throw new Error("the reader is stuck");
    result = reader.advance({
      onFrame(_, region, at, length) {
        if (at % 8 !== 0 || length > MAX_FRAME_BYTES) throw new Error("a frame out of place");
        return frames.push(Buffer.from(region.bytes.subarray(at, at + length))) % 3 > 0;
      },
      onPeerLost() {},
    });
  }
  return { result, frames, arrays, filled };
}

const same = (a: Uint8Array[], b: Uint8Array[]) =>
  a.length === b.length && a.every((bytes, i) => Buffer.compare(bytes, b[i]) === 0);

describe("records", () => {
  it("survive being cut anywhere", () => {
    for (let seed = 1; seed <= 150; seed++) {
      const sent =
        seed % 15 ? encode(seed, 40, 40) : encode(seed, MAX_FRAME_BYTES, 2 * MAX_PIECE_BYTES);
      const got = decode(
        seed,
        sent.stream,
        sent.arrays.map(({ length }) => length),
      );
      expect(same(got.frames, sent.frames) && same(got.arrays, sent.arrays), `seed ${seed}`).toBe(
        true,
      );
      expect(got.filled).toEqual([...sent.arrays.keys()]);
      expect(got.result).toBe(Reading.Ended);
    }
  });

  it("that are damaged end the reading, within bounds", () => {
    let noticed = 0;
    for (let seed = 1; seed <= 1500; seed++) {
      const { stream, arrays } = encode(seed, 40, 40);
      const random = seededRandom(seed);
      for (let i = 0; i < 3; i++) stream[Math.floor(random() * stream.length)] = random() * 256;
      const { result, filled } = decode(
        seed,
        stream,
        arrays.map(({ length }) => length),
      );
      expect([Reading.Ended, Reading.Damaged], `seed ${seed}`).toContain(result);
      expect(new Set(filled).size).toBe(filled.length);
      if (result === Reading.Damaged) noticed++;
    }
    // More than half of these streams is header, and damage to a payload cannot be seen.
    expect(noticed).toBeGreaterThan(1000);
  });
});
