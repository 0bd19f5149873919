/** Runs the built service on a file of its own, and knows the right answers. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathOf, scratchFolder, start } from "../../../test/cluster/support.js";

export const SEARCH = [process.execPath, pathOf("../../apps/search/dist/main.js"), "--port", "0"];

/** Small whole numbers, so that sums are exact and many distances tie. */
export function drawVectors(count: number, dimensions: number, seed: number): number[][] {
  let state = seed;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return (state % 7) - 3;
  };
  return Array.from({ length: count }, () => Array.from({ length: dimensions }, draw));
}

export function writeNpy(rows: number[][], type: "f4" | "f8" | "i4" = "f4"): string {
  const path = join(scratchFolder(), "vectors.npy");
  const fields = `{'descr': '<${type}', 'fortran_order': False, 'shape': (${rows.length}, ${rows[0].length}), }`;
  const header = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields.padEnd(117)}\n`, "latin1");
  const data = new { f4: Float32Array, f8: Float64Array, i4: Int32Array }[type](rows.flat());
  writeFileSync(path, Buffer.concat([header, Buffer.from(data.buffer)]));
  return path;
}

/** By a stable sort of all distances. */
export function answerTo(rows: number[][], vector: number[], k: number) {
  const all = rows.map((row, id) => ({
    id,
    distance: Math.sqrt(row.reduce((sum, value, axis) => sum + (value - vector[axis]) ** 2, 0)),
  }));
  return { neighbors: all.sort((a, b) => a.distance - b.distance).slice(0, k) };
}

export async function startService(...args: string[]) {
  const running = start([...SEARCH, ...args]);
  const [, url] = await running.printed(/at (\S+)\/search\n/);
  const stats = async () => (await (await fetch(`${url}/stats`)).json()) as Record<string, number>;
  return {
    ...running,
    url,
    stats,
    async post(query: unknown, signal?: AbortSignal) {
      const body = typeof query === "string" ? query : JSON.stringify(query);
      const response = await fetch(`${url}/search`, { method: "POST", body, signal });
      return { status: response.status, body: await response.json() };
    },
    async reaches(counts: Record<string, number>) {
      const differs = (now: Record<string, number>) =>
        Object.entries(counts).some(([name, count]) => now[name] !== count);
      while (differs(await stats())) await sleep(5);
    },
    rankPids(): number[] {
      const processes = execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" });
      const pattern = new RegExp(`^ *${running.child.pid} +(\\d+) .*rank-process`, "gm");
      return [...processes.matchAll(pattern)].map(([, pid]) => Number(pid));
    },
    stop() {
      running.child.kill("SIGTERM");
      return running.ended;
    },
  };
}
