/** A scratch folder, and a PNG writer that shares nothing with the library that the app reads with. */
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { afterAll } from "vitest";

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "heat-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function chunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  // A gzip file ends in the same CRC, in the other byte order.
  return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
}

export interface Picture {
  width: number;
  height: number;
  samplesAt(x: number, y: number): number[];
  depth?: number;
  colorType?: number;
  interlaced?: boolean;
  extraChunks?: Buffer[];
  /** Changes the rows' bytes before they are compressed. */
  spoil?(rows: Buffer): Buffer;
}

/** The first x and y of each pass, and its steps in x and y. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

export function pngOf(picture: Picture): Buffer {
  const { width, height, depth = 8, colorType = 0, interlaced, extraChunks = [] } = picture;
  const bytes: number[] = [];
  for (const pass of interlaced ? ADAM7 : ["0011"]) {
    const [x0, y0, dx, dy] = [...pass].map(Number);
    for (let y = y0; y < height && x0 < width; y += dy) {
      let bits = "";
      for (let x = x0; x < width; x += dx) {
        for (const sample of picture.samplesAt(x, y))
          bits += sample.toString(2).padStart(depth, "0");
      }
      bytes.push(0, ...(bits.match(/.{1,8}/g) ?? []).map((b) => parseInt(b.padEnd(8, "0"), 2)));
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlaced ? 1 : 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.from(bytes);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", header),
    ...extraChunks,
    chunk("IDAT", deflateSync(picture.spoil?.(rows) ?? rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
