import fc from "fast-check";
import { expect, test } from "vitest";
import { hostRoute, type Route, type RouteShape, route, spanningTree } from "../src/internal.js";
import { expectInvalid, upTo } from "./support.js";

const SHAPES: RouteShape[] = ["linear", "tree", "hypercube", { branching: 3 }, { branching: 40 }];

/** Follows a message down, and counts the hops, and the steps when a rank sends one at a time. */
function walk(ranks: number[], root: number, routeOf: (rank: number) => Route) {
  const reached: number[] = [];
  let deepestFirst = true;
  function visit(rank: number, from: number | null): { hops: number; steps: number } {
    const { parent, children } = routeOf(rank);
    if (parent !== from) throw new Error(`${rank} waits for ${parent} but hears from ${from}`);
    reached.push(rank);
    const below = children.map((child) => visit(child, rank));
    deepestFirst &&= below.every(({ hops }, at) => at === 0 || hops <= below[at - 1].hops);
    return {
      hops: Math.max(0, ...below.map(({ hops }) => hops + 1)),
      steps: Math.max(0, ...below.map(({ steps }, at) => steps + at + 1)),
    };
  }
  const cost = visit(root, null);
  expect(reached.sort()).toEqual(ranks.toSorted());
  return { ...cost, deepestFirst };
}

function leastDepth(size: number, branching: number): number {
  let depth = 0;
  for (let held = 1; held < size; held += branching ** depth) depth++;
  return depth;
}

test.each(SHAPES)("%j reaches 1 to 33 ranks once each, from any root", (shape) => {
  for (let size = 1; size <= 33; size++) {
    for (const root of upTo(size)) {
      const cost = walk(upTo(size), root, (rank) => route(shape, size, root, rank));
      expect(cost.deepestFirst).toBe(true);
      if (shape === "hypercube") expect(cost.steps).toBe(Math.ceil(Math.log2(size)));
      else if (shape === "linear") expect(cost.hops).toBe(size - 1);
      else expect(cost.hops).toBe(leastDepth(size, shape === "tree" ? 2 : shape.branching));
    }
  }
});

test("ranks are not cut to 32 signed bits", () => {
  const size = 2 ** 31;
  expect(route("hypercube", size, 0, size - 1)).toEqual({ parent: 2 ** 30 - 1, children: [] });
  expect(route("linear", size, 1, size - 1)).toEqual({ parent: size - 2, children: [0] });
});

test("a spanning tree joins just the root and the given ranks, in whatever order they come", () => {
  const rank = fc.nat(60);
  const property = fc.property(
    fc.array(rank, { maxLength: 40, size: "max" }),
    rank,
    fc.integer({ min: 1, max: 5 }),
    (ranks, root, branching) => {
      const tree = spanningTree(ranks, root, branching);
      const joined = [...new Set([root, ...ranks])];
      expect(tree.size).toBe(joined.length);
      expect(walk(joined, root, (at) => tree.get(at) as Route)).toMatchObject({
        hops: leastDepth(joined.length, branching),
        deepestFirst: true,
      });
      expect(spanningTree(joined.toReversed(), root, branching)).toEqual(tree);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a host route enters every other host once", () => {
  const shape = fc.constantFrom(...SHAPES);
  const property = fc.property(
    fc.array(fc.constantFrom(0, 3, 4, 9, 70), { minLength: 1, maxLength: 24, size: "max" }),
    fc.nat(),
    fc.record({ across: shape, within: shape }),
    (hosts, pick, shapes) => {
      const root = pick % hosts.length;
      const routes = hosts.map((_, rank) => hostRoute(shapes, hosts, root, rank));
      walk(upTo(hosts.length), root, (rank) => routes[rank]);
      const entered = hosts.filter((host, rank) => hosts[routes[rank].parent ?? rank] !== host);
      expect(entered.sort()).toEqual([...new Set(hosts)].filter((h) => h !== hosts[root]).sort());
    },
  );
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("a host route uses each shape at its own level, and serves other hosts first", () => {
  const hosts = [0, 0, 0, 1, 1, 1, 2];
  const shapes = { across: "linear", within: "tree" } as const;
  const children = hosts.map((_, rank) => hostRoute(shapes, hosts, 0, rank).children);
  expect(children).toEqual([[3, 1, 2], [], [], [6, 4, 5], [], [], []]);
});

test("bad routes are refused", () => {
  expectInvalid(() => route("ring" as any, 4, 0, 0), "'ring'");
  expectInvalid(() => route("tree", 4, 4, 0), "root");
  expectInvalid(() => route("tree", 4, 0, -1), "rank");
  expectInvalid(() => spanningTree([1], 0, 0), "branching");
});
