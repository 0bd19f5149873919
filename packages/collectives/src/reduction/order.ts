/**
 * The one combining order: a binary tree whose leaves are the ranks, from left to right.
 *
 * Write P as 2^k + r, with r below 2^k. The first 2r ranks pair up, (0 1) (2 3) and so on, and
 * each other rank stands alone. That makes 2^k slots, which a perfect binary tree joins. For six
 * ranks it is ((0 1) (2 3)) (4 5), and for seven ((0 1) (2 3)) ((4 5) 6).
 *
 * A node is named by its ranks, from `start` up to but without `end`.
 */

export function slotCount(size: number): number {
  return 1 << (31 - Math.clz32(size));
}

export function slotOf(size: number, rank: number): number {
  return Math.max(rank >> 1, rank - (size - slotCount(size)));
}

export function firstRankOf(size: number, slot: number): number {
  return slot + Math.min(slot, size - slotCount(size));
}

/** Where a node's right child starts. It has from half as many ranks as the left, to as many. */
export function middleOf(size: number, start: number, end: number): number {
  if (end - start === 2) return start + 1;
  return firstRankOf(size, (slotOf(size, start) + slotOf(size, end)) >> 1);
}

/** How many nodes end with `rank`: the combinations that a walk from the left makes after it. */
export function nodesEndingAt(size: number, rank: number): number {
  let count = 0;
  for (let start = 0, end = size; end - start > 1; ) {
    if (end === rank + 1) count++;
    const middle = middleOf(size, start, end);
    if (rank < middle) end = middle;
    else start = middle;
  }
  return count;
}
