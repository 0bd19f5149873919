/** The public face of a group of ranks. */
import type { TypedArray, WaitOptions } from "@rankwise/core";
import type { Stats } from "../observe/stats.js";

/** Where a message goes. */
export interface SendOptions extends WaitOptions {
  /** The receiver. `null` sends nothing. */
  to: number | null;
  /** From 0, the default, to 2^31 - 1. */
  tag?: number;
}

/** Which messages a call looks for. What is left out matches anything. */
export interface ProbeOptions extends WaitOptions {
  from?: number;
  tag?: number;
}

/** Which message to take, and where to put it. */
export interface ReceiveOptions extends WaitOptions {
  /** The sender: any by default. `null` resolves at once, with nothing. */
  from?: number | null;
  /** Any by default. */
  tag?: number;
  /** An array to fill, in place of a new one. */
  into?: TypedArray;
}

/** Both halves of an exchange. The tag applies to both. */
export interface SendReceiveOptions extends SendOptions {
  /** The sender: any by default. `null` receives nothing. */
  from?: number | null;
  into?: TypedArray;
}

/** A message that was taken. */
export interface Received<T> {
  data: T;
  source: number;
  tag: number;
}

/** What a receive from `null` gives. */
export interface NothingReceived {
  data: undefined;
  source: null;
  tag: null;
}

/** A message that waits to be taken. */
export interface Probed {
  source: number;
  tag: number;
  /** Only for typed arrays. */
  byteLength: number | undefined;
}

type FromRank = { from?: number };

/** A group of ranks that exchange messages. A `Communicator` is one too. */
export interface Context {
  /** This rank's number, from 0. */
  readonly rank: number;
  /** The number of ranks. */
  readonly size: number;

  /** Sends a private copy of `value`. Resolves when the value may be reused. */
  send(value: unknown, options: SendOptions): Promise<void>;

  /** Takes the earliest message that matches. With `into`, `data` is the filled part of it. */
  recv<T extends TypedArray>(
    options: ReceiveOptions & FromRank & { into: T },
  ): Promise<Received<T>>;
  recv<T extends TypedArray>(
    options: ReceiveOptions & { into: T },
  ): Promise<Received<T> | NothingReceived>;
  recv<T = unknown>(options?: ReceiveOptions & FromRank): Promise<Received<T>>;
  recv<T = unknown>(options: ReceiveOptions): Promise<Received<T> | NothingReceived>;

  /** Sends and receives at once, which cannot deadlock. `into` may be `value` itself. */
  sendRecv<T extends TypedArray>(
    value: unknown,
    options: SendReceiveOptions & FromRank & { into: T },
  ): Promise<Received<T>>;
  sendRecv<T extends TypedArray>(
    value: unknown,
    options: SendReceiveOptions & { into: T },
  ): Promise<Received<T> | NothingReceived>;
  sendRecv<T = unknown>(
    value: unknown,
    options: SendReceiveOptions & FromRank,
  ): Promise<Received<T>>;
  sendRecv<T = unknown>(
    value: unknown,
    options: SendReceiveOptions,
  ): Promise<Received<T> | NothingReceived>;

  /** Waits for a message that matches, and leaves it there. */
  probe(options?: ProbeOptions): Promise<Probed>;

  /** What this rank has sent and received so far, and how long it has waited. */
  stats(): Stats;

  /** Collective. Waits for pending calls, after which every call is `ERR_CLOSED`. */
  close(options?: WaitOptions): Promise<void>;
}
