/**
 * Which algorithm serves which call. Choices rest only on what every rank knows. The thresholds
 * come from scripts/compare-algorithms.ts.
 */
import { type ContextCore, PerContext } from "@rankwise/messaging/internal";

const KIB = 1024;
/** Among this many ranks, one hop to each beats several dependent hops for a tiny array. */
const FEW_RANKS = 8;
const TINY_BYTES = KIB;
/** A message for each rank beat bundles up to here, which is as far as was measured. */
const MANY_RANKS = 64;

/** Ranks on one host have a core each, or share cores. */
export type Placement = "ownCores" | "sharedCores" | "severalHosts";

/**
 * From here on, it pays to cut an array into a piece for each rank. Ranks that share cores gain
 * nothing from working at once, and the tree does the least work in all.
 */
const LONG_BYTES: Record<Placement, number> = {
  ownCores: 32 * KIB,
  sharedCores: 512 * KIB,
  severalHosts: Number.POSITIVE_INFINITY,
};
/** A tree uses a link one way and then the other. From here on, that costs more than halving's hops. */
const ACROSS_HOSTS_BYTES = 128 * KIB;
/** Up to here, two ranks swap whole arrays. */
const PAIR_BYTES = 64 * KIB;

/** Each rank on a board reads every value whole, so past this much in all, pieces cost less. */
const WHOLE_VALUES_BYTES = 32 * KIB;
const MIN_WHOLE_BYTES = 2 * KIB;

/** `bytes` is the length of an element-wise reduction's array, and 0 for any other value. */
type Rule<Name> = (size: number, bytes: number, placement: Placement) => Name;

export interface Selection {
  barrier: (mayUseBoard: boolean) => "board" | "dissemination";
  allReduce: (
    size: number,
    bytes: number,
    placement: Placement,
    mayUseBoard: boolean,
  ) => "board" | "direct" | "doubling" | "halving" | "pairwise" | "tree";
  reduce: Rule<"pairwise" | "tree">;
  reduceScatter: Rule<"pairwise" | "tree">;
  /** Scatter, gather, all-gather and all-to-all, where no rank knows the others' lengths. */
  movement: (size: number, mayUseBoard: boolean) => "board" | "bundled" | "direct";
  /** Reductions work on this much at a time, so that operands stay in cache. */
  segmentBytes: number;
  /**
   * How many segments of an all-reduce by halving are under way at once. With 8, the pieces that cross
   * between hosts are short enough to be eager, and no handshake waits behind the data.
   */
  halvingDepth: (placement: Placement) => number;
  /** The longest value that travels in a bundle. */
  parcelBytes: number;
  /** The longest value of a list that goes in a slot of a board. */
  slotValueBytes: number;
  /** The longest array that an all-reduce on a board does not cut into pieces. */
  wholeBytes: (size: number) => number;
  /** An all-reduce on a board combines this much at a time. */
  blockBytes: number;
}

const TABLE: Selection = {
  barrier: (mayUseBoard) => (mayUseBoard ? "board" : "dissemination"),
  allReduce(size, bytes, placement, mayUseBoard) {
    if (mayUseBoard) return "board";
    if (size <= 2) return bytes <= PAIR_BYTES ? "direct" : "pairwise";
    if (placement === "severalHosts") return bytes >= ACROSS_HOSTS_BYTES ? "halving" : "tree";
    if (size <= FEW_RANKS && bytes <= TINY_BYTES) return "direct";
    if (bytes >= LONG_BYTES[placement]) return size <= FEW_RANKS ? "pairwise" : "halving";
    return placement === "ownCores" ? "doubling" : "tree";
  },
  reduce: (size, bytes, placement) =>
    size > 2 && size <= FEW_RANKS && bytes >= LONG_BYTES[placement] ? "pairwise" : "tree",
  reduceScatter: (size, bytes, placement) =>
    size <= 2 || bytes >= LONG_BYTES[placement] ? "pairwise" : "tree",
  movement: (size, mayUseBoard) =>
    mayUseBoard ? "board" : size <= MANY_RANKS ? "direct" : "bundled",
  segmentBytes: 1024 * KIB,
  halvingDepth: (placement) => (placement === "severalHosts" ? 8 : 1),
  parcelBytes: 256,
  slotValueBytes: 16 * KIB,
  wholeBytes: (size) => Math.max(WHOLE_VALUES_BYTES / size, MIN_WHOLE_BYTES),
  blockBytes: 128 * KIB,
};

const selections = new PerContext(() => TABLE);

export function selectionFor(core: ContextCore): Selection {
  return selections.of(core);
}

/**
 * Replaces entries of the table for one communicator, alike on all its ranks. Scalars and function
 * ops cannot be cut up, so they take "doubling" or "tree" in place of "halving" or "pairwise". Only a
 * rule that may use the board can give "board".
 */
export function overrideSelection(core: ContextCore, entries: Partial<Selection>): void {
  selections.set(core, { ...TABLE, ...entries });
}
