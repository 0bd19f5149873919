/** What a job's code sees of the runtime. */
import type { BroadcastCalls, BroadcastMethods } from "@rankwise/broadcast/internal";
import type { StreamMethods } from "@rankwise/channel/internal";
import type { CartesianOptions, GraphOptions } from "@rankwise/collectives";
import type {
  CollectiveMethods,
  FillingOptions,
  GraphCalls,
  GraphMethods,
  GridMethods,
  NeighborCalls,
} from "@rankwise/collectives/internal";
import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import type { OrderedData, RowMethods } from "@rankwise/data";
import type { BlockingMessages, Context, SplitOptions } from "@rankwise/messaging";
import type { SectionMethods } from "@rankwise/multicast-reduction/internal";
import type { SharingMethods } from "@rankwise/window/internal";

/** The calls of a communicator that can block. Each returns its result or throws, and takes no `signal`. */
export interface BlockingCommunicator
  extends BlockingMessages,
    CollectiveMethods<"blocking">,
    BroadcastCalls<"blocking"> {}

/** The calls of a grid that can block. */
export interface BlockingGrid extends BlockingCommunicator, NeighborCalls<"blocking"> {}

/** The calls of a graph that can block. */
export interface BlockingGraph extends BlockingCommunicator, GraphCalls<"blocking"> {}

/** The ranks of a job, or some of them, and every way for them to communicate. */
export interface Communicator
  extends Context,
    CollectiveMethods<"promised">,
    BroadcastMethods,
    SharingMethods,
    StreamMethods,
    RowMethods,
    SectionMethods {
  /**
   * The same calls in blocking form. The two forms share one order, and ranks may mix them.
   * @example
   * const total = comm.sync.allReduce(partial, "sum");
   */
  readonly sync: BlockingCommunicator;

  /**
   * True once this job or group call has been asked to stop. It is fresh even in a loop that never
   * awaits. Ranks learn it at different moments, so they must agree before they act on it.
   * @example
   * if (comm.sync.allReduce(comm.stopping, "or")) break;
   */
  readonly stopping: boolean;
  /**
   * Aborted once this job or group call has been asked to stop.
   * @example
   * const response = await fetch(url, { signal: comm.signal });
   */
  readonly signal: AbortSignal;

  /**
   * Collective. Stores each rank's `state`, all or nothing, and keeps the two newest checkpoints.
   * @param directory The same on all ranks, which must all see it. It is made if it is missing.
   * @param state Any value that can be sent. Leave a typed array alone until the call has settled.
   * @example
   * await comm.checkpoint("run-7", { step, cells });
   */
  checkpoint(directory: string | URL, state: unknown, options?: WaitOptions): Promise<void>;

  /**
   * Collective. This rank's state in the newest checkpoint that is sound on every rank, or
   * `undefined` if there is no checkpoint.
   * @param directory As it was given to `checkpoint`, by as many ranks.
   * @example
   * let { step, cells } = (await comm.restore<State>("run-7")) ?? start();
   */
  restore<State = unknown>(
    directory: string | URL,
    options?: WaitOptions,
  ): Promise<State | undefined>;

  /** This rank's even share of `count` items: from `start` up to, not including, `end`. */
  range(count: number): { start: number; end: number };

  /** A zeroed array in the shared arena, which moves fastest. It lives until `free`, or the job's end. */
  alloc<T extends TypedArray>(Type: TypedArrayConstructor<T>, length: number): T;
  /** Gives back exactly the array that `alloc`, `share` or `allocShared` returned, once. */
  free(array: TypedArray): void;

  /**
   * Collective. A communicator of the ranks that can share memory with this one, in their order.
   * @example
   * const host = await comm.splitByHost();
   */
  splitByHost(options?: WaitOptions): Promise<Communicator>;

  /** Collective. A communicator of the ranks that gave the same `color`. */
  split(options: SplitOptions & { color: number }): Promise<Communicator>;
  split(options: SplitOptions): Promise<Communicator | null>;
  /** Collective. The same ranks, with traffic of their own. */
  dup(options?: WaitOptions): Promise<Communicator>;

  /**
   * Collective among the ranks that are not lost, also on a communicator that has failed. Gives a new
   * one of them all, in their order. It is the same on each, even if more are lost meanwhile.
   * @param options Cancelling fails the call on every rank, unless it is decided by then.
   * @example
   * while (!(await comm.agree(await tryStep(comm)))) comm = await comm.shrink();
   */
  shrink(options?: WaitOptions): Promise<Communicator>;
  /**
   * Collective as `shrink` is. True on all survivors if each passed true and no rank of this
   * communicator is lost, and otherwise false on all.
   * @param flag Whether this rank has done its part.
   * @example
   * if (await comm.agree(isDone)) return total;
   */
  agree(flag: boolean, options?: WaitOptions): Promise<boolean>;

  /** Collective. Lays all the ranks out as a grid, choosing a length for each 0 in `dims`. */
  cartesian(options: FillingOptions): Promise<Grid>;
  /** Collective. Lays the ranks out as a grid. A rank that is left over gets `null`. */
  cartesian(options: CartesianOptions): Promise<Grid | null>;

  /**
   * Collective. The same ranks, joined by directed edges.
   * @param options This rank's `targets`. Its `sources` are found, or checked if they are given.
   * @example
   * const ring = await comm.graph({ targets: [(comm.rank + 1) % comm.size] });
   * const [fromLeft] = await ring.neighborAllGather(comm.rank);
   */
  graph(options: GraphOptions): Promise<Graph>;

  /**
   * Collective. Writes one file of all ranks' data, in rank order. It appears whole or not at all.
   * @param path The same file on every rank.
   * @param data A string, a typed array, or a sync or async iterable of those.
   * @example
   * await comm.writeOrdered("scores.txt", scores.map((score) => `${score}\n`));
   */
  writeOrdered(path: string | URL, data: OrderedData, options?: WaitOptions): Promise<void>;

  /**
   * Ends the whole job, and throws.
   * @param options `status`, from 1 to 255, is what the command exits with. It is 1 by default.
   */
  abort(reason?: unknown, options?: { status?: number }): never;
}

/** A communicator whose ranks lie on a Cartesian grid, in row-major order. */
export interface Grid extends Communicator, GridMethods {
  readonly sync: BlockingGrid;
  /** Collective. A grid of the same shape and ranks, with traffic of its own. */
  dup(options?: WaitOptions): Promise<Grid>;
  /** Collective. The grid through this rank that has only the dimensions to `keep`. */
  sub(keep: readonly boolean[], options?: WaitOptions): Promise<Grid>;
}

/** A communicator whose ranks are joined by directed edges. */
export interface Graph extends Communicator, GraphMethods {
  readonly sync: BlockingGraph;
  /** Collective. A graph of the same ranks and edges, with traffic of its own. */
  dup(options?: WaitOptions): Promise<Graph>;
}
