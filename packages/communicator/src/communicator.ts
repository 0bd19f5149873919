/** The Communicator: a facade that hands each call to the package that implements it. */
import type { ArenaAllocator } from "@rankwise/allocator";
import { broadcast, openBroadcaster } from "@rankwise/broadcast";
import { openChannel, shuffle } from "@rankwise/channel";
import * as collectives from "@rankwise/collectives";
import { type GridCore, openGrid } from "@rankwise/collectives/internal";
import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import { checkInteger, checkOptions, OPTIONS } from "@rankwise/core/internal";
import type { SplitOptions } from "@rankwise/messaging";
import {
  CORE,
  type ContextCore,
  duplicateCore,
  LightContext,
  splitCore,
} from "@rankwise/messaging/internal";
import { openSection } from "@rankwise/multicast-reduction";
import { type CartParms, evenRange } from "@rankwise/topology";
import type { Communicator, Grid } from "./types.js";

/** What a communicator needs of the rank that it lives on. */
export interface RankServices {
  readonly allocator: ArenaAllocator;
  abort(reason: unknown, status: number | undefined): never;
}

/** Arguments are `never` where the interface's overloads type them, and the callee checks them. */
class Comm extends LightContext implements Record<keyof Communicator, unknown> {
  readonly #services: RankServices;

  constructor(core: ContextCore, services: RankServices) {
    super(core);
    this.#services = services;
  }

  range(count: number): { start: number; end: number } {
    return this[CORE].named("range", () => evenRange(count, this.size, this.rank));
  }

  alloc<T extends TypedArray>(Type: TypedArrayConstructor<T>, length: number): T {
    return this[CORE].named("alloc", () => this.#services.allocator.alloc(Type, length));
  }

  free(array: TypedArray): void {
    this[CORE].named("free", () => this.#services.allocator.free(array));
  }

  barrier(options: never): unknown {
    return collectives.barrier(this, options);
  }

  broadcast(value: never, options: never): unknown {
    return broadcast(this, value, options);
  }

  broadcaster(options: never): unknown {
    return openBroadcaster(this, options);
  }

  scatter(parts: never, options: never): unknown {
    return collectives.scatter(this, parts, options);
  }

  gather(value: never, options: never): unknown {
    return collectives.gather(this, value, options);
  }

  allGather(value: never, options: never): unknown {
    return collectives.allGather(this, value, options);
  }

  allToAll(parts: never, options: never): unknown {
    return collectives.allToAll(this, parts, options);
  }

  reduce(value: never, op: never, options: never): unknown {
    return collectives.reduce(this, value, op, options);
  }

  allReduce(value: never, op: never, options: never): unknown {
    return collectives.allReduce(this, value, op, options);
  }

  scan(value: never, op: never, options: never): unknown {
    return collectives.scan(this, value, op, options);
  }

  reduceScatter(array: never, op: never, options: never): unknown {
    return collectives.reduceScatter(this, array, op, options);
  }

  channel(options: never): unknown {
    return openChannel(this, options);
  }

  shuffle(rows: never, options: never): unknown {
    return shuffle(this, rows, options);
  }

  section(options: never): unknown {
    return openSection(this, options);
  }

  async split(options: SplitOptions): Promise<Comm | null> {
    const core = await splitCore(this[CORE], options);
    return core && new Comm(core, this.#services);
  }

  async dup(options?: WaitOptions): Promise<Comm> {
    return new Comm(await duplicateCore(this[CORE], options), this.#services);
  }

  async cartesian(options: collectives.CartesianOptions): Promise<GridComm | null> {
    const grid = await openGrid(this[CORE], options, this.#services.allocator);
    return grid && new GridComm(grid, this.#services);
  }

  abort(reason?: unknown, options?: { status?: number }): never {
    const status = this[CORE].named("abort", () => {
      checkOptions(OPTIONS.abort, options);
      const given = options?.status;
      return given === undefined ? undefined : checkInteger("status", given, 1, 255);
    });
    return this.#services.abort(reason, status);
  }
}

class GridComm extends Comm implements Record<keyof Grid, unknown> {
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];
  readonly parms: CartParms;
  readonly #grid: GridCore;
  readonly #services: RankServices;

  constructor(grid: GridCore, services: RankServices) {
    super(grid.core, services);
    this.dims = grid.dims;
    this.periods = grid.periods;
    this.coords = grid.coords;
    this.parms = grid.parms;
    this.#grid = grid;
    this.#services = services;
  }

  rankOf(coords: readonly number[]): number {
    return this.#grid.rankOf(coords);
  }

  coordsOf(rank: number): number[] {
    return this.#grid.coordsOf(rank);
  }

  shift(dimension: number, by?: number): unknown {
    return this.#grid.shift(dimension, by);
  }

  async sub(keep: readonly boolean[], options?: WaitOptions): Promise<GridComm> {
    return new GridComm(await this.#grid.sub(keep, options), this.#services);
  }

  neighborAllGather(value: never, options: never): unknown {
    return this.#grid.neighborAllGather(value, options);
  }

  neighborAllToAll(parts: never, options: never): unknown {
    return this.#grid.neighborAllToAll(parts, options);
  }

  block(Type: never, options: never): unknown {
    return this.#grid.block(Type, options);
  }
}

export function createCommunicator(core: ContextCore, services: RankServices): Communicator {
  return new Comm(core, services) as unknown as Communicator;
}
