/** Paints temperatures from coldest to hottest, with lines of equal temperature and probes' trails. */
import { PNG } from "pngjs";
import type { Round } from "./probes.js";

const COLOURS = [
  [8, 6, 28],
  [48, 16, 92],
  [122, 28, 114],
  [198, 54, 88],
  [244, 112, 42],
  [252, 188, 54],
  [255, 250, 204],
];
const TRAIL_COLOUR = [150, 240, 255];
const ISOTHERMS = 12;

function paintTemperatures({ width, height, data }: PNG, celsius: Float32Array): void {
  let [coldest, hottest] = [Infinity, -Infinity];
  for (let cell = 0; cell < celsius.length; cell++) {
    coldest = Math.min(coldest, celsius[cell]);
    hottest = Math.max(hottest, celsius[cell]);
  }
  const range = hottest - coldest || 1;
  for (let cell = 0; cell < celsius.length; cell++) {
    const level = (celsius[cell] - coldest) / range;
    const dx = cell % width === width - 1 ? 0 : celsius[cell + 1] - celsius[cell];
    const dy = cell >= (height - 1) * width ? 0 : celsius[cell + width] - celsius[cell];
    const linesAPixel = (Math.sqrt(dx * dx + dy * dy) / range) * ISOTHERMS;
    const pixelsToLine = Math.abs(((level * ISOTHERMS) % 1) - 0.5) / (linesAPixel + 1e-9);
    // Lines fade where they would crowd together.
    const line = 0.3 * Math.max(0, 1 - pixelsToLine) * Math.max(0, 1 - 2 * linesAPixel);
    const along = level * (COLOURS.length - 1);
    const stop = Math.min(Math.floor(along), COLOURS.length - 2);
    for (let c = 0; c < 3; c++) {
      const colour = COLOURS[stop][c] + (along - stop) * (COLOURS[stop + 1][c] - COLOURS[stop][c]);
      data[4 * cell + c] = Math.round(colour + line * (255 - colour));
    }
    data[4 * cell + 3] = 255;
  }
}

function paintDot({ width, height, data }: PNG, x: number, y: number, radius: number, ink: number) {
  const reach = radius + 0.5;
  for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(height, y + reach); row++) {
    for (let col = Math.max(0, Math.ceil(x - reach)); col < Math.min(width, x + reach); col++) {
      const cover = ink * Math.min(1, Math.max(0, reach - Math.hypot(col - x, row - y)));
      for (let c = 0, at = 4 * (row * width + col); c < 3; c++, at++) {
        data[at] = Math.round(data[at] + cover * (TRAIL_COLOUR[c] - data[at]));
      }
    }
  }
}

export function encodePicture(
  [height, width]: number[],
  celsius: Float32Array,
  rounds: Round[],
): Promise<Buffer> {
  const png = new PNG({ width, height, colorType: 2, filterType: 4 });
  paintTemperatures(png, celsius);
  const radius = Math.max(width, height) / 500;
  for (const [index, { readings }] of rounds.entries()) {
    const recency = (index + 1) / rounds.length;
    for (const { x, y } of readings) {
      paintDot(png, x, y, recency === 1 ? 3 * radius : radius, 0.4 + 0.6 * recency);
    }
  }
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    png.on("data", (chunk: Buffer) => chunks.push(chunk));
    png.on("end", () => resolve(Buffer.concat(chunks)));
    png.on("error", reject).pack();
  });
}
