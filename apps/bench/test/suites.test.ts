import { expect, test } from "vitest";
import { lacks } from "../../../test/cluster/support.js";
import { pathOf, rankwise } from "../src/programs.js";
import { sourceAt } from "../src/solvers/conjugate-gradient.js";
import { checkAgreement } from "../src/suites/solvers.js";
import { bench, outcomeOf } from "./command.js";

test("on three uneven strips, both solvers satisfy their equations", () => {
  const side = 11;
  const { stdout, stderr } = outcomeOf(rankwise(["-n", "3"], "test/solved-grids.ts", []));
  expect(stderr).toBe("");
  const [laplace, poisson]: number[][] = JSON.parse(stdout);
  function fivePoint(grid: number[], top: number, i: number, j: number): number {
    const at = (row: number, column: number): number =>
      row < 0 ? top : row === side || column < 0 || column === side ? 0 : grid[row * side + column];
    return 4 * at(i, j) - at(i - 1, j) - at(i + 1, j) - at(i, j - 1) - at(i, j + 1);
  }
  for (let i = 0; i < side; i++) {
    for (let j = 0; j < side; j++) {
      expect(Math.abs(fivePoint(laplace, 1, i, j))).toBeLessThan(4e-4);
      expect(fivePoint(poisson, 0, i, j)).toBeCloseTo(sourceAt(i, j), 5);
    }
  }
});

test("solutions that differ in their steps or their last bit are wrong data", () => {
  const against = (answer: number[]) => () => checkAgreement("cg", [[1, 1, 50, 1], answer]);
  expect(against([9, 9, 50, 1])).not.toThrow();
  expect(against([1, 1, 51, 1])).toThrow("wrong data");
  expect(against([1, 1, 50, 1 + Number.EPSILON])).toThrow("wrong data");
});

test("simulated steps are those of a binomial tree, and are labelled as simulated", () => {
  const { stdout, stderr } = bench("growth", "--quick");
  expect(stderr).toBe("");
  expect(stdout).toContain("### Simulated: steps");
  expect(stdout).toMatch(/\| broadcast, 16 ranks +\| +4 steps/);
  expect(stdout).toMatch(/\| broadcast, 128 ranks +\| +7 steps/);
});

test.skipIf(
  lacks(
    "unshare -n tc qdisc add dev lo root tbf rate 1gbit burst 1mb latency 1ms && command -v mpicc.openmpi",
  ),
)("the C peers take turns with ours, on one host and across two", () => {
  const isolated = ["unshare", "-n", "sh", "-c", 'ip link set lo up; exec "$@"', "-"];
  const args = [
    "stream",
    "busy",
    "node-to-c",
    "solvers",
    "across-hosts",
    "--quick",
    "--cell-ms",
    "1",
  ];
  const { status, stdout, stderr } = outcomeOf({
    argv: [...isolated, process.execPath, pathOf("dist/main.js"), ...args],
    env: { MPIRUN: "mpirun.openmpi" },
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const label of [
    "promised",
    "blocking",
    "all-reduce 8 B",
    "ping-pong 16 MiB",
    "17 × 17, communication",
    "broadcast 1 MiB",
  ]) {
    expect(stdout).toMatch(new RegExp(`\\| ${label} +(\\| +[\\d.,]+ [µm]s ){2}`));
  }
  expect(stdout).toContain("the same bits as on one host");
});

test("a group and piscina give the right answers under every load", () => {
  const { status, stdout, stderr } = bench("groups", "--quick");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/^\| (call|map).*(\| +[\d.,]+ [µm]s ){2}/gm)).toHaveLength(7);
});
