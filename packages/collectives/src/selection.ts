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
/** Up to here, two ranks swap whole arrays. */
const PAIR_BYTES = 64 * KIB;

/** `bytes` is the length of an element-wise reduction's array, and 0 for any other value. */
type Rule<Name> = (size: number, bytes: number, placement: Placement) => Name;

export interface Selection {
  allReduce: Rule<"direct" | "doubling" | "halving" | "pairwise" | "tree">;
  reduce: Rule<"pairwise" | "tree">;
  reduceScatter: Rule<"pairwise" | "tree">;
  /** Scatter, gather, all-gather and all-to-all, where no rank knows the others' lengths. */
  movement: (size: number) => "bundled" | "direct";
  /** Reductions work on this much at a time, so that operands stay in cache. */
  segmentBytes: number;
  /** The longest value that travels in a bundle. */
  parcelBytes: number;
}

const TABLE: Selection = {
  allReduce(size, bytes, placement) {
    if (size <= 2) return bytes <= PAIR_BYTES ? "direct" : "pairwise";
    if (placement === "severalHosts") return "tree";
    if (size <= FEW_RANKS && bytes <= TINY_BYTES) return "direct";
    if (bytes >= LONG_BYTES[placement]) return size <= FEW_RANKS ? "pairwise" : "halving";
    return placement === "ownCores" ? "doubling" : "tree";
  },
  reduce: (size, bytes, placement) =>
    size > 2 && size <= FEW_RANKS && bytes >= LONG_BYTES[placement] ? "pairwise" : "tree",
  reduceScatter: (size, bytes, placement) =>
    size <= 2 || bytes >= LONG_BYTES[placement] ? "pairwise" : "tree",
  movement: (size) => (size <= MANY_RANKS ? "direct" : "bundled"),
  segmentBytes: 1024 * KIB,
  parcelBytes: 256,
};

const selections = new PerContext(() => TABLE);

export function selectionFor(core: ContextCore): Selection {
  return selections.of(core);
}

/**
 * Replaces entries of the table for one communicator, alike on all its ranks. Scalars and function
 * ops cannot be cut up, so they take "doubling" or "tree" in place of "halving" or "pairwise".
 */
export function overrideSelection(core: ContextCore, entries: Partial<Selection>): void {
  selections.set(core, { ...TABLE, ...entries });
}
