import type { TypedArray, TypedArrayConstructor, WaitOptions } from "@rankwise/core";
import type { Operator } from "@rankwise/kernels";
import type { CallForm, In, Outcome } from "@rankwise/messaging/internal";

/** What an array of this type holds. */
export type ElementOf<T extends TypedArray> = T extends BigInt64Array | BigUint64Array
  ? bigint
  : number;

/** An array with the elements of `T`, whatever buffer it lies in. */
export type ArrayOf<T extends TypedArray> = Extract<
  TypedArray,
  { readonly [Symbol.toStringTag]: T[typeof Symbol.toStringTag] }
>;

/** Whose array is shared. */
export interface ShareOptions extends WaitOptions {
  /** 0 by default. */
  root?: number;
}

/** Where elements go. */
export interface PutOptions extends WaitOptions {
  /** The rank whose `data` changes. `null` changes nothing. */
  to: number | null;
  /** The index of the first element there. 0 by default. */
  offset?: number;
}

/** Which element is updated. */
export interface UpdateOptions extends PutOptions {
  to: number;
}

/** Which elements are read. */
export interface GetOptions<T extends TypedArray = TypedArray> extends WaitOptions {
  /** The rank whose `data` is read. */
  from: number;
  /** The index of the first element there. 0 by default. */
  offset?: number;
  /** By default the length of `into`, or else all from `offset` on. */
  length?: number;
  /** An array to fill, in place of a new one. */
  into?: T;
}

/** The calls of a window, in either form. One that has settled has taken effect. */
export interface WindowCalls<T extends TypedArray, F extends CallForm> {
  /**
   * Copies an array into a rank's `data`.
   * @param array It has the window's type.
   * @example
   * await window.put(row, { to: 1, offset: 8 });
   */
  put(array: ArrayOf<T>, options: In<F, PutOptions>): Outcome<F, void>;

  /**
   * Copies elements out of a rank's `data`.
   * @param options With `into`, the result is the part of it that was filled.
   * @example
   * const row = await window.get({ from: 1, offset: 8, length: 4 });
   */
  get<Into extends ArrayOf<T> = ArrayOf<T>>(options: In<F, GetOptions<Into>>): Outcome<F, Into>;

  /**
   * Combines an array into a rank's `data`, atomically for each element.
   * @param op A named operator.
   * @example
   * await window.accumulate(counts, "sum", { to: 0 });
   */
  accumulate(array: ArrayOf<T>, op: Operator, options: In<F, PutOptions>): Outcome<F, void>;

  /**
   * Adds to one element atomically, and gives what it was before.
   * @param value Integers overflow as a store into the array would.
   * @example
   * const task = await window.fetchAdd(1, { to: 0 });
   */
  fetchAdd(value: ElementOf<T>, options: In<F, UpdateOptions>): Outcome<F, ElementOf<T>>;

  /**
   * Sets one element to `next` if it is `expected`, atomically, and gives what it was before.
   * @param expected It is converted to the window's type. 0 matches −0, and NaN matches NaN.
   * @example
   * const isMine = (await window.compareExchange(0, 1, { to: 0 })) === 0;
   */
  compareExchange(
    expected: ElementOf<T>,
    next: ElementOf<T>,
    options: In<F, UpdateOptions>,
  ): Outcome<F, ElementOf<T>>;

  /** Collective. Waits until all that any rank did to the window before its `fence` has taken effect. */
  fence(options?: In<F, WaitOptions>): Outcome<F, void>;

  /** Collective. As `fence`, and then gives the memory back. Later calls are `ERR_CLOSED`. */
  close(options?: In<F, WaitOptions>): Outcome<F, void>;
}

/** The calls of a window in blocking form. Each returns its result or throws, and takes no `signal`. */
export interface BlockingWindow<T extends TypedArray = TypedArray>
  extends WindowCalls<T, "blocking"> {}

/** An array on each rank, which every rank can read and write with no matching call. */
export interface Window<T extends TypedArray = TypedArray>
  extends WindowCalls<T, "promised">,
    AsyncDisposable {
  /** This rank's elements, zeroed at first. It views a larger buffer, and is empty after `close`. */
  readonly data: T;
  /** The same calls in blocking form. */
  readonly sync: BlockingWindow<T>;
}

/** What this package adds to a communicator. */
export interface SharingMethods {
  /**
   * Collective. The root's array on every rank, for reading, with one copy on each host. Where memory
   * cannot be shared, each rank gets a copy. `free` gives it up.
   * @param array The root's. Other ranks pass `undefined`.
   * @example
   * const table = await comm.share(comm.rank === 0 ? loadTable() : undefined);
   */
  share<T extends TypedArray = TypedArray>(
    array: T | undefined,
    options?: ShareOptions,
  ): Promise<T>;

  /**
   * Collective. One zeroed array that all ranks see, on which `Atomics` loads, stores and updates work.
   * It is `ERR_LIMIT` where they cannot share memory. `free` gives it up.
   * @param length The same on every rank.
   * @example
   * const next = await comm.allocShared(Int32Array, 1);
   * const task = Atomics.add(next, 0, 1);
   */
  allocShared<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    length: number,
    options?: WaitOptions,
  ): Promise<T>;

  /**
   * Collective. Opens a window for one-sided access.
   * @param length That of this rank's `data`. Ranks may differ, and it may be 0.
   * @example
   * await using counter = await comm.window(Int32Array, comm.rank === 0 ? 1 : 0);
   * const task = await counter.fetchAdd(1, { to: 0 });
   */
  window<T extends TypedArray>(
    Type: TypedArrayConstructor<T>,
    length: number,
    options?: WaitOptions,
  ): Promise<Window<T>>;
}
