/** The public face of graphs. */
import type { TypedArray, WaitOptions } from "@rankwise/core";
import type { BlockingMessages, Context } from "@rankwise/messaging";
import type { CallForm, In, Outcome } from "@rankwise/messaging/internal";

/** This rank's edges in a directed graph. A list may be empty, repeat a rank, or name this one. */
export interface GraphOptions extends WaitOptions {
  /** The ranks that this one sends to. */
  targets: Iterable<number>;
  /** The ranks that send here, in the order that results should have. By default, in rank order. */
  sources?: Iterable<number>;
}

/** The calls along a graph's edges, in either form. */
export interface GraphCalls<F extends CallForm> {
  /**
   * Collective. Sends `value` to each target. Entry i of the result came from `sources[i]`. With
   * `into`, the list holds consecutive views of it.
   * @example
   * const loads = await graph.neighborAllGather(queue.length);
   */
  neighborAllGather<T extends TypedArray>(
    value: TypedArray,
    options: In<F, WaitOptions & { into: T }>,
  ): Outcome<F, T[]>;
  neighborAllGather<T>(value: T, options?: In<F, WaitOptions>): Outcome<F, T[]>;

  /**
   * Collective. As `neighborAllGather`, with a part for each target.
   * @param parts Entry i goes to `targets[i]`.
   * @example
   * graph.sync.neighborAllToAll(borders, { into: ghosts });
   */
  neighborAllToAll<T extends TypedArray>(
    parts: readonly TypedArray[],
    options: In<F, WaitOptions & { into: T }>,
  ): Outcome<F, T[]>;
  neighborAllToAll<T>(parts: readonly T[], options?: In<F, WaitOptions>): Outcome<F, T[]>;
}

/** What a graph adds to a communicator. */
export interface GraphMethods extends GraphCalls<"promised"> {
  /** The ranks that send to this one. */
  readonly sources: readonly number[];
  /** The ranks that this one sends to. */
  readonly targets: readonly number[];
}

/** A `Context` whose ranks are joined by directed edges. */
export interface GraphContext extends Context, GraphMethods {
  readonly sync: BlockingMessages & GraphCalls<"blocking">;
}
