/** Up to here a full table is small, and quicker to read. */
const MAX_DENSE_RANKS = 512;
/** V8 keeps an array of this length as a hash table. */
const SPARSE_LENGTH = 2 ** 30;

/** An empty table by rank. In a large job it takes memory only for the ranks that get an entry. */
export function byPeer<T>(size: number): (T | undefined)[] {
  return size <= MAX_DENSE_RANKS ? new Array(size).fill(undefined) : new Array(SPARSE_LENGTH);
}
