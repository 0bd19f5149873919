import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CELLS, cellFilter, labelOf } from "../src/cells/cell.js";
import { check, EACH_ELEMENT, EACH_LINE, stampOf, write } from "../src/cells/payload.js";
import { rankwise } from "../src/programs.js";
import { bench, outcomeOf } from "./command.js";

test.each([
  ["ping-pong", 8],
  ["broadcast", 127],
  ["all-reduce", 0],
  ["all-to-all", 128 + 64],
  ["stream", 63 * 128],
])("%s fails the job on a corrupted payload", (operation, index) => {
  const job = rankwise(["-n", "2"], "test/corrupted-cells.ts", [operation, index]);
  const { status, stderr } = outcomeOf(job);
  expect(stderr).toContain(`wrong data: element ${index % 128} is -1`);
  expect(status).toBe(1);
});

test("data left from the last iteration, or from another rank, is wrong data", () => {
  const array = new Float64Array(128);
  write(array, EACH_LINE, stampOf(5, 1));
  check(array, EACH_LINE, stampOf(5, 1), 1);
  expect(() => check(array, EACH_LINE, stampOf(6, 1), 1)).toThrow("wrong data");
  expect(() => check(array, EACH_LINE, stampOf(5, 0), 1)).toThrow("wrong data");
});

test("two halves that changed places are wrong data when each element is checked", () => {
  const array = new Float64Array(128);
  write(array, EACH_ELEMENT, 1);
  const swapped = Float64Array.of(...array.subarray(64), ...array.subarray(0, 64));
  check(array, EACH_ELEMENT, 1, 1);
  expect(() => check(swapped, EACH_ELEMENT, 1, 1)).toThrow("element 0 is 65, not 1");
});

test("--only crosses operations with sizes, and refuses what is neither", () => {
  expect(CELLS.filter(cellFilter("broadcast, 8b,1 MiB")).map(labelOf)).toEqual([
    "broadcast 8 B",
    "broadcast 1 MiB",
  ]);
  expect(() => cellFilter("2KiB")).toThrow("none of ping-pong");
});

test("without MPI, our own times still print and are saved, with how to install it", () => {
  const folder = mkdtempSync(join(tmpdir(), "bench-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [json, chart] = [join(folder, "results.json"), join(folder, "chart.svg")];
  const first = bench("threads", "post-message", "--quick", "--only", "8B,64KiB", "--json", json);
  expect(first.stderr).toBe("");
  expect(first.stdout).toMatch(/all-to-all 64 KiB +\| +[\d.,]+ µs \|\n/);
  expect(first.stdout).toContain("no-such-mpirun was not found. Install Open MPI");
  expect(first.stdout).not.toMatch(/met:|MISSED/);
  expect(bench("--from", json, "--chart", chart).stdout).toBe(first.stdout);
  expect(readFileSync(chart, "utf8")).toContain("beside postMessage");
});

test("an unknown suite is refused, with the list of suites", () => {
  const { status, stderr } = bench("thread");
  expect(stderr).toContain('"thread" is none of all, threads');
  expect(status).toBe(1);
});
