/** The `sync` of communicators, grids and graphs: the same operations as the Communicator's, under the blocking driver. */
import { startBroadcast } from "@rankwise/broadcast/internal";
import {
  type GraphCore,
  type GridCore,
  type NeighborCalls,
  startAllGather,
  startAllReduce,
  startAllToAll,
  startBarrier,
  startGather,
  startReduce,
  startReduceScatter,
  startScan,
  startScatter,
} from "@rankwise/collectives/internal";
import type { TypedArray } from "@rankwise/core";
import {
  BlockingContext,
  blocking,
  CORE,
  Form,
  type Operation,
} from "@rankwise/messaging/internal";
import type { BlockingCommunicator, BlockingGraph, BlockingGrid } from "./types.js";

/** The interface's overloads type each result. */
export type Typed = Operation<never>;

export class BlockingComm extends BlockingContext implements BlockingCommunicator {
  barrier(options?: object): never {
    return blocking(startBarrier(this[CORE], options, Form.Blocking) as Typed);
  }

  broadcast(value: unknown, options?: object): never {
    return blocking(startBroadcast(this[CORE], value, options, Form.Blocking) as Typed);
  }

  scatter(parts: unknown, options?: object): never {
    return blocking(startScatter(this[CORE], parts, options, Form.Blocking) as Typed);
  }

  gather(value: unknown, options?: object): never {
    return blocking(startGather(this[CORE], value, options, Form.Blocking) as Typed);
  }

  allGather(value: unknown, options?: object): never {
    return blocking(startAllGather(this[CORE], value, options, Form.Blocking) as Typed);
  }

  allToAll(parts: unknown, options?: object): never {
    return blocking(startAllToAll(this[CORE], parts, options, Form.Blocking) as Typed);
  }

  reduce(value: unknown, op: unknown, options?: object): never {
    return blocking(startReduce(this[CORE], value, op, options, Form.Blocking) as Typed);
  }

  allReduce(value: unknown, op: unknown, options?: object): never {
    return blocking(startAllReduce(this[CORE], value, op, options, Form.Blocking) as Typed);
  }

  scan(value: unknown, op: unknown, options?: object): never {
    return blocking(startScan(this[CORE], value, op, options, Form.Blocking) as Typed);
  }

  reduceScatter(array: TypedArray, op: unknown, options?: object): never {
    return blocking(startReduceScatter(this[CORE], array, op, options, Form.Blocking) as Typed);
  }
}

export class BlockingNeighborComm extends BlockingComm implements BlockingGrid, BlockingGraph {
  readonly #neighbors: NeighborCalls<"blocking">;

  constructor(topology: GridCore | GraphCore) {
    super(topology.core);
    this.#neighbors = topology.sync;
  }

  neighborAllGather(value: unknown, options?: object): never {
    return this.#neighbors.neighborAllGather(value, options) as never;
  }

  neighborAllToAll(parts: readonly unknown[], options?: object): never {
    return this.#neighbors.neighborAllToAll(parts, options) as never;
  }
}
