/** A segment that the processes of one Linux host share. It has no name on disk or in /dev/shm. */
import { RankwiseError } from "@rankwise/core";
import { checkInteger } from "@rankwise/core/internal";
import {
  createSharedFile,
  createSharedMapping,
  ffi,
  openSharedMapping,
  whyNoSharedMappings,
} from "@rankwise/system/internal";
import { ProcessRinger, processDoorbell } from "./process-doorbell.js";
import { Block, blockOf } from "./ring-layout.js";
import { checkedSegmentBytes, formatSegment, recordLoss, sizeOfSegment } from "./segment.js";
import { type ShmOptions, ShmTransport } from "./shm-transport.js";

const PR_SET_PTRACER = 0x59616d61;
const PR_SET_PTRACER_ANY = -1;

/** Tells another process where a segment is. It is plain JSON, and no secret. */
export interface SegmentAddress {
  readonly pid: number;
  readonly fd: number;
  /** Unique to the segment, so it also serves as the name of the job's arenas. */
  readonly name: string;
}

/** One process's hold on a segment. The process need not be a rank. */
export class ProcessSegment {
  readonly size: number;
  private readonly words: Int32Array;

  constructor(
    readonly address: SegmentAddress,
    readonly buffer: SharedArrayBuffer,
    /** In the creator, lets no more processes open the segment. Those that have are not affected. */
    readonly close: () => void,
  ) {
    this.size = sizeOfSegment(buffer);
    this.words = new Int32Array(buffer);
  }

  /** Takes a rank of the segment. `wakePeer` gets the job's number for a peer that this one may not ring. */
  attach(
    rank: number,
    options: Omit<ShmOptions, "doorbell"> = {},
    wakePeer?: (rank: number) => void,
  ): ShmTransport {
    if (options.byAddress) allowPeersToCopy(this.address.pid);
    const wakeOtherwise =
      wakePeer && ((peer: number) => wakePeer(options.jobRanks?.[peer] ?? peer));
    return new ShmTransport(this.buffer, rank, {
      ...options,
      doorbell: (words, own, wake) => processDoorbell(words, own, wake, wakeOtherwise),
    });
  }

  /** The process that has taken a rank of the segment, for `shareBetweenProcesses`. */
  readonly pidOf = (rank: number): number | undefined =>
    rank >= 0 && rank < this.size
      ? Atomics.load(this.words, blockOf(rank) + Block.Pid) || undefined
      : undefined;

  /** Tells the ranks that one of them has died. It does nothing if that rank had closed. */
  reportLost(rank: number): void {
    const ringer = new ProcessRinger(this.words);
    recordLoss(this.words, checkInteger("rank", rank, 0, this.size - 1), (to) => ringer.ring(to));
    ringer.close();
  }
}

/**
 * Under Yama's `ptrace_scope` 1, a process lets only its ancestors copy its memory, unless it names
 * another process, whose descendants then may too. Without Yama the call fails and is not needed.
 */
function allowPeersToCopy(creatorPid: number): void {
  const tracer = creatorPid === process.ppid ? creatorPid : PR_SET_PTRACER_ANY;
  ffi()?.libc.func("int prctl(int, long, long, long, long)")(PR_SET_PTRACER, tracer, 0, 0, 0);
}

function orExplain<T>(attempt: () => T): T {
  try {
    return attempt();
  } catch (cause) {
    const message = `processes cannot share memory here, so use TCP. ${(cause as Error).message}`;
    throw new RankwiseError("ERR_LIMIT", message, { cause });
  }
}

/** Why processes cannot share a segment on this host, or undefined when they can. */
export function whyNoProcessSegments(): string | undefined {
  return whyNoSharedMappings();
}

const newName = (): string => `${process.pid}-${process.hrtime.bigint().toString(36)}`;

/** Makes a segment for `size` processes. `ERR_LIMIT` says why, where that cannot be done. */
export function createProcessSegment(size: number): ProcessSegment {
  const byteLength = checkedSegmentBytes(size);
  const name = newName();
  const { buffer, fd, close } = orExplain(() => createSharedMapping(byteLength, name));
  return new ProcessSegment({ pid: process.pid, fd, name }, formatSegment(buffer, size), close);
}

/** A segment that its creator has not mapped. */
export type ReservedSegment = Pick<ProcessSegment, "address" | "close">;

/** Like `createProcessSegment`, for a launcher, whose address space it leaves alone. */
export function reserveProcessSegment(size: number): ReservedSegment {
  const byteLength = checkedSegmentBytes(size);
  const name = newName();
  const header = new Uint8Array(formatSegment(new SharedArrayBuffer(4 * blockOf(0)), size));
  const { fd, close } = orExplain(() => createSharedFile(byteLength, name, header));
  return { address: { pid: process.pid, fd, name }, close };
}

/** Maps a segment whose creator lives and has not closed it. Otherwise `ERR_LIMIT` says why not. */
export function openProcessSegment(address: SegmentAddress): ProcessSegment {
  const { buffer } = orExplain(() => openSharedMapping(address.pid, address.fd, address.name));
  return new ProcessSegment(address, buffer, () => {});
}
