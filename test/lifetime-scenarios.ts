/** Makes and closes grids with fields, and says what that leaves behind. */
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import type { Communicator } from "@rankwise/runtime";

const MIB = 2 ** 20;
const STATUS = "/proc/self/status";
const SIDE = 256;

function sample() {
  const status = existsSync(STATUS) ? readFileSync(STATUS, "utf8") : "VmSize: 0";
  const addressSpaceMiB = Number(/VmSize:\s*(\d+)/.exec(status)?.[1]) / 1024;
  return { residentMiB: process.memoryUsage.rss() / MIB, addressSpaceMiB };
}

/** Gives ten samples. Nothing frees a field, or asks for a collection. Each tile has half a MiB. */
export async function gridsInALoop(comm: Communicator, _: unknown, count: number) {
  const samples = [];
  const kept: Float64Array[] = [];
  for (let i = 1; i <= count; i++) {
    const grid = await comm.cartesian({ dims: [0, 1], periods: [true, true] });
    assert.ok(grid);
    const field = grid.block(Float64Array, { shape: [SIDE * comm.size, SIDE] });
    field.data.fill(i);
    await field.exchange();
    await grid.close();
    if (i <= 3) kept.push(field.data);
    if (i % (count / 10) === 0) samples.push(sample());
  }
  for (const [i, data] of kept.entries()) assert.ok(data.every((cell) => cell === i + 1));
  return samples;
}
