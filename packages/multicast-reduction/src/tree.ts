/** One epoch's spanning tree, as one rank sees it. */
import { type Route, spanningTree } from "@rankwise/topology/internal";

/** By rank, the earliest round that one of its members has yet to join when an epoch starts. */
export type Floors = Map<number, number>;

export class Tree {
  readonly routes: ReadonlyMap<number, Route>;
  /** Whether this rank is in it. */
  readonly includesSelf: boolean;
  readonly parent: number | null;
  readonly children: readonly number[];
  private readonly subtreeFloors: Floors;

  constructor(
    readonly epoch: number,
    readonly root: number,
    floors: Floors,
    branching: number,
    rank: number,
  ) {
    this.routes = spanningTree(floors.keys(), root, branching);
    const route = this.routes.get(rank);
    this.includesSelf = route !== undefined;
    this.parent = route?.parent ?? null;
    this.children = route?.children ?? [];
    this.subtreeFloors = new Map(floors);
    for (const [vertex, { parent }] of [...this.routes].reverse()) {
      if (parent === null) continue;
      lowerFloor(this.subtreeFloors, parent, this.subtreeFloors.get(vertex) as number);
    }
  }

  /** The children with a member below them that had not joined `round` when the epoch started. */
  childrenOwing(round: number): number[] {
    return this.children.filter((child) => (this.subtreeFloors.get(child) as number) <= round);
  }
}

export function lowerFloor(floors: Floors, rank: number, round: number): void {
  floors.set(rank, Math.min(floors.get(rank) ?? Infinity, round));
}
