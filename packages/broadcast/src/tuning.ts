/** Every threshold of broadcasting. All ranks must have the same `hostBranching` and `starBranching`. */
export const TUNING = {
  /** Up to this, a value takes the route with the fewest hops, uncut. */
  shortBytes: 16 * 1024,
  /** How many ranks of its own host a rank serves: writing a frame costs far less than a hop. */
  hostBranching: 8,
  /** How many ranks read a long value from one rank's memory. */
  starBranching: 64,

  /** A long value is cut into this many chunks, within the bounds below. */
  chunksWanted: 64,
  minChunkBytes: 32 * 1024,
  maxChunkBytes: 256 * 1024,
  /** A port takes one payload at a time, so a chunk that needs no reply keeps its link busiest. */
  maxPortChunkBytes: 32 * 1024,
  /** A chain beats a binary tree once it has this many chunks for each of its hops. */
  chainChunksPerHop: 2,
  /** Chunks of a collective that may be on their way to each child. */
  chunksInFlight: 8,

  /** What all the roots of a broadcaster may have undelivered at one rank, and each one's share. */
  broadcasterBytes: 64 * 2 ** 20,
  minWindowBytes: 64 * 1024,
  maxWindowBytes: 4 * 2 ** 20,
} as const;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
