/**
 * Routes for one-to-all traffic. Each shape is a tree over positions 0..size-1 with its root at 0;
 * ranks take positions by counting on from the root.
 */
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import { MAX_RANKS } from "./checks.js";

/** One rank's place in a tree. */
export interface Route {
  /** Null at the root. */
  readonly parent: number | null;
  /** In the order to serve them: the deepest subtree first. */
  readonly children: readonly number[];
}

/** `"tree"` is short for `{ branching: 2 }`. */
export type RouteShape = "linear" | "tree" | "hypercube" | { readonly branching: number };

/** A heap: levels fill from the left, so earlier children are never shallower. */
function treePlace(size: number, position: number, branching: number): Route {
  const first = position * branching + 1;
  const length = Math.max(0, Math.min(branching, size - first));
  return {
    parent: position === 0 ? null : Math.floor((position - 1) / branching),
    children: Array.from({ length }, (_, index) => first + index),
  };
}

/**
 * A binomial tree: in step k, each position below 2^k serves the one 2^k above it. Unlike halving
 * from the top bit, this keeps the deepest child first when `size` is no power of two.
 */
function hypercubePlace(size: number, position: number): Route {
  const firstStep = 2 ** (32 - Math.clz32(position));
  const children: number[] = [];
  for (let step = firstStep; position + step < size; step *= 2) children.push(position + step);
  return { parent: position === 0 ? null : position - firstStep / 2, children };
}

function place(shape: RouteShape, size: number, position: number): Route {
  if (shape === "hypercube") return hypercubePlace(size, position);
  if (shape === "linear") return treePlace(size, position, 1);
  if (shape === "tree") return treePlace(size, position, 2);
  if (typeof shape !== "object" || shape === null) {
    throw invalidArgument(`topology must be "linear", "tree" or "hypercube", not ${show(shape)}`);
  }
  return treePlace(size, position, checkInteger("branching", shape.branching, 1, MAX_RANKS));
}

function relabel({ parent, children }: Route, rankAt: (position: number) => number): Route {
  return { parent: parent === null ? null : rankAt(parent), children: children.map(rankAt) };
}

function checkEnds(size: number, root: number, rank: number): void {
  checkInteger("size", size, 1, MAX_RANKS);
  checkInteger("root", root, 0, size - 1);
  checkInteger("rank", rank, 0, size - 1);
}

/** The place of `rank` on a route from `root` to all of ranks 0..size-1. */
export function route(shape: RouteShape, size: number, root: number, rank: number): Route {
  checkEnds(size, root, rank);
  const positions = place(shape, size, (rank - root + size) % size);
  return relabel(positions, (position) => (position + root) % size);
}

function routeAlong(shape: RouteShape, order: readonly number[], position: number): Route {
  return relabel(place(shape, order.length, position), (at) => order[at]);
}

/**
 * A k-ary tree that joins `root` and `ranks`, by rank, with parents listed before their children.
 * The order of `ranks`, repeats, and whether the root is among them make no difference.
 */
export function spanningTree(
  ranks: Iterable<number>,
  root: number,
  branching = 2,
): Map<number, Route> {
  const distinct = new Set([checkInteger("root", root, 0, MAX_RANKS - 1)]);
  for (const rank of ranks) distinct.add(checkInteger("rank", rank, 0, MAX_RANKS - 1));
  const [, ...others] = distinct;
  const order = [root, ...others.sort((a, b) => a - b)];
  return new Map(order.map((rank, at) => [rank, routeAlong({ branching }, order, at)]));
}

/**
 * As `route`, but entering each host once; `hosts[r]` is the host of rank r. One leader a host (its
 * first rank, counting on from the root) joins the `across` route and starts the `within` route.
 * A leader serves other hosts before its own, since those links are the slow ones.
 */
export function hostRoute(
  shapes: { readonly across: RouteShape; readonly within: RouteShape },
  hosts: ArrayLike<number>,
  root: number,
  rank: number,
): Route {
  checkEnds(hosts.length, root, rank);
  const leaderByHost = new Map<number, number>();
  const locals: number[] = [];
  for (let position = 0; position < hosts.length; position++) {
    const other = (position + root) % hosts.length;
    if (!leaderByHost.has(hosts[other])) leaderByHost.set(hosts[other], other);
    if (hosts[other] === hosts[rank]) locals.push(other);
  }
  const leaders = [...leaderByHost.values()];
  // Worked out on every rank, so that all refuse a bad shape alike.
  const across = routeAlong(shapes.across, leaders, leaders.indexOf(locals[0]));
  const within = routeAlong(shapes.within, locals, locals.indexOf(rank));
  if (rank !== locals[0]) return within;
  return { parent: across.parent, children: [...across.children, ...within.children] };
}
