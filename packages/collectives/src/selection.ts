/** Which algorithm serves which call. Choices rest only on what every rank knows. */
import { type ContextCore, PerContext } from "@rankwise/channel/internal";

/** Among this many ranks, one hop to each beats several dependent hops. */
const FEW_RANKS = 8;
/** Among more ranks, a message for each costs too much unless it is long. */
const MANY_RANKS = 16;
const PAIR_BYTES = +(process.env.DIRECT??90000);
const TINY_BYTES = 1024;
const SHORT_BYTES = 16 * 1024;

/** `bytes` is the length of an element-wise reduction's array, and 0 for any other value. */
type Rule<Name> = (size: number, bytes: number, severalHosts: boolean) => Name;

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
  allReduce(size, bytes, severalHosts) {
    if (severalHosts && size > 2) return "tree";
    if (size <= FEW_RANKS && bytes <= (size <= 2 ? PAIR_BYTES : TINY_BYTES)) return "direct";
    if (bytes <= SHORT_BYTES) return "doubling";
    return size <= MANY_RANKS ? "pairwise" : "halving";
  },
  reduce: (size, bytes, severalHosts) =>
    !severalHosts && size > 2 && size <= MANY_RANKS && bytes > SHORT_BYTES ? "pairwise" : "tree",
  reduceScatter: (size, bytes, severalHosts) =>
    size <= 2 || (!severalHosts && (size <= FEW_RANKS || bytes > size * TINY_BYTES))
      ? "pairwise"
      : "tree",
  movement: (size) => (size <= MANY_RANKS ? "direct" : "bundled"),
  segmentBytes: +(process.env.SEG??256) * 1024,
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
