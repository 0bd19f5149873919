/** The Communicator: a facade that hands each call to the package that implements it. */
import type { ArenaAllocator } from "@rankwise/allocator";
import { type Broadcaster, type BroadcasterOptions, openBroadcaster } from "@rankwise/broadcast";
import { startBroadcast } from "@rankwise/broadcast/internal";
import {
  type Channel,
  type ChannelOptions,
  openChannel,
  type ShuffleOptions,
  type ShuffleToOptions,
  shuffle,
} from "@rankwise/channel";
import type { CartesianOptions, FieldOptions, GraphOptions, Halo } from "@rankwise/collectives";
import {
  duplicateGraph,
  duplicateGrid,
  type FillingOptions,
  type GraphCore,
  type GridCore,
  openGraph,
  openGrid,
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
import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import { checkInteger, checkOptions, OPTIONS } from "@rankwise/core/internal";
import {
  checkpoint,
  type LinesOptions,
  lines,
  type MapOptions,
  map,
  type OrderedData,
  type Paths,
  restore,
  sort,
  writeOrdered,
} from "@rankwise/data";
import type { SplitOptions } from "@rankwise/messaging";
import {
  CORE,
  type ContextCore,
  duplicateCore,
  Form,
  LightContext,
  promised,
  splitCore,
} from "@rankwise/messaging/internal";
import { openSection, type Section, type SectionOptions } from "@rankwise/multicast-reduction";
import { type CartParms, evenRange } from "@rankwise/topology";
import {
  allocShared,
  freeShared,
  openWindow,
  type ShareOptions,
  share,
  type Window,
} from "@rankwise/window";
import { isSharedArray, splitCoreByHost } from "@rankwise/window/internal";
import { BlockingComm, BlockingNeighborComm, type Typed } from "./blocking.js";
import type { Voter } from "./rank/voter.js";
import type { StopRequest } from "./stop-request.js";
import type {
  BlockingCommunicator,
  BlockingGraph,
  BlockingGrid,
  Communicator,
  Graph,
  Grid,
} from "./types.js";

/** What a communicator needs of the rank that it lives on. */
export interface RankServices {
  readonly allocator: ArenaAllocator;
  readonly stop: StopRequest;
  readonly voter: Voter;
  abort(reason: unknown, status: number | undefined): never;
}

class Comm extends LightContext implements Communicator {
  declare readonly sync: BlockingCommunicator;
  readonly #services: RankServices;

  constructor(
    core: ContextCore,
    services: RankServices,
    sync: BlockingCommunicator = new BlockingComm(core),
  ) {
    super(core, sync);
    this.#services = services;
  }

  get stopping(): boolean {
    return this.#services.stop.isAsked;
  }

  get signal(): AbortSignal {
    return this.#services.stop.signal;
  }

  checkpoint(directory: string | URL, state: unknown, options?: WaitOptions): Promise<void> {
    return checkpoint(this, directory, state, options);
  }

  restore<State>(directory: string | URL, options?: WaitOptions): Promise<State | undefined> {
    return restore<State>(this, directory, options);
  }

  range(count: number): { start: number; end: number } {
    return this[CORE].named("range", () => evenRange(count, this.size, this.rank));
  }

  alloc<T extends TypedArray>(Type: TypedArrayConstructor<T>, length: number): T {
    return this[CORE].named("alloc", () => this.#services.allocator.alloc(Type, length));
  }

  free(array: TypedArray): void {
    this[CORE].named("free", () =>
      isSharedArray(array) ? freeShared(array) : this.#services.allocator.free(array),
    );
  }

  share<T extends TypedArray>(array: T | undefined, options?: ShareOptions): Promise<T> {
    return share(this, array, options);
  }

  allocShared<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    length: number,
    options?: WaitOptions,
  ): Promise<T> {
    return allocShared(this, Type, length, options);
  }

  window<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    length: number,
    options?: WaitOptions,
  ): Promise<Window<T>> {
    return openWindow(this, Type, length, options);
  }

  async splitByHost(options?: WaitOptions): Promise<Comm> {
    return new Comm(await splitCoreByHost(this[CORE], options), this.#services);
  }

  barrier(options?: object): Promise<never> {
    return promised(startBarrier(this[CORE], options, Form.Promised) as Typed);
  }

  broadcast(value: unknown, options?: object): Promise<never> {
    return promised(startBroadcast(this[CORE], value, options, Form.Promised) as Typed);
  }

  scatter(parts: unknown, options?: object): Promise<never> {
    return promised(startScatter(this[CORE], parts, options, Form.Promised) as Typed);
  }

  gather(value: unknown, options?: object): Promise<never> {
    return promised(startGather(this[CORE], value, options, Form.Promised) as Typed);
  }

  allGather(value: unknown, options?: object): Promise<never> {
    return promised(startAllGather(this[CORE], value, options, Form.Promised) as Typed);
  }

  allToAll(parts: unknown, options?: object): Promise<never> {
    return promised(startAllToAll(this[CORE], parts, options, Form.Promised) as Typed);
  }

  reduce(value: unknown, op: unknown, options?: object): Promise<never> {
    return promised(startReduce(this[CORE], value, op, options, Form.Promised) as Typed);
  }

  allReduce(value: unknown, op: unknown, options?: object): Promise<never> {
    return promised(startAllReduce(this[CORE], value, op, options, Form.Promised) as Typed);
  }

  scan(value: unknown, op: unknown, options?: object): Promise<never> {
    return promised(startScan(this[CORE], value, op, options, Form.Promised) as Typed);
  }

  reduceScatter(array: TypedArray, op: unknown, options?: object): Promise<never> {
    return promised(startReduceScatter(this[CORE], array, op, options, Form.Promised) as Typed);
  }

  broadcaster<T>(options: BroadcasterOptions<T>): Promise<Broadcaster<T>> {
    return openBroadcaster(this, options);
  }

  channel(options: ChannelOptions): Channel {
    return openChannel(this, options);
  }

  shuffle<Row>(
    rows: Iterable<Row> | AsyncIterable<Row>,
    options: ShuffleOptions<Row> | ShuffleToOptions<Row>,
  ): AsyncIterableIterator<Row[]> {
    return shuffle(this, rows, options);
  }

  lines(paths: Paths, options?: LinesOptions): AsyncIterableIterator<string[]> {
    return lines(this, paths, options);
  }

  sort(rows: Iterable<unknown>, options?: object): Promise<never> {
    return sort(this, rows, options) as Promise<never>;
  }

  map<Item, Result>(
    items: Iterable<Item> | AsyncIterable<Item> | undefined,
    work: (item: Item, index: number) => Result,
    options?: MapOptions,
  ): Promise<Awaited<Result>[] | undefined> {
    return map(this, items, work, options);
  }

  section<M, R, S>(options: SectionOptions<M, R, S>): Promise<Section<M, R, S>> {
    return openSection(this, options);
  }

  split(options: SplitOptions & { color: number }): Promise<Comm>;
  split(options: SplitOptions): Promise<Comm | null>;
  async split(options: SplitOptions): Promise<Comm | null> {
    const core = await splitCore(this[CORE], options);
    return core && new Comm(core, this.#services);
  }

  async dup(options?: WaitOptions): Promise<Comm> {
    return new Comm(await duplicateCore(this[CORE], options), this.#services);
  }

  async shrink(options?: WaitOptions): Promise<Comm> {
    return new Comm(await this.#services.voter.shrink(this[CORE], options), this.#services);
  }

  agree(flag: boolean, options?: WaitOptions): Promise<boolean> {
    return this.#services.voter.agree(this[CORE], flag, options);
  }

  cartesian(options: FillingOptions): Promise<GridComm>;
  cartesian(options: CartesianOptions): Promise<GridComm | null>;
  async cartesian(options: CartesianOptions): Promise<GridComm | null> {
    const grid = await openGrid(this[CORE], options);
    return grid && new GridComm(grid, this.#services);
  }

  writeOrdered(path: string | URL, data: OrderedData, options?: WaitOptions): Promise<void> {
    return writeOrdered(this, path, data, options);
  }

  async graph(options: GraphOptions): Promise<GraphComm> {
    return new GraphComm(await openGraph(this[CORE], options), this.#services);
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

class GridComm extends Comm implements Grid {
  declare readonly sync: BlockingGrid;
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];
  readonly parms: CartParms;
  readonly #grid: GridCore;
  readonly #services: RankServices;

  constructor(grid: GridCore, services: RankServices) {
    super(grid.core, services, new BlockingNeighborComm(grid));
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

  shift(dimension: number, by?: number): { from: number | null; to: number | null } {
    return this.#grid.shift(dimension, by);
  }

  override async dup(options?: WaitOptions): Promise<GridComm> {
    return new GridComm(await duplicateGrid(this.#grid, options), this.#services);
  }

  async sub(keep: readonly boolean[], options?: WaitOptions): Promise<GridComm> {
    return new GridComm(await this.#grid.sub(keep, options), this.#services);
  }

  neighborAllGather(value: unknown, options?: object): Promise<never> {
    return this.#grid.neighborAllGather(value, options);
  }

  neighborAllToAll(parts: readonly unknown[], options?: object): Promise<never> {
    return this.#grid.neighborAllToAll(parts, options);
  }

  block<T extends TypedArray>(Type: TypedArrayConstructor<T>, options: FieldOptions<Halo>): never {
    return this.#grid.block(Type, options);
  }
}

class GraphComm extends Comm implements Graph {
  declare readonly sync: BlockingGraph;
  readonly sources: readonly number[];
  readonly targets: readonly number[];
  readonly #graph: GraphCore;
  readonly #services: RankServices;

  constructor(graph: GraphCore, services: RankServices) {
    super(graph.core, services, new BlockingNeighborComm(graph));
    this.sources = graph.sources;
    this.targets = graph.targets;
    this.#graph = graph;
    this.#services = services;
  }

  override async dup(options?: WaitOptions): Promise<GraphComm> {
    return new GraphComm(await duplicateGraph(this.#graph, options), this.#services);
  }

  neighborAllGather(value: unknown, options?: object): Promise<never> {
    return this.#graph.neighborAllGather(value, options);
  }

  neighborAllToAll(parts: readonly unknown[], options?: object): Promise<never> {
    return this.#graph.neighborAllToAll(parts, options);
  }
}

export function createCommunicator(core: ContextCore, services: RankServices): Communicator {
  return new Comm(core, services);
}
