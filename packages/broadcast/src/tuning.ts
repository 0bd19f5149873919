/** Every threshold of broadcasting. All ranks must have the same `hostBranching` and `starBranching`. */
export const TUNING = {
  /** Up to this, a value takes the route with the fewest hops, uncut. */
  shortBytes: 16 * 1024,
  /** How many ranks of its own host a rank serves: writing a frame costs far less than a hop. */
  hostBranching: 8,
  /** How many ranks read a long value from one rank's memory. */
  starBranching: 64,

  /** A small chunk needs no reply, so it delays each hop by little more than its own time. */
  smallChunkBytes: 32 * 1024,
  /** A large one is copied once, but its request to send may wait behind all that the link holds. */
  largeChunkBytes: 256 * 1024,
  /** So the collective takes large chunks only when the value has this much for each hop. */
  largeChunkBytesPerHop: 4 * 2 ** 20,
  /** A port takes one payload at a time, so it would wait a round trip for each large chunk. */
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
