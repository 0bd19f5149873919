/** The signatures of the calls, written once for both functions and methods. */

import type { TypedArray, WaitOptions } from "@rankwise/core";
import type { Operator } from "@rankwise/kernels";
import type { Context } from "@rankwise/messaging";
import type { CallForm, In, Outcome } from "@rankwise/messaging/internal";

/**
 * An associative function on whole values, applied in rank order. It gets private copies, and may
 * change and return `left`.
 */
export type Merge<T> = (left: T, right: T) => T;

/** Where a result goes. */
export interface IntoOptions<Into = TypedArray> extends WaitOptions {
  /**
   * An array to fill, in place of new ones. It may overlap the input. A list is laid out in it
   * flat, in rank order. Ranks that get no result ignore it.
   */
  into?: Into;
}

/** For calls in which one rank has a part of its own. */
export interface RootOptions<Into = TypedArray> extends IntoOptions<Into> {
  /** Default 0. */
  root?: number;
}

/** Which ranks a scan covers. */
export interface ScanOptions<Into = TypedArray, Exclusive = boolean> extends IntoOptions<Into> {
  /** Leaves this rank's own value out, so that rank 0 gets `undefined`. */
  exclusive?: Exclusive;
}

/** How a reduced array is cut. */
export interface ReduceScatterOptions<Into = TypedArray> extends IntoOptions<Into> {
  /** The length of each rank's piece, the same list on all ranks. By default, even shares. */
  counts?: ArrayLike<number>;
}

/** How the root's flat array is cut. */
export interface ScatterOptions<Into = TypedArray> extends RootOptions<Into> {
  /** The length of each rank's piece. By default, even shares. Only the root's list is used. */
  counts?: ArrayLike<number>;
}

/** How a flat array is cut for `allToAll`. */
export interface CountsOptions<Into = TypedArray> extends IntoOptions<Into> {
  /** How many elements go to each rank. They add up to the array's length. */
  counts: ArrayLike<number>;
}

/** The pieces that came from all ranks. */
export interface Pieces<T = TypedArray> {
  /** The pieces end to end, in rank order. */
  data: T;
  /** How many elements came from each rank. */
  counts: number[];
}

type Scalar = number | bigint | boolean;
type Widened<T> = T extends number ? number : T extends bigint ? bigint : boolean;
type MaybeArray = TypedArray | undefined;
/** Keeps the compiler from inferring `T` here, as `NoInfer` does from TypeScript 5.4 on. */
type Given<T> = [T][T extends unknown ? 0 : never];
/** Only the `into` option decides `Into`, and never the type that the caller expects back. */
type Filled<T, Into> = Into extends TypedArray ? Given<Into> : T;

type ArrayName<T extends TypedArray> = T[typeof Symbol.toStringTag];
/**
 * `Op`, unless it is certainly bitwise and `T` certainly holds floats. A table, unlike a condition on
 * `T`, also answers for a generic `T`.
 */
type OperatorFor<T extends TypedArray, Op> = Op &
  {
    [Name in ArrayName<TypedArray>]: [Name, Op] extends [`Float${string}`, "and" | "or" | "xor"]
      ? { error: "a bitwise operator needs an array of integers" }
      : unknown;
  }[ArrayName<T>];
type NoneIf<Exclusive> = true extends Exclusive ? undefined : never;

/** The calls, each with the parameters `Lead` before its own. */
export interface Collectives<Lead extends unknown[], F extends CallForm> {
  /** Ends once every rank has called it. */
  barrier(...args: [...Lead, options?: In<F, WaitOptions>]): Outcome<F, void>;

  /** The root's `parts[r]` arrives at rank r. The other ranks pass `undefined`. */
  scatter<T = unknown, Into extends MaybeArray = undefined>(
    ...args: [...Lead, parts: readonly T[] | null | undefined, options?: In<F, RootOptions<Into>>]
  ): Outcome<F, Filled<T, Into>>;
  /**
   * Cuts the root's flat array into a piece for each rank. The other ranks pass `undefined`.
   * @example
   * const mine = await comm.scatter(comm.rank === 0 ? samples : undefined);
   */
  scatter<T extends TypedArray, Into extends MaybeArray = undefined>(
    ...args: [...Lead, array: T | null | undefined, options?: In<F, ScatterOptions<Into>>]
  ): Outcome<F, Filled<T, Into>>;

  /** Stores rank r's number in the root's `into[r]`. The others get `undefined`. */
  gather<Into extends TypedArray>(
    ...args: [...Lead, value: number | bigint, options: In<F, RootOptions<Into> & { into: Into }>]
  ): Outcome<F, Into | undefined>;
  /** Gives the root every rank's value, in rank order, and the others `undefined`. */
  gather<T, Into extends MaybeArray = undefined>(
    ...args: [...Lead, value: T, options?: In<F, RootOptions<Into>>]
  ): Outcome<F, Filled<T, Into>[] | undefined>;

  /**
   * Stores rank r's number in every rank's `into[r]`.
   * @example
   * const lengths = await comm.allGather(rows.length, { into: new Int32Array(comm.size) });
   */
  allGather<Into extends TypedArray>(
    ...args: [...Lead, value: number | bigint, options: In<F, WaitOptions & { into: Into }>]
  ): Outcome<F, Into>;
  /** Gives every rank every rank's value, in rank order. */
  allGather<T, Into extends MaybeArray = undefined>(
    ...args: [...Lead, value: T, options?: In<F, IntoOptions<Into>>]
  ): Outcome<F, Filled<T, Into>[]>;

  /**
   * Sends the first `counts[0]` elements to rank 0, the next `counts[1]` to rank 1, and so on.
   * @example
   * const { data, counts } = await comm.allToAll(keys, { counts: bucketLengths });
   */
  allToAll<T extends TypedArray, Into extends MaybeArray = undefined>(
    ...args: [...Lead, array: T, options: In<F, CountsOptions<Into>>]
  ): Outcome<F, Pieces<Filled<T, Into>>>;
  /** Sends `parts[r]` to rank r. Entry r of the result came from rank r. */
  allToAll<T, Into extends MaybeArray = undefined>(
    ...args: [...Lead, parts: readonly T[], options?: In<F, IntoOptions<Into>>]
  ): Outcome<F, Filled<T, Into>[]>;

  /** Combines the ranks' numbers, bigints or booleans at the root. The others get `undefined`. */
  reduce<T extends Scalar>(
    ...args: [...Lead, value: T, op: Operator, options?: In<F, RootOptions<undefined>>]
  ): Outcome<F, Widened<T> | undefined>;
  /** Combines the ranks' arrays element by element at the root. The others get `undefined`. */
  reduce<T extends TypedArray, Into extends MaybeArray = undefined, Op extends Operator = Operator>(
    ...args: [...Lead, value: T, op: OperatorFor<T, Op>, options?: In<F, RootOptions<Into>>]
  ): Outcome<F, Filled<T, Into> | undefined>;
  /** Merges the ranks' values, in rank order, at the root. The others get `undefined`. */
  reduce<T, Into extends MaybeArray = undefined>(
    ...args: [...Lead, value: T, op: Merge<T>, options?: In<F, RootOptions<Into>>]
  ): Outcome<F, Filled<T, Into> | undefined>;

  /** Combines the ranks' numbers, bigints or booleans. Every rank gets the same bits. */
  allReduce<T extends Scalar>(
    ...args: [...Lead, value: T, op: Operator, options?: In<F, WaitOptions>]
  ): Outcome<F, Widened<T>>;
  /** Combines the ranks' arrays element by element. Every rank gets the same bits. */
  allReduce<
    T extends TypedArray,
    Into extends MaybeArray = undefined,
    Op extends Operator = Operator,
  >(
    ...args: [...Lead, value: T, op: OperatorFor<T, Op>, options?: In<F, IntoOptions<Into>>]
  ): Outcome<F, Filled<T, Into>>;
  /** Merges the ranks' values in rank order, and gives every rank the result. */
  allReduce<T, Into extends MaybeArray = undefined>(
    ...args: [...Lead, value: T, op: Merge<T>, options?: In<F, IntoOptions<Into>>]
  ): Outcome<F, Filled<T, Into>>;

  /** Combines the numbers, bigints or booleans of the ranks from 0 to this one. */
  scan<T extends Scalar, Exclusive extends boolean = false>(
    ...args: [...Lead, value: T, op: Operator, options?: In<F, ScanOptions<undefined, Exclusive>>]
  ): Outcome<F, Widened<T> | NoneIf<Exclusive>>;
  /** Combines the arrays of the ranks from 0 to this one, element by element. */
  scan<
    T extends TypedArray,
    Into extends MaybeArray = undefined,
    Exclusive extends boolean = false,
    Op extends Operator = Operator,
  >(
    ...args: [
      ...Lead,
      value: T,
      op: OperatorFor<T, Op>,
      options?: In<F, ScanOptions<Into, Exclusive>>,
    ]
  ): Outcome<F, Filled<T, Into> | NoneIf<Exclusive>>;
  /** Merges the values of the ranks from 0 to this one, in rank order. */
  scan<T, Into extends MaybeArray = undefined, Exclusive extends boolean = false>(
    ...args: [...Lead, value: T, op: Merge<T>, options?: In<F, ScanOptions<Into, Exclusive>>]
  ): Outcome<F, Filled<T, Into> | NoneIf<Exclusive>>;

  /**
   * Combines the ranks' arrays, and gives each rank its piece of the result. A function gets whole
   * arrays, and must return one of the same type and length.
   */
  reduceScatter<
    T extends TypedArray,
    Into extends MaybeArray = undefined,
    Op extends Operator = Operator,
  >(
    ...args: [
      ...Lead,
      array: T,
      op: OperatorFor<T, Op> | Merge<T>,
      options?: In<F, ReduceScatterOptions<Into>>,
    ]
  ): Outcome<F, Filled<T, Into>>;
}

/** The collective calls as methods. Every rank makes the same calls, in the same order. */
export interface CollectiveMethods<F extends CallForm> extends Collectives<[], F> {}

export type CollectiveFunctions = Collectives<[context: Context], "promised">;
