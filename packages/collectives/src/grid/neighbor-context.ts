/** What grids and graphs have in common: the calls between neighbours, in both forms. */
import {
  BlockingContext,
  blocking,
  type ContextCore,
  coreOf,
  Form,
  LightContext,
  promised,
} from "@rankwise/messaging/internal";
import {
  type Neighborhood,
  type NeighborOptions,
  startNeighborAllGather,
  startNeighborAllToAll,
} from "./neighbors.js";

class BlockingNeighbors extends BlockingContext {
  readonly #neighbors: Neighborhood;

  constructor(neighbors: Neighborhood) {
    super(neighbors.core);
    this.#neighbors = neighbors;
  }

  neighborAllGather(value: unknown, options?: NeighborOptions): never {
    return blocking(
      startNeighborAllGather(this.#neighbors, value, options, Form.Blocking),
    ) as never;
  }

  neighborAllToAll(parts: readonly unknown[], options?: NeighborOptions): never {
    return blocking(startNeighborAllToAll(this.#neighbors, parts, options, Form.Blocking)) as never;
  }
}

export class NeighborContext extends LightContext {
  readonly #neighbors: Neighborhood;

  constructor(neighbors: Neighborhood) {
    super(neighbors.core, new BlockingNeighbors(neighbors));
    this.#neighbors = neighbors;
  }

  get core(): ContextCore {
    return coreOf(this);
  }

  neighborAllGather(value: unknown, options?: NeighborOptions): Promise<never> {
    const operation = startNeighborAllGather(this.#neighbors, value, options, Form.Promised);
    return promised(operation) as Promise<never>;
  }

  neighborAllToAll(parts: readonly unknown[], options?: NeighborOptions): Promise<never> {
    const operation = startNeighborAllToAll(this.#neighbors, parts, options, Form.Promised);
    return promised(operation) as Promise<never>;
  }
}
