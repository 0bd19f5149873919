/** Chooses a value's route and chunk size, and knows this rank's place on every route. */

import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import {
  byPeer,
  type ContextCore,
  MAX_MESSAGE_BYTES,
  PerContext,
} from "@rankwise/messaging/internal";
import { BroadcastRoute } from "@rankwise/protocol/internal";
import { hostRoute, type Route, type RouteShape, route } from "@rankwise/topology/internal";
import { damagedChunk } from "./chunked-value.js";
import { TUNING } from "./tuning.js";
import type { PipelineOptions } from "./types.js";

const NAMED_ROUTES = new Map<unknown, number>([
  ["linear", BroadcastRoute.Linear],
  ["tree", BroadcastRoute.Tree],
  ["hypercube", BroadcastRoute.Hypercube],
]);

/** A route with `across` joins hosts in that shape. One without takes no notice of hosts. */
const SHAPES: Record<number, { across?: RouteShape; within: RouteShape } | undefined> = {
  [BroadcastRoute.Linear]: { within: "linear" },
  [BroadcastRoute.Tree]: { within: "tree" },
  [BroadcastRoute.Hypercube]: { within: "hypercube" },
  [BroadcastRoute.Short]: { across: "hypercube", within: { branching: TUNING.hostBranching } },
  [BroadcastRoute.Star]: { within: { branching: TUNING.starBranching } },
  [BroadcastRoute.HostTree]: { across: "tree", within: { branching: TUNING.hostBranching } },
  [BroadcastRoute.HostChain]: { across: "linear", within: { branching: TUNING.hostBranching } },
};

export interface Plan {
  /** A BroadcastRoute. */
  readonly route: number;
  readonly chunkBytes: number;
}

const UNCUT = MAX_MESSAGE_BYTES;

/** The plan that needs no header to name it. */
export const PLAIN: Plan = { route: BroadcastRoute.Short, chunkBytes: UNCUT };

export function checkPipelineOptions({ topology, chunkBytes }: PipelineOptions): void {
  if (topology !== undefined && topology !== "auto" && !NAMED_ROUTES.has(topology)) {
    throw invalidArgument(
      `topology must be "auto", "linear", "tree" or "hypercube", not ${show(topology)}`,
    );
  }
  if (chunkBytes !== undefined) checkInteger("chunkBytes", chunkBytes, 1, Number.MAX_SAFE_INTEGER);
}

export class Routes {
  /** By route, then by root. */
  private readonly places: (Route | undefined)[][] = [];
  private readonly hostCount: number;

  constructor(private readonly core: ContextCore) {
    this.hostCount = new Set(core.hosts).size;
  }

  /** How a value leaves this rank as its root. `options` have been checked. */
  plan(
    byteLength: number,
    topology: PipelineOptions["topology"],
    chunkBytes: number | undefined,
    maxChunkBytes: number,
  ): Plan {
    const { core } = this;
    const named = topology === undefined ? undefined : NAMED_ROUTES.get(topology);
    // Between two ranks nobody forwards, and both cores can copy one long message at once.
    if (core.size <= 2 || (named === undefined && byteLength <= TUNING.shortBytes)) {
      return chunkBytes === undefined ? PLAIN : { route: named ?? PLAIN.route, chunkBytes };
    }
    const canPull = this.hostCount === 1 && core.sharesMemoryWith((core.rank + 1) % core.size);
    if (named === undefined && canPull) {
      // Among few ranks, the short route is a star already.
      if (chunkBytes === undefined && core.size <= TUNING.hostBranching + 1) return PLAIN;
      return { route: BroadcastRoute.Star, chunkBytes: chunkBytes ?? UNCUT };
    }
    const hops = named === undefined && this.hostCount > 1 ? this.hostCount : core.size - 1;
    const isLarge = byteLength >= hops * TUNING.largeChunkBytesPerHop;
    const suitedBytes = isLarge ? TUNING.largeChunkBytes : TUNING.smallChunkBytes;
    const cut = chunkBytes ?? Math.min(suitedBytes, maxChunkBytes);
    return { route: named ?? this.pipelineFor(byteLength / cut / hops), chunkBytes: cut };
  }

  /** This rank's place on a route from `root`. */
  place(routeId: number, root: number): Route {
    return this.places[routeId]?.[root] ?? this.findPlace(routeId, root);
  }

  /** The ranks to forward to, having checked that `source` is this rank's parent. */
  childrenAfter(source: number, routeId: number, root: number): readonly number[] {
    const isKnown = root < this.core.size && SHAPES[routeId] !== undefined;
    const place = isKnown ? this.place(routeId, root) : undefined;
    if (place !== undefined && place.parent === source) return place.children;
    throw damagedChunk(
      source,
      `route ${routeId} from rank ${root} does not lead from there to here`,
    );
  }

  private pipelineFor(chunksPerHop: number): number {
    const isOneHost = this.hostCount === 1;
    if (chunksPerHop >= TUNING.chainChunksPerHop) {
      return isOneHost ? BroadcastRoute.Linear : BroadcastRoute.HostChain;
    }
    return isOneHost ? BroadcastRoute.Tree : BroadcastRoute.HostTree;
  }

  private findPlace(routeId: number, root: number): Route {
    const { size, rank, hosts } = this.core;
    const { across, within } = SHAPES[routeId] as { across?: RouteShape; within: RouteShape };
    const place =
      across === undefined
        ? route(within, size, root, rank)
        : hostRoute({ across, within }, hosts, root, rank);
    this.places[routeId] ??= byPeer(size);
    this.places[routeId][root] = place;
    return place;
  }
}

const routes = new PerContext((core) => new Routes(core));

export function routesOf(core: ContextCore): Routes {
  return routes.of(core);
}
