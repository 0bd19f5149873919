import type { WaitOptions } from "@rankwise/core";
import type { Operator } from "@rankwise/kernels";

/**
 * How a round's contributions are combined: an operator, element by element; `"list"`, the values
 * by ascending id; `"concat"`, one typed array in that order; `"statistics"` of numbers; or an
 * associative and commutative function, which gets private copies and may change and return `left`.
 */
export type SectionReducer<Value = unknown> =
  Operator | "list" | "concat" | "statistics" | ((left: Value, right: Value) => Value);

/** The result of a `"statistics"` round. */
export interface Statistics {
  count: number;
  mean: number;
  /** The sample variance, which is NaN for one member. */
  variance: number;
  min: number;
  max: number;
}

/**
 * What opens a section. Every rank passes the same `root`, `branching` and `fragmentBytes`.
 * `signal` and `timeout` apply only to the opening.
 */
export interface SectionOptions<Multicast = unknown, Result = unknown, State = unknown>
  extends WaitOptions {
  /** The ids hosted on this rank, if any: safe integers that no other rank has. */
  members: Iterable<number>;
  /** The rank that gets the results. Default 0. */
  root?: number;
  /** The most children that a rank has in the tree. Default 4. */
  branching?: number;
  /** The size of the pieces in which arrays climb the tree. Default 256 KiB. */
  fragmentBytes?: number;
  /** Gets a private copy. A promise holds back this member's next multicast from that sender. */
  onMulticast?(member: number, value: Multicast): unknown;
  /** Takes each result at the root, in round order. Many unfinished promises slow `contribute`. */
  onReduction?(result: Result, round: number): unknown;
  /** A member has moved here, and is listed. Its multicasts follow, after any promise from this. */
  onArrive?(member: number, state: State): unknown;
}

/** Where a member goes, and what it takes along. */
export interface MigrateOptions<State = unknown> extends WaitOptions {
  /** Its new host, which may be the old one. */
  to: number;
  /** Copied at the call, and passed to `onArrive`. */
  state?: State;
}

/** One rank's place in a section's spanning tree. */
export interface TreeVertex {
  rank: number;
  /** Null at the root. */
  parent: number | null;
  children: number[];
}

/** A round of which this rank holds something. The counts are for its next fragment. */
export interface OpenRound {
  round: number;
  /** How many fragments the round has. */
  fragments: number;
  /** How many of them this rank has combined and passed on. */
  fragmentsDone: number;
  /** The contributions that this rank has taken from members, or kept from an earlier tree. */
  localCount: number;
  /** The children that have sent the fragment. */
  childCount: number;
  /** The members whose contributions are here, through either way. */
  memberCount: number;
  /** The members on this rank that have not contributed. */
  missingMembers: number[];
  /** The children that have not sent the fragment. */
  missingRanks: number[];
}

/** A section as one rank sees it. */
export interface SectionReport {
  /** How often the tree has been rebuilt. A rank outside the tree keeps the last that it heard of. */
  epoch: number;
  root: number;
  /** Parents come before their children. */
  tree: TreeVertex[];
  /** In ascending order. */
  rounds: OpenRound[];
}

/** A set of members, spread over ranks and free to move, with multicast and reduction. */
export interface Section<Multicast = unknown, Result = unknown, State = unknown>
  extends AsyncDisposable {
  /** The ids hosted here now, in ascending order. */
  readonly members: readonly number[];
  /** The tree, and the counts of each round that is open on this rank. */
  inspect(): SectionReport;
  /**
   * Sends a value to each member once, in this rank's order. It resolves when the value may be
   * reused, and waits while the members are far behind.
   */
  multicast(value: Multicast, options?: WaitOptions): Promise<void>;
  /**
   * Adds the n-th contribution of a member hosted here to round n. It resolves when the value is
   * taken, and waits while this rank is far ahead of the others.
   */
  contribute<Value>(
    member: number,
    value: Value,
    op: SectionReducer<Widened<Value>>,
    options?: WaitOptions,
  ): Promise<void>;
  /** A round's result: at the root, once, and unless `onReduction` has taken it. */
  result(round: number, options?: WaitOptions): Promise<Result>;
  /** Moves a member hosted here. It resolves when `state` is taken, not when the member arrives. */
  migrate(member: number, options: MigrateOptions<State>): Promise<void>;
  /**
   * Hands the root's role, open rounds and untaken results to `rank`, and resolves once it has them.
   * Cancelling ends only the wait.
   */
  moveRoot(rank: number, options?: WaitOptions): Promise<void>;
  /** Collective. Resolves once all that was started is delivered; calls stay legal until then. */
  close(options?: WaitOptions): Promise<void>;
}

/** Lets a function over numbers reduce the literal `1`. */
type Widened<Value> = Value extends number
  ? number
  : Value extends bigint
    ? bigint
    : Value extends string
      ? string
      : Value extends boolean
        ? boolean
        : Value;

/** `openSection` as a method of a communicator. */
export interface SectionMethods {
  /** Opens a section. Collective; afterwards a rank that has no part in it does no work for it. */
  section<Multicast = unknown, Result = unknown, State = unknown>(
    options: SectionOptions<Multicast, Result, State>,
  ): Promise<Section<Multicast, Result, State>>;
}
