/** What users see of a group. */
import type { RankwiseError, WaitOptions } from "@rankwise/core";
import type { RankOptions } from "../launcher/options.js";

type AnyFunction = (comm: never, argument: never) => unknown;
type FunctionNames<Module> = {
  [Name in keyof Module]: Module[Name] extends AnyFunction ? Name : never;
}[keyof Module] &
  string;
type ParametersOf<Export> = Export extends (comm: never, ...rest: infer Rest) => unknown
  ? Rest
  : never;
type ArgumentOf<Export> = ParametersOf<Export> extends [] ? undefined : ParametersOf<Export>[0];
type CallArguments<Export, Options> = Export extends (comm: never, ...rest: infer Rest) => unknown
  ? Rest extends [unknown, ...unknown[]]
    ? [argument: Rest[0], options?: Options]
    : [argument?: Rest extends [] ? undefined : Rest[0], options?: Options]
  : never;
type ResultOf<Export> = Export extends (...args: never[]) => infer Result ? Awaited<Result> : never;
type InitOf<Module> = {
  [Name in FunctionNames<Module>]: { call: Name } & (ParametersOf<Module[Name]> extends [
    unknown,
    ...unknown[],
  ]
    ? { argument: ArgumentOf<Module[Name]> }
    : { argument?: ArgumentOf<Module[Name]> });
}[FunctionNames<Module>];

/** A module whose exports are not known. */
export type AnyModule = Record<string, (comm: never, argument?: unknown) => unknown>;

/** How a group starts, and how it treats its calls. */
export interface GroupOptions<Module = AnyModule> extends RankOptions {
  /** An export that runs on all ranks before any call, and again after each restart or once a failed call has closed its communicators. */
  init?: InitOf<Module>;
  /** Recovers where the group would close: from a cancelled call, and from a lost rank. */
  restart?: boolean;
  /** How many ms the ranks have to leave a cancelled call, or calls that hold up `init`. Default 5000. */
  grace?: number;
  /** How many calls a rank may be in at once, each with a `comm` of its own. Default 1. */
  concurrency?: number;
  /** A call that would wait beyond this many others is `ERR_LIMIT` at once. By default, no limit. */
  maxQueue?: number;
}

export interface CallOneOptions extends WaitOptions {
  /** Where to run. By default, on the rank that is in the fewest calls. */
  rank?: number;
}

export interface GroupMapOptions {
  /** With false, results come as they are ready. Default true. */
  ordered?: boolean;
  /** Ends the iteration with `ERR_ABORTED`. */
  signal?: AbortSignal;
}

/** Counts of a group's calls. Each item of a `map` counts as one. */
export interface GroupStats {
  /** Now waiting for ranks. */
  queued: number;
  /** Now on the ranks. One that is cancelled counts until they have left it. */
  running: number;
  completed: number;
  /** Threw, were cancelled or lost, or were refused by `maxQueue`. */
  failed: number;
  /** How often new ranks have taken the place of the old. */
  restarts: number;
}

/** Running ranks, each of which has loaded `Module`. */
export interface Group<Module = AnyModule> extends AsyncDisposable {
  /** The number of ranks. */
  readonly size: number;
  /**
   * Resolves once the ranks are gone for good: to the error that ended the group, or to `undefined`
   * after `close` or `destroy`. It never rejects.
   * @example
   * group.closed.then((error) => error && server.close());
   */
  readonly closed: Promise<RankwiseError | undefined>;
  /**
   * Runs the export `name(comm, argument)` on every rank, after earlier calls, and gives the results
   * by rank. If it throws, this rejects with that as `cause`, and the group stays usable. Without
   * `restart`, losing a rank or cancelling a call that has started closes the group.
   * @param name An export of the module.
   * @param rest The argument, of which each rank gets a copy, and `{ signal, timeout }`.
   * @example
   * const [nearest] = await group.call("search", query, { timeout: 500 });
   */
  call<Name extends FunctionNames<Module>>(
    name: Name,
    ...rest: CallArguments<Module[Name], WaitOptions>
  ): Promise<ResultOf<Module[Name]>[]>;
  /**
   * As `call`, but on one rank, with a `comm` of that rank alone.
   * @param name An export of the module.
   * @param rest The argument, and `{ rank, signal, timeout }`.
   * @example
   * const thumbnail = await group.callOne("resize", image);
   */
  callOne<Name extends FunctionNames<Module>>(
    name: Name,
    ...rest: CallArguments<Module[Name], CallOneOptions>
  ): Promise<ResultOf<Module[Name]>>;
  /**
   * Gives the result of `callOne(name, item)` for each item. The first failure ends the iteration.
   * @param name An export of the module.
   * @param items Read only as fast as results are taken, so they may be endless.
   * @example
   * for await (const score of group.map("score", documents)) total += score;
   */
  map<Name extends FunctionNames<Module>>(
    name: Name,
    items: Iterable<ArgumentOf<Module[Name]>> | AsyncIterable<ArgumentOf<Module[Name]>>,
    options?: GroupMapOptions,
  ): AsyncIterableIterator<ResultOf<Module[Name]>>;
  /**
   * The counts as of now.
   * @example
   * const { queued, running } = group.stats();
   */
  stats(): GroupStats;
  /** Waits for the calls made so far, and ends the ranks. */
  close(): Promise<void>;
  /**
   * Rejects running and queued calls with `ERR_CLOSED`, and ends the ranks now.
   * @example
   * setTimeout(() => group.destroy(), 10_000).unref();
   * await group.close();
   */
  destroy(): Promise<void>;
}
