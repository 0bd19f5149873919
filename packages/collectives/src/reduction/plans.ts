/** This rank's partners in each algorithm, worked out once for a communicator. */
import { type ContextCore, NO_ROOT, PerContext } from "@rankwise/messaging/internal";
import { hostRoute, type Route } from "@rankwise/topology/internal";
import type { Placement } from "../selection.js";
import { middleOf } from "./order.js";

/** A rank that holds the value of the sibling of this rank's node. */
export interface Sibling {
  readonly from: number;
  readonly isLeft: boolean;
}

/** One node above this rank, whose children swap values. */
export interface Swap extends Sibling {
  /** The ranks of the sibling that get their value from this one: at most two. */
  readonly to: readonly number[];
}

/** This rank's part when each node is computed on one rank. */
export interface Climb {
  /** From the bottom up. */
  readonly siblings: readonly Sibling[];
  /** Who gets the last value that this rank computes. Undefined at the top. */
  readonly to: number | undefined;
  /** The rank that computes the whole tree's value. */
  readonly top: number;
}

function swapsOf(size: number, rank: number): Swap[] {
  const swaps: Swap[] = [];
  for (let start = 0, end = size; end - start > 1; ) {
    const middle = middleOf(size, start, end);
    const isLeft = rank >= middle;
    const [otherStart, otherEnd] = isLeft ? [start, middle] : [middle, end];
    if (isLeft) start = middle;
    else end = middle;
    const to: number[] = [];
    for (let peer = otherStart + rank - start; peer < otherEnd; peer += end - start) to.push(peer);
    const from = otherStart + ((rank - start) % (otherEnd - otherStart));
    swaps.unshift({ from, isLeft, to });
  }
  return swaps;
}

/** A node, with the hosts on which it takes the fewest crossings to compute. */
interface Node {
  readonly start: number;
  readonly best: readonly number[];
  readonly children?: readonly [Node, Node];
}

/** The first pass of Fitch's small-parsimony algorithm. */
function rateHosts(hosts: readonly number[], start: number, end: number): Node {
  if (end - start === 1) return { start, best: [hosts[start]] };
  const middle = middleOf(hosts.length, start, end);
  const left = rateHosts(hosts, start, middle);
  const right = rateHosts(hosts, middle, end);
  const onRight = new Set(right.best);
  const common = left.best.filter((host) => onRight.has(host));
  const best = common.length > 0 ? common : [...left.best, ...right.best];
  return { start, best, children: [left, right] };
}

/** Gives each node to the rank of one of its children, so that the fewest values change host. */
function climbOf(hosts: readonly number[], rank: number, root: number): Climb {
  const siblings: Sibling[] = [];
  let to: number | undefined;
  function place({ start, best, children }: Node, wanted: number): number {
    if (children === undefined) return start;
    const host = best.includes(wanted) ? wanted : best[0];
    const left = place(children[0], host);
    const right = place(children[1], host);
    const isLeft = hosts[right] === host && (right === root || hosts[left] !== host);
    const [owner, from] = isLeft ? [right, left] : [left, right];
    if (owner === rank) siblings.push({ from, isLeft });
    if (from === rank) to = owner;
    return owner;
  }
  const top = place(rateHosts(hosts, 0, hosts.length), hosts[root === NO_ROOT ? 0 : root]);
  return { siblings, to, top };
}

export class Plans {
  readonly placement: Placement;
  /** From the bottom up. */
  readonly swaps: readonly Swap[];
  private readonly climbs = new Map<number, Climb>();
  private wayDown: Route | undefined = undefined;

  constructor(private readonly core: ContextCore) {
    const { hosts, size, rank } = core;
    const onOneHost = core.endpoint.sharesCores ? "sharedCores" : "ownCores";
    this.placement = hosts.every((host) => host === hosts[0]) ? onOneHost : "severalHosts";
    this.swaps = swapsOf(size, rank);
  }

  /** `root` may be NO_ROOT. */
  climbTo(root: number): Climb {
    let climb = this.climbs.get(root);
    if (climb === undefined) {
      climb = climbOf(this.core.hosts, this.core.rank, root);
      this.climbs.set(root, climb);
    }
    return climb;
  }

  /** From the top of a climb without a root to every rank, entering each host once. */
  get descent(): Route {
    const { hosts, rank } = this.core;
    const shapes = { across: "hypercube", within: "hypercube" } as const;
    this.wayDown ??= hostRoute(shapes, hosts, this.climbTo(NO_ROOT).top, rank);
    return this.wayDown;
  }
}

const plans = new PerContext((core) => new Plans(core));

export function plansFor(core: ContextCore): Plans {
  return plans.of(core);
}
