/** The public face of broadcasting. */
import type { TypedArray, WaitOptions } from "@rankwise/core";
import type { CallForm, In, Outcome } from "@rankwise/messaging/internal";

/**
 * The route of a broadcast: a chain, a binary tree, or a hypercube. `"auto"` chooses by the value's
 * size, and enters each host once.
 */
export type BroadcastTopology = "auto" | "linear" | "tree" | "hypercube";

/** How a value travels. Its root's choice counts. */
export interface PipelineOptions {
  /** Default `"auto"`. */
  topology?: BroadcastTopology;
  /** The size of a chunk, rounded down to whole elements. By default it suits the value and route. */
  chunkBytes?: number;
}

/** Whose value is broadcast, how it travels, and where it lands. */
export interface BroadcastOptions extends PipelineOptions, WaitOptions {
  /** Default 0. */
  root?: number;
  /** An array to fill, in place of a new one. At the root it may be the value itself. */
  into?: TypedArray;
}

/** Where a published value came from. */
export interface BroadcastOrigin {
  root: number;
  /** Counts from 0 for each root. */
  sequence: number;
}

/** What a broadcaster does with values. `signal` and `timeout` apply to opening it. */
export interface BroadcasterOptions<T = unknown> extends PipelineOptions, WaitOptions {
  /**
   * Gets a private copy of every value, this rank's too, in each root's order. A promise holds back
   * that root's next value. A throw or a rejection fails the broadcaster on every rank.
   */
  onMessage(value: T, origin: BroadcastOrigin): unknown;
}

/** Carries values from any rank to every rank, with no matching call. */
export interface Broadcaster<T = unknown> extends AsyncDisposable {
  /**
   * Resolves when `value` may be reused. It waits while some rank is too far behind this one's
   * values. `onMessage` may await it. A call that is cancelled publishes nothing.
   */
  publish(value: T, options?: WaitOptions): Promise<void>;
  /**
   * Collective. Resolves once every rank has handled all that was published. From the call on, this
   * rank's `publish` is `ERR_CLOSED`. Cancelling it fails the communicator.
   */
  close(options?: WaitOptions): Promise<void>;
}

/** `broadcast` as a method, in either form. */
export interface BroadcastCalls<F extends CallForm> {
  /** Collective. Fills `into` with the root's array, and gives the filled part. */
  broadcast<T extends TypedArray>(
    value: TypedArray | undefined,
    options: In<F, BroadcastOptions & { into: T }>,
  ): Outcome<F, T>;
  /** Collective. Gives a private copy of the root's value. */
  broadcast<T = unknown>(value: undefined, options?: In<F, BroadcastOptions>): Outcome<F, T>;
  /** Collective. Gives the root its own value, and the others, which pass `undefined`, a copy. */
  broadcast<T>(value: T | undefined, options?: In<F, BroadcastOptions>): Outcome<F, T>;
}

/** `broadcast` and `openBroadcaster` as the methods of a communicator. */
export interface BroadcastMethods extends BroadcastCalls<"promised"> {
  /** Collective. Opens a broadcaster, on which any rank may publish at any time. */
  broadcaster<T = unknown>(options: BroadcasterOptions<T>): Promise<Broadcaster<T>>;
}
