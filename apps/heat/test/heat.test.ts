/** Runs the app as users do, through the built command. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { rankwise } from "../../../test/support/command.js";
import { encodePicture } from "../src/picture-out.js";
import { pngOf, scratchFolder } from "./support.js";

const JOB = fileURLToPath(new URL("../src/heat.ts", import.meta.url));
const folder = scratchFolder();

async function heat(ranks: number, ...args: string[]) {
  const cwd = mkdtempSync(join(folder, "run-"));
  const outcome = await rankwise(["run", "-n", String(ranks), JOB, ...args], {}, cwd);
  const files = readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "base64")]);
  return {
    ...outcome,
    stdout: outcome.stdout.replaceAll(cwd, "."),
    files: Object.fromEntries(files),
  };
}

/** A grey picture on disk, and its diffusion worked out cell by cell, with no tiles and no halo. */
function sample(width: number, height: number) {
  const greyAt = (x: number, y: number) => (x * x * 7 + y * 31 + x * y) % 256;
  const path = join(folder, `${width}x${height}.png`);
  writeFileSync(path, pngOf({ width, height, samplesAt: (x, y) => [greyAt(x, y)] }));
  const mapCells = (value: (x: number, y: number) => number) =>
    Float32Array.from({ length: width * height }, (_, i) => value(i % width, (i / width) | 0));
  const history = [mapCells((x, y) => 20 + (80 * greyAt(x, y)) / 255)];
  function after(steps: number): Float32Array {
    while (history.length <= steps) {
      const old = history[history.length - 1];
      const clamp = (index: number, length: number) => Math.min(Math.max(index, 0), length - 1);
      const t = (x: number, y: number) => old[clamp(y, height) * width + clamp(x, width)];
      const around = (x: number, y: number) =>
        t(x, y - 1) + t(x, y + 1) + t(x - 1, y) + t(x + 1, y);
      history.push(mapCells((x, y) => t(x, y) + 0.2 * (around(x, y) - 4 * t(x, y))));
    }
    return history[steps];
  }
  const pictureAfter = async (steps: number) =>
    (await encodePicture([height, width], after(steps), [])).toString("base64");
  return { path, after, pictureAfter };
}

it("saves the temperatures of a serial computation as .npy", async () => {
  const { path, after } = sample(23, 11);
  const { files } = await heat(4, path, "--steps", "15", "--save", "plate.npy");
  const npy = Buffer.from(files["plate.npy"], "base64");
  const start = 10 + npy.readUInt16LE(8);
  expect(npy.toString("latin1", 0, start)).toMatch(/^\x93NUMPY.*'<f4'.*False.*\(11, 23\)/s);
  expect(npy.subarray(start)).toEqual(Buffer.from(after(15).buffer));
});

it("gives the same files and readings on 1, 2, 3, 4 and 7 ranks", async () => {
  const { path, after } = sample(45, 37);
  const args = [path, "--steps", "305", "--every", "95", "--probes", "40"];
  const { stdout, files, stderr } = await heat(1, ...args);
  expect(stderr).toMatch(/^Stepping took [\d.]+ s on 1×1 ranks.\n$/);
  expect(stdout).toMatch(/^45×37 cells, 305 steps;.*Wrote \.\/heat\.png\n$/s);
  expect(Object.keys(files)).toEqual(
    ["-000095", "-000190", "-000285", ""].map((number) => `heat${number}.png`),
  );
  const readings = [...stdout.matchAll(/^ +\d+ +(\d+) +(\d+) +([\d.]+)$/gm)];
  expect(readings).toHaveLength(40);
  for (const [, x, y, celsius] of readings) {
    expect(celsius).toBe(after(305)[Number(y) * 45 + Number(x)].toFixed(3));
  }
  for (const ranks of [2, 3, 4, 7]) {
    expect(await heat(ranks, ...args)).toMatchObject({ status: 0, stdout, files });
  }
});

it("equals a serial computation, and stops at the tolerance where that does", async () => {
  const { path, after, pictureAfter } = sample(23, 30);
  const changeIn = (step: number) =>
    Math.max(...after(step).map((now, i) => Math.abs(now - after(step - 1)[i])));
  let last = 10;
  while (changeIn(last) > 0.02) last += 10;
  const { stdout, files } = await heat(4, path, "--probes=0", "--tolerance=0.02", "--every=7");
  expect(stdout).toContain(`23×30 cells, ${last} steps;`);
  expect(files["heat-000007.png"]).toBe(await pictureAfter(7));
  expect(files["heat.png"]).toBe(await pictureAfter(last));
});

it.each([
  { width: 1, height: 1, used: "1×1" },
  { width: 3, height: 2, used: "3×2" },
])("leaves ranks idle on $width×$height cells", async ({ width, height, used }) => {
  const args = [sample(width, height).path, "--steps=3", "--out=tiny.png"];
  const { stdout, files } = await heat(1, ...args);
  const stderr = expect.stringContaining(`on ${used} ranks`);
  expect(Object.keys(files)).toEqual(["tiny.png"]);
  expect(await heat(7, ...args)).toEqual({ status: 0, stdout, files, stderr });
});

it("prints its options", async () => {
  const stdout = expect.stringMatching(/^Usage: heat/);
  expect(await heat(2, "--help")).toEqual({ status: 0, stdout, stderr: "", files: {} });
});

it("fails in one line", async () => {
  const [missing, cut, blocked] = ["missing", "cut", "blocked"].map((n) =>
    join(folder, `${n}.png`),
  );
  writeFileSync(cut, readFileSync(sample(9, 9).path).subarray(0, 60));
  const snapshot = join(folder, "blocked-000005.png");
  mkdirSync(snapshot);
  for (const [line, ...args] of [
    [`cannot read ${missing}: no such file or directory`, missing],
    [`cannot read ${cut}: the PNG is damaged`, cut],
    ["Unknown option '--fast'; --help lists the options", "--fast"],
    [`cannot write ${snapshot}: `, "--size=20", "--every=5", "--out", blocked],
  ]) {
    const { stderr, ...rest } = await heat(2, ...args);
    expect(stderr.split("\n")).toEqual([expect.stringContaining(line), ""]);
    expect(rest).toEqual({ status: 1, stdout: "", files: {} });
  }
});
