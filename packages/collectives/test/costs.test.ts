import { expect, it } from "vitest";
import { allReduce, reduce } from "../src/index.js";
import { checkCosts, measure } from "./costs.js";

const sizes = process.env.RANKWISE_COST_SIZES?.split(",").map(Number) ?? [1, 2, 3, 7, 8, 21];

it.each(sizes)(
  "each algorithm costs what its file says, on %i ranks",
  {
    timeout: 1_800_000,
  },
  async (size) => {
    expect(await checkCosts(size)).toEqual([]);
  },
);

it.each([
  // (2 3) is computed on the first host and (4 5) on another: 3, 5 and (4 5) cross.
  { hosts: [0, 0, 0, 1, 1, 2], up: 3 },
  { hosts: [0, 0, 0, 0, 1, 1, 1, 1], up: 1 },
  // Each pair straddles the hosts, and nothing above the pairs need cross.
  { hosts: [0, 1, 0, 1, 0, 1, 0, 1], up: 4 },
  // Three pairs straddle, and the last has no rank on the host where the first two meet.
  { hosts: [0, 1, 2, 0, 1, 2], up: 4 },
])("reductions on hosts $hosts cross $up times on the way up", async ({ hosts, up }) => {
  const otherHosts = new Set(hosts).size - 1;
  for (const value of [1, new Float64Array(4000)] as number[]) {
    const all = await measure(hosts.length, (context) => allReduce(context, value, "sum"), hosts);
    expect(all.crossings).toBe(up + otherHosts);
    const one = await measure(hosts.length, (context) => reduce(context, value, "sum"), hosts);
    expect(one.crossings).toBe(up);
  }
});

it.each([2, 4])("a long all-reduce loads the links of %i hosts alike, and least", async (count) => {
  const hosts = Array.from({ length: 2 * count }, (_, rank) => rank >> 1);
  const value = new Float64Array(2 ** 19);
  const cost = await measure(hosts.length, (context) => allReduce(context, value, "sum"), hosts);
  expect(cost.bytesOut).toEqual(Array(count).fill((2 * value.byteLength * (count - 1)) / count));
});
