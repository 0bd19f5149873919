/** The picture that gives the first temperatures: the user's PNG, or a drawing. */
import { readFileSync } from "node:fs";
import { JsColorType, Transformer } from "@napi-rs/image";
import { MAX_SIDE, reasonOf, UserError } from "./settings.js";

export const WHITE = 65535;

export interface Start {
  /** Rows, then columns. */
  shape: number[];
  /** From 0 to `WHITE`. */
  brightness: Uint16Array;
}

interface Pixels {
  width: number;
  height: number;
  /** For each pixel: grey, or red, green and blue; then alpha, if there is any. */
  samples: Uint8Array | Uint16Array;
}

function decode(file: Buffer): Pixels {
  try {
    const picture = new Transformer(file);
    const { width, height, colorType } = picture.metadataSync();
    const bytes = picture.rawPixelsSync();
    if (colorType > JsColorType.Rgba16) throw new Error("its samples are floats");
    const samples =
      colorType <= JsColorType.Rgba8
        ? bytes
        : new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    return { width, height, samples };
  } catch (error) {
    throw new Error(`the PNG is damaged or too large, or is no PNG (${reasonOf(error)})`);
  }
}

function toStart({ width, height, samples }: Pixels): Start {
  if (width * height > MAX_SIDE ** 2) {
    throw new Error(`it has ${width}×${height} pixels, and at most ${MAX_SIDE}² can be used`);
  }
  const full = 256 ** samples.BYTES_PER_ELEMENT - 1;
  const channels = samples.length / (width * height);
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  const sample = (cell: number, channel: number): number => samples[channels * cell + channel];
  const alpha = (cell: number): number => (channels % 2 ? 1 : sample(cell, channels - 1) / full);
  const light = (cell: number): number =>
    (0.299 * sample(cell, 0) + 0.587 * sample(cell, green) + 0.114 * sample(cell, blue)) / full;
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
