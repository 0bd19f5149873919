import { RankwiseError } from "@rankwise/core";
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import { PROTOCOL_VERSION } from "@rankwise/protocol";
import {
  Block,
  blockOf,
  Header,
  MAGIC,
  MAX_RANKS,
  RankState,
  segmentBytes,
} from "./ring-layout.js";

/** Makes the memory through which `size` threads talk. Hand it to each, in `workerData`. */
export function createSegment(size: number): SharedArrayBuffer {
  return formatSegment(new SharedArrayBuffer(checkedSegmentBytes(size)), size);
}

export function checkedSegmentBytes(size: number): number {
  checkInteger("the number of ranks", size, 1, Number.MAX_SAFE_INTEGER);
  if (size > MAX_RANKS) {
    throw new RankwiseError("ERR_LIMIT", `at most ${MAX_RANKS} ranks share a host, not ${size}`);
  }
  return segmentBytes(size);
}

/** Turns zeroed memory of at least `checkedSegmentBytes(size)` into a segment. */
export function formatSegment(buffer: SharedArrayBuffer, size: number): SharedArrayBuffer {
  const words = new Int32Array(buffer);
  words[Header.Version] = PROTOCOL_VERSION;
  words[Header.Size] = size;
  Atomics.store(words, Header.Magic, MAGIC);
  return buffer;
}

/** Checks a segment, and returns its number of ranks. */
export function sizeOfSegment(buffer: SharedArrayBuffer): number {
  const words = buffer?.byteLength >= 12 ? new Int32Array(buffer, 0, 3) : undefined;
  if (words?.[Header.Magic] !== MAGIC) {
    throw invalidArgument(`the segment must come from createSegment, not be ${show(buffer)}`);
  }
  if (words[Header.Version] !== PROTOCOL_VERSION) {
    throw new RankwiseError(
      "ERR_PROTOCOL",
      `the segment is of protocol version ${words[Header.Version]}, and this rank speaks ` +
        `${PROTOCOL_VERSION}: use one release of Rankwise everywhere`,
    );
  }
  return words[Header.Size];
}

/** Records a rank's loss, and calls `ring` for each rank, to make it look. */
export function recordLoss(words: Int32Array, rank: number, ring: (rank: number) => void): void {
  const state = blockOf(rank) + Block.State;
  if (Atomics.load(words, state) >= RankState.Closed) return;
  Atomics.store(words, state, RankState.Lost);
  for (let peer = 0; peer < words[Header.Size]; peer++) {
    Atomics.add(words, blockOf(peer) + Block.News, 1);
    // The lost rank may have cleared a sleeper's word and died before it rang.
    Atomics.store(words, blockOf(peer) + Block.Sleeping, 0);
    ring(peer);
  }
}

/** Tells the other threads that a rank's thread has died. It does nothing if the rank had closed. */
export function reportLostRank(segment: SharedArrayBuffer, rank: number): void {
  checkInteger("rank", rank, 0, sizeOfSegment(segment) - 1);
  const words = new Int32Array(segment);
  recordLoss(words, rank, (peer) => Atomics.notify(words, blockOf(peer) + Block.Sleeping));
}
