import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readStart } from "../src/picture-in.js";
import { parseSettings, UserError } from "../src/settings.js";
import { chunk, type Picture, pngOf, scratchFolder } from "./support.js";

const END_MARKER_BYTES = 12;
const folder = scratchFolder();
const path = join(folder, "in.png");
const [width, height] = [11, 9];
const level = (x: number, y: number) => (x + 2 * y + x * y) % 4;
const grey = { width, height, samplesAt: (x: number, y: number) => [85 * level(x, y)] };
const levels = Array.from({ length: width * height }, (_, i) => level(i % width, (i / width) | 0));

function read(bytes: Buffer): number[] {
  writeFileSync(path, bytes);
  return [...readStart(path).brightness];
}

describe("pictures", () => {
  const palette = chunk("PLTE", Buffer.from([255, 170, 85, 0].flatMap((v) => [v, v, v])));
  const kinds: [colorType: number, depths: number[]][] = [
    [0, [2, 4, 8, 16]],
    [2, [8, 16]],
    [3, [2, 4, 8]],
    [4, [8, 16]],
    [6, [8, 16]],
  ];

  it.each(kinds)("reads colour type %i at depths %j, interlaced or not", (colorType, depths) => {
    for (const depth of depths) {
      const full = 2 ** depth - 1;
      const samplesAt = (x: number, y: number) => {
        if (colorType === 3) return [3 - level(x, y)];
        const colours = Array(colorType & 2 ? 3 : 1).fill((level(x, y) * full) / 3);
        return colorType & 4 ? [...colours, full] : colours;
      };
      const extraChunks = colorType === 3 ? [palette] : [];
      for (const interlaced of [false, true]) {
        const png = pngOf({ width, height, colorType, depth, interlaced, extraChunks, samplesAt });
        expect(read(png)).toEqual(levels.map((value) => value * 21845));
      }
    }
  });

  const strip = (samples: number[][], more: Partial<Picture>) =>
    read(pngOf({ width: samples.length, height: 1, samplesAt: (x) => samples[x], ...more }));

  it("keeps all of 1 and of 16 bits", () => {
    expect(strip([[1], [0]], { depth: 1 })).toEqual([65535, 0]);
    expect(strip([[1000], [1001]], { depth: 16 })).toEqual([1000, 1001]);
  });

  it("keeps dark and light drawings on a transparent ground visible", () => {
    const drawnIn = (ink: number) => [255, 0].map((alpha) => [ink, alpha]);
    expect(strip(drawnIn(0), { colorType: 4 })).toEqual([0, 65535]);
    expect(strip(drawnIn(255), { colorType: 4 })).toEqual([65535, 0]);
    const extraChunks = [palette, chunk("tRNS", Buffer.from([255, 0]))];
    expect(strip([[0], [1]], { colorType: 3, extraChunks })).toEqual([65535, 0]);
  });

  it("ignores bytes after the picture", () => {
    expect(read(Buffer.concat([pngOf(grey), Buffer.from("\n")]))).toEqual(read(pngOf(grey)));
  });

  it("refuses a file that is cut short or changed, anywhere before its end marker", () => {
    const png = pngOf(grey);
    for (let at = 0; at < png.length - END_MARKER_BYTES; at++) {
      expect(() => read(png.subarray(0, at))).toThrow(UserError);
      expect(() => read(Buffer.from(png.with(at, png[at] ^ 0x10)))).toThrow(UserError);
    }
  });

  it("reads every pixel of a file whose end marker alone is changed", () => {
    const png = pngOf(grey);
    for (let at = png.length - END_MARKER_BYTES; at < png.length; at++) {
      expect(read(Buffer.from(png.with(at, png[at] ^ 0x10)))).toEqual(read(png));
    }
  });

  it.each([false, true])("refuses sound chunks that lack rows, interlaced: %s", (interlaced) => {
    const png = pngOf({ ...grey, interlaced, spoil: (rows) => rows.subarray(0, -12) });
    expect(() => read(png)).toThrow("the PNG is damaged");
  });
});

it.each([
  [["--step", "3"], "Unknown option '--step'; --help lists the options"],
  [["--steps"], "argument missing"],
  [["--steps=-1"], '--steps must be a whole number from 0 to 2147483647, not "-1"'],
  [["--steps", "-1"], "--steps"],
  [["--size", "0"], "--size must be a whole number from 1 to 16384"],
  [["--every", "1.5"], "--every must be a whole number"],
  [["--tolerance", "fine"], '--tolerance must be a number, 0 or more, not "fine"'],
  [["a.png", "b.png"], "give one picture, not 2"],
  [["a.png", "--size", "9"], "give a picture or --size, not both"],
  [["--out", folder], "it is a folder"],
  [["--out", join(folder, "none", "a.png")], "no such file or directory"],
  [[path, "--out", path], "it is the input"],
])("refuses a wrong command line, %#", (args, message) => {
  writeFileSync(path, pngOf(grey));
  expect(() => parseSettings(args)).toThrow(UserError);
  expect(() => parseSettings(args)).toThrow(message);
  expect(() => parseSettings(args)).not.toThrow("\n");
});
