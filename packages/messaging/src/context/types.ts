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
export interface TryProbeOptions {
  /** `null` finds nothing, as a receive from it does. */
  from?: number | null;
  tag?: number;
}

/** Which message to wait for. What is left out matches anything. */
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

/** Both halves of an exchange. */
export interface SendReceiveOptions extends SendOptions {
  /** The sender: any by default. `null` receives nothing. */
  from?: number | null;
  /** The tag to receive. By default, `tag`. */
  recvTag?: number;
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

/** What a probe from `null` gives. */
export interface NothingProbed {
  source: null;
  tag: null;
  byteLength: undefined;
}

type FromRank = { from?: number };

/** Whether a call gives a promise of its result, or blocks until it has that. */
export type CallForm = "promised" | "blocking";

/** What a call of a form gives. */
export type Outcome<F extends CallForm, T> = F extends "blocking" ? T : Promise<T>;

/** The options of a call of a form. Nothing could fire a signal while a rank is blocked. */
export type In<F extends CallForm, Options> = Options &
  (F extends "blocking" ? { signal?: undefined } : unknown);

/** The calls between two ranks, in either form. */
export interface Messages<F extends CallForm> {
  /** Sends a private copy of `value`. Ends when the value may be reused. */
  send(value: unknown, options: In<F, SendOptions>): Outcome<F, void>;

  /** Takes the earliest message that matches. With `into`, `data` is the filled part of it. */
  recv<T extends TypedArray>(
    options: In<F, ReceiveOptions & FromRank & { into: T }>,
  ): Outcome<F, Received<T>>;
  recv<T extends TypedArray>(
    options: In<F, ReceiveOptions & { into: T }>,
  ): Outcome<F, Received<T> | NothingReceived>;
  recv<T = unknown>(options?: In<F, ReceiveOptions & FromRank>): Outcome<F, Received<T>>;
  recv<T = unknown>(options: In<F, ReceiveOptions>): Outcome<F, Received<T> | NothingReceived>;

  /** Sends and receives at once, which cannot deadlock. `into` may be `value` itself. */
  sendRecv<T extends TypedArray>(
    value: unknown,
    options: In<F, SendReceiveOptions & FromRank & { into: T }>,
  ): Outcome<F, Received<T>>;
  sendRecv<T extends TypedArray>(
    value: unknown,
    options: In<F, SendReceiveOptions & { into: T }>,
  ): Outcome<F, Received<T> | NothingReceived>;
  sendRecv<T = unknown>(
    value: unknown,
    options: In<F, SendReceiveOptions & FromRank>,
  ): Outcome<F, Received<T>>;
  sendRecv<T = unknown>(
    value: unknown,
    options: In<F, SendReceiveOptions>,
  ): Outcome<F, Received<T> | NothingReceived>;

  /** Waits for a message that matches, and leaves it there. */
  probe(options?: In<F, ProbeOptions>): Outcome<F, Probed>;
  /** From `null`, it finds nothing at once. */
  probe(options: In<F, TryProbeOptions & WaitOptions>): Outcome<F, Probed | NothingProbed>;
}

/** The calls between two ranks, in blocking form. */
export interface BlockingMessages extends Messages<"blocking"> {}

/** A group of ranks that exchange messages. A `Communicator` is one too. */
export interface Context extends Messages<"promised">, AsyncDisposable {
  /** This rank's number, from 0. */
  readonly rank: number;
  /** The number of ranks. */
  readonly size: number;

  /** The same calls in blocking form. Each returns its result or throws, and takes no `signal`. */
  readonly sync: BlockingMessages;

  /**
   * What `probe` would give if that message has arrived, and otherwise `null`. It never waits, and a
   * loop of it alone sees arrivals.
   */
  tryProbe(options?: TryProbeOptions & { from?: number }): Probed | null;
  /** From `null`, it finds nothing at once. */
  tryProbe(options: TryProbeOptions): Probed | NothingProbed | null;

  /** What this rank has sent and received so far, and how long it has waited. */
  stats(): Stats;

  /** Collective. Waits for pending calls, after which every call is `ERR_CLOSED`. */
  close(options?: WaitOptions): Promise<void>;
}
