/** The public types. */
import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import type { CartParms } from "@rankwise/topology";

/** What MPI can carry. A number is one `MPI_DOUBLE`. */
export type MpiValue = TypedArray | number;

/** `MPI_SUM`, `MPI_PROD`, `MPI_MIN`, `MPI_MAX`, and for integers `MPI_BAND`, `MPI_BOR` and `MPI_BXOR`. */
export type MpiOperator = "sum" | "product" | "min" | "max" | "and" | "or" | "xor";

/** A message that has been received. */
export interface MpiMessage<T = TypedArray> {
  data: T;
  source: number;
  tag: number;
}

/** What a probe learns of a message. */
export interface MpiEnvelope {
  source: number;
  tag: number;
  byteLength: number;
}

type Peer = number | null | undefined;
type Received<T, From> = From extends null
  ? { data: undefined; source: null; tag: null }
  : MpiMessage<T>;
type Probed<From> = From extends null
  ? { source: null; tag: null; byteLength: undefined }
  : MpiEnvelope;

interface Destination {
  /** `null` is `MPI_PROC_NULL`. */
  to: number | null;
  /** Default 0. */
  tag?: number;
}

interface Source<From> {
  /** By default any rank. `null` is `MPI_PROC_NULL`. */
  from?: From;
  /** By default any tag. */
  tag?: number;
}

/** An array to fill, or the type of a new one that is as long as the message. */
type Landing<T extends TypedArray> =
  | { into: T; type?: TypedArrayConstructor }
  | { type: { readonly prototype: T; from: unknown }; into?: undefined };

type Timeout = Pick<WaitOptions, "timeout">;

interface Into<T> {
  /** An array to fill, in place of a new one. Parts lie in it end to end. */
  into?: T;
}

interface Root {
  /** Default 0. */
  root?: number;
}

interface Counts {
  /** The length of each rank's part. With it, the call is MPI's `v` form, so all ranks must pass it. */
  counts?: ArrayLike<number>;
}

/** The calls that block until they are done. Every rank makes the same collective calls, in order. */
export interface BlockingMpiCalls<Self = MpiCommunicator> {
  /**
   * `MPI_Send`.
   * @param value Its type decides the datatype.
   * @example world.sync.send(Int32Array.of(1, 2), { to: 0, tag: 7 });
   */
  send(value: MpiValue, options: Destination): void;

  /**
   * `MPI_Recv`. A message that does not fit is dropped, with `ERR_TRUNCATED` or `ERR_MISMATCH`.
   * @param options MPI sends no type, so they must have `into` or `type`.
   * @example const { data, source } = world.sync.recv({ tag: 7, type: Float64Array });
   */
  recv<T extends TypedArray, From extends Peer = undefined>(
    options: Source<From> & Landing<T> & Timeout,
  ): Received<T, From>;

  /**
   * Meets `MPI_Sendrecv`, or a send and a receive in either order.
   * @param options It receives with `recvTag`, by default `tag`.
   * @example grid.sync.sendRecv(edge, { ...grid.shift(0), into: halo });
   */
  sendRecv<T extends TypedArray, From extends Peer = undefined>(
    value: MpiValue,
    options: Destination & { from?: From; recvTag?: number } & Landing<T>,
  ): Received<T, From>;

  /**
   * `MPI_Probe`.
   * @example const { source, tag, byteLength } = world.sync.probe();
   */
  probe<From extends Peer = undefined>(options?: Source<From> & Timeout): Probed<From>;

  /** `MPI_Barrier`. */
  barrier(): void;

  /**
   * `MPI_Bcast`.
   * @param value The root's. Other ranks pass `into`, of exactly its length, or any number for a number.
   * @example const shape = world.sync.broadcast(undefined, { root: 0, into: new Int32Array(2) });
   */
  broadcast<T extends TypedArray>(value: MpiValue | undefined, options: Root & { into: T }): T;
  broadcast(value: number, options?: Root): number;
  broadcast<T extends TypedArray>(value: T, options?: Root): T;

  /**
   * `MPI_Scatter`, or `MPI_Scatterv` with `counts`.
   * @param parts At the root, a list by rank, or one array to cut. Other ranks pass `into`.
   * @example const rows = world.sync.scatter(undefined, { into: new Float64Array(100) });
   */
  scatter<T extends TypedArray>(
    parts: readonly MpiValue[] | TypedArray | undefined,
    options: Root & Counts & { into: T },
  ): T;
  scatter<T extends TypedArray>(parts: readonly T[] | T, options?: Root & Counts): T;

  /**
   * `MPI_Gather`, or `MPI_Gatherv` with `counts`. The root gets the values by rank, and others `undefined`.
   * @example const rows = world.sync.gather(row, { root: 3, into: picture });
   */
  gather<T extends TypedArray>(value: T, options?: Root & Counts & Into<T>): T[] | undefined;
  gather(value: number, options: Root & { into: Float64Array }): Float64Array | undefined;
  gather(value: number, options?: Root): number[] | undefined;

  /**
   * `MPI_Allgather`, or `MPI_Allgatherv` with `counts`.
   * @example const times = world.sync.allGather(seconds);
   */
  allGather<T extends TypedArray>(value: T, options?: Counts & Into<T>): T[];
  allGather(value: number, options: { into: Float64Array }): Float64Array;
  allGather(value: number): number[];

  /**
   * `MPI_Alltoall`, or `MPI_Alltoallv` with `counts`, which are the lengths that arrive.
   * @param parts A list by rank, or one array to cut evenly.
   * @example const theirs = world.sync.allToAll(mine);
   */
  allToAll<T extends TypedArray>(parts: readonly T[] | T, options?: Counts & Into<T>): T[];
  allToAll(parts: readonly number[]): number[];

  /**
   * `MPI_Reduce`. Ranks other than the root get `undefined`.
   * @example const total = world.sync.reduce(counts, "sum", { root: 0 });
   */
  reduce<T extends TypedArray>(value: T, op: MpiOperator, options?: Root & Into<T>): T | undefined;
  reduce(value: number, op: MpiOperator, options?: Root): number | undefined;

  /**
   * `MPI_Allreduce`. If `into` is the value itself, it uses `MPI_IN_PLACE`.
   * @example const change = world.sync.allReduce(0, "max");
   */
  allReduce<T extends TypedArray>(value: T, op: MpiOperator, options?: Into<T>): T;
  allReduce(value: number, op: MpiOperator): number;

  /**
   * `MPI_Scan`, or `MPI_Exscan` with `exclusive`, which leaves rank 0 `undefined`.
   * @example const start = world.sync.scan(length, "sum", { exclusive: true }) ?? 0;
   */
  scan<T extends TypedArray, Exclusive extends boolean = false>(
    value: T,
    op: MpiOperator,
    options?: Into<T> & { exclusive?: Exclusive },
  ): T | (true extends Exclusive ? undefined : never);
  scan<Exclusive extends boolean = false>(
    value: number,
    op: MpiOperator,
    options?: { exclusive?: Exclusive },
  ): number | (true extends Exclusive ? undefined : never);

  /**
   * `MPI_Reduce_scatter_block`, or `MPI_Reduce_scatter` with `counts` or if the shares are uneven.
   * @example const mine = world.sync.reduceScatter(forces, "sum");
   */
  reduceScatter<T extends TypedArray>(array: T, op: MpiOperator, options?: Counts & Into<T>): T;

  /**
   * `MPI_Comm_split`.
   * @param options A `null` color is `MPI_UNDEFINED`, and gives `null`.
   * @example using nodes = world.sync.split({ color: world.application });
   */
  split<Color extends number | null>(options: {
    color: Color;
    key?: number;
  }): Color extends null ? null : MpiCommunicator;

  /** `MPI_Comm_dup`. That of a grid is a grid. */
  dup(): Self;

  /**
   * `MPI_Cart_create`. Ranks that are left over get `null`.
   * @param options `MPI_Dims_create` fills zeros in `dims`. `reorder` is false by default.
   * @example const grid = world.sync.cartesian({ dims: [0, 0], periods: [true, false] });
   */
  cartesian(options: {
    dims: readonly number[];
    periods?: readonly boolean[];
    reorder?: boolean;
  }): MpiGrid | null;
}

/** An `MPI_Comm`, which ranks in any language may share. */
export interface MpiCommunicator extends Disposable {
  readonly rank: number;
  readonly size: number;
  readonly sync: BlockingMpiCalls;

  /**
   * `MPI_Isend`. It resolves once `value` may be changed.
   * @example await world.send(settings, { to: 0, tag: 1 });
   */
  send(value: MpiValue, options: Destination): Promise<void>;

  /**
   * As `sync.recv`, but the event loop goes on meanwhile.
   * @example const { data } = await world.recv({ from: 0, type: Float32Array, timeout: 5000 });
   */
  recv<T extends TypedArray, From extends Peer = undefined>(
    options: Source<From> & Landing<T> & WaitOptions,
  ): Promise<Received<T, From>>;

  /**
   * As `sync.probe`, but the event loop goes on meanwhile.
   * @example const { source, tag } = await world.probe();
   */
  probe<From extends Peer = undefined>(options?: Source<From> & WaitOptions): Promise<Probed<From>>;

  /** `MPI_Iprobe`: what `probe` would give if that message has arrived, and otherwise `null`. */
  tryProbe<From extends Peer = undefined>(options?: Source<From>): Probed<From> | null;

  /**
   * Prints the reason, and ends the whole job with `MPI_Abort`.
   * @param options `status`, from 1 to 255, is MPI's error code. By default 1.
   * @example world.abort("the mesh is missing", { status: 2 });
   */
  abort(reason?: unknown, options?: { status?: number }): never;

  /** `MPI_Comm_free`. Waiting receives and later calls fail with `ERR_CLOSED`. Sends go on. */
  close(): void;
}

/** A communicator with a Cartesian topology. */
export interface MpiGrid extends MpiCommunicator {
  readonly sync: BlockingMpiCalls<MpiGrid> & Pick<MpiGrid, "sub">;
  /** From `MPI_Cart_get`. */
  readonly parms: CartParms;
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];
  /** As `MPI_Cart_rank`. */
  rankOf(coords: readonly number[]): number;
  /** As `MPI_Cart_coords`. */
  coordsOf(rank: number): number[];

  /**
   * As `MPI_Cart_shift`. Past an open edge, a neighbour is `null`.
   * @param by How many steps the data moves. By default 1.
   * @example const { from, to } = grid.shift(0);
   */
  shift(dimension: number, by?: number): { from: number | null; to: number | null };

  /**
   * `MPI_Cart_sub`, which is collective and blocks.
   * @param keep Which dimensions remain.
   * @example const row = grid.sub([false, true]);
   */
  sub(keep: readonly boolean[]): MpiGrid;
}

/** `MPI_COMM_WORLD`. */
export interface MpiWorld extends MpiCommunicator {
  /** `MPI_APPNUM`: which program of the launcher's command line this is, from 0. */
  readonly application: number;

  /**
   * Leaves the job. `MPI_Finalize`, which waits for all ranks, follows when the process exits, or
   * after 2 s if it lives on. With `using`, it follows only at the exit. A process that exits without
   * this, or with an error, aborts the job.
   */
  close(): void;
}
