/**
 * The byte layout of the segment that the ranks of one host share.
 *
 *   segment   header page | a block for each rank | a ring for each ordered pair of ranks
 *             | the lanes of each rank, for boards
 *   block     status line | gate line | writer list | tickets | spoiled transfers
 *   ring      reader's line | records
 *   record    stamp (4 bytes) | unused (4) | frame | padding to a cache line
 *
 * Pages cost memory only once touched, so a ring that is never used costs none. Words that
 * different ranks write lie 128 bytes apart, since processors fetch cache lines in pairs.
 */
import { laneBytesFor } from "../board.js";

const PAGE_BYTES = 4096;
export const LINE_BYTES = 64;

/** Offsets in the segment must stay below 2^31. */
export const MAX_RANKS = 500;

/** Word indexes in the header page. */
export const Header = { Magic: 0, Version: 1, Size: 2 } as const;
export const MAGIC = 0x6b6e6172;

/** Word indexes in a rank's block. */
export const Block = {
  /** A RankState. */
  State: 0,
  Pid: 1,
  /** 1 while the rank wants to be woken. */
  Sleeping: 2,
  /** Changes when a writer joins the list, or a rank is lost. */
  News: 3,
  WriterCount: 4,
  /** The pipe that wakes a process: see process-doorbell.ts. */
  DoorbellFd: 5,
  DoorbellInode: 6,
  /** See gate.ts. */
  Gate: 32,
  /** The copy that a receiver invites this rank to share: see shared-copy.ts. */
  CopyState: 33,
  CopyClaims: 34,
  CopyTransfer: 35,
  CopyReceiver: 36,
  CopyArena: 37,
  /** Three float64 values. */
  CopyTarget: 38,
  CopyStart: 40,
  CopyBlockBytes: 42,
  /** The rank + 1 of each peer that has begun to write to this rank. */
  Writers: 64,
  Tickets: 1024,
  /** For each ticket, the last transfer whose array was detached or resized while it was lent. */
  Spoiled: 5120,
} as const;
export const TICKET_COUNT = 4096;
const BLOCK_BYTES = (Block.Spoiled + TICKET_COUNT) * 4;

export const RankState = { Absent: 0, Attached: 1, Closed: 2, Lost: 3 } as const;

/** Word indexes in a ring. */
export const Ring = {
  /** How many bytes the reader has freed, wrapping at 2^32. */
  Freed: 0,
  /** 1 while the writer sleeps for want of room. */
  WantsRoom: 1,
} as const;
export const RING_RECORDS_OFFSET = 128;
export const RECORD_FRAME_OFFSET = 8;

/** A stamp is `lap << LAP_SHIFT | frame length`. Laps run from 1, so 0 is never a stamp. */
export const LAP_SHIFT = 20;
export const LENGTH_MASK = (1 << LAP_SHIFT) - 1;
/** In place of a length: records never wrap, so the next one is at the ring's start. */
export const SKIP_TO_START = LENGTH_MASK;

export function nextLap(lap: number): number {
  return lap === 1023 ? 1 : lap + 1;
}

export function recordBytes(frameBytes: number): number {
  return (frameBytes + RECORD_FRAME_OFFSET + LINE_BYTES - 1) & -LINE_BYTES;
}

/** Rings shrink as ranks multiply, so that all of them together stay near 128 MiB. */
export function ringBytes(size: number): number {
  const share = 2 ** Math.floor(Math.log2(2 ** 27 / (size * size)));
  return Math.min(Math.max(share, 8 * 1024), 256 * 1024);
}

/** The word index of a rank's block. */
export function blockOf(rank: number): number {
  return (PAGE_BYTES + rank * BLOCK_BYTES) / 4;
}

export function ringOffset(size: number, from: number, to: number): number {
  return blockOf(size) * 4 + (to * size + from) * ringBytes(size);
}

export const SLOT_BYTES = 32 * 1024;

/** How many boards a rank can be on at once. Past 256 ranks, the rings leave no room for lanes. */
export function laneCount(size: number): number {
  return size <= 256 ? 16 : 0;
}

/** Lanes are numbered from 1. */
export function laneOffset(size: number, rank: number, lane: number): number {
  const index = rank * laneCount(size) + lane - 1;
  return ringOffset(size, 0, size) + index * laneBytesFor(SLOT_BYTES);
}

export function segmentBytes(size: number): number {
  return laneOffset(size, size, 1);
}
