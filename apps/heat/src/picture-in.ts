/** The picture that gives the first temperatures: the user's PNG, or a drawing. */
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { MAX_SIDE, reasonOf, UserError } from "./settings.js";

export const WHITE = 65535;
const SIGNATURE = "\x89PNG\r\n\x1a\n";
/** By colour type. */
const SAMPLES_A_PIXEL = [1, 0, 3, 1, 2, 0, 4];

export interface Start {
  /** Rows, then columns. */
  shape: number[];
  /** From 0 to `WHITE`. */
  brightness: Uint16Array;
}

/** Where the picture ends, and its compressed rows. Viewers ignore what follows, but pngjs refuses it. */
function walkChunks(file: Buffer): { end: number; compressed: Buffer } {
  const parts: Buffer[] = [];
  for (let at = SIGNATURE.length; at + 12 <= file.length; ) {
    const type = file.toString("latin1", at + 4, at + 8);
    const end = at + 12 + file.readUInt32BE(at);
    if (type === "IEND") return { end, compressed: Buffer.concat(parts) };
    if (type === "IDAT") parts.push(file.subarray(at + 8, end - 4));
    at = end;
  }
  throw new Error("the PNG is cut short");
}

function decode(file: Buffer) {
  if (file.toString("latin1", 0, 8) !== SIGNATURE) throw new Error("it is not a PNG file");
  const { end, compressed } = walkChunks(file);
  if (compressed.length === 0) throw new Error("the PNG has no pixels");
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const [depth, colourType] = file.subarray(24, 26);
  if (width * height === 0 || width * height > MAX_SIDE ** 2) {
    throw new Error(`it has ${width}×${height} pixels, and from 1 to ${MAX_SIDE}² can be used`);
  }
  try {
    // Left to itself, pngjs fills missing rows with whatever is in memory.
    const rowBytes = 1 + Math.ceil((width * SAMPLES_A_PIXEL[colourType] * depth) / 8);
    if (inflateSync(compressed).length < height * rowBytes) throw new Error("rows are missing");
    return PNG.sync.read(file.subarray(0, end), { skipRescale: depth === 16 });
  } catch (cause) {
    throw new Error("the PNG is damaged", { cause });
  }
}

function toStart({ width, height, depth, data }: ReturnType<typeof decode>): Start {
  const full = depth === 16 ? 65535 : 255;
  const alpha = (cell: number): number => data[4 * cell + 3] / full;
  const light = (cell: number): number =>
    (0.299 * data[4 * cell] + 0.587 * data[4 * cell + 1] + 0.114 * data[4 * cell + 2]) / full;
  const brightness = new Uint16Array(width * height);
  // A dark drawing is laid on white and a light one on black, so that neither vanishes.
  let lightness = 0;
  for (let cell = 0; cell < brightness.length; cell++)
    lightness += alpha(cell) * (light(cell) - 0.5);
  const backdrop = lightness < 0 ? 1 : 0;
  for (let cell = 0; cell < brightness.length; cell++) {
    brightness[cell] = Math.round(WHITE * (backdrop + alpha(cell) * (light(cell) - backdrop)));
  }
  return { shape: [height, width], brightness };
}

export function readStart(path: string): Start {
  try {
    return toStart(decode(readFileSync(path)));
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${reasonOf(error)}`);
  }
}

/** Three spiral arms of embers, which shrink and cool outwards. */
export function drawStart(size: number): Start {
  const brightness = new Uint16Array(size * size);
  const ember = (x: number, y: number, radius: number, glow: number): void => {
    for (let row = Math.max(0, Math.ceil(y - radius)); row < Math.min(size, y + radius); row++) {
      const reach = Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2));
      const [left, right] = [Math.max(0, x - reach), Math.min(size, x + reach)].map(Math.round);
      if (left < right) brightness.fill(glow * WHITE, row * size + left, row * size + right);
    }
  };
  for (let along = 15; along >= 0; along--) {
    const out = along / 15;
    for (let arm = 0; arm < 3; arm++) {
      const angle = (arm * 2 * Math.PI) / 3 + 4.2 * Math.sqrt(out);
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((v) => size * (0.5 + 0.43 * out * v));
      ember(x, y, size * (0.036 - 0.008 * out), 1 - 0.25 * out);
    }
  }
  return { shape: [size, size], brightness };
}
