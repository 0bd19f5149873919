/**
 * A doorbell for processes. Each rank's event loop watches a pipe of its own, and a peer opens that
 * pipe through /proc at its first ring. The peer opens it for reading too, so a ring at a dead
 * rank raises no SIGPIPE.
 */
import { Buffer } from "node:buffer";
import { closeSync, constants, fstatSync, openSync, readlinkSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { getSystemErrorName } from "node:util";
import { RankwiseError } from "@rankwise/core";
import { ffi, waitUntilReadable, whyNoFfi } from "@rankwise/system/internal";
import type { Doorbell } from "./doorbell.js";
import { Block, blockOf } from "./ring-layout.js";

const O_CLOEXEC = 0o2000000;
const RING = Buffer.of(1);
const RETRY_MS = 10;
const GONE = -1;

/** Rings the doorbells of a segment's ranks, from a rank or from their launcher. */
export class ProcessRinger {
  private readonly fds = new Map<number, number>();
  private closed = false;

  constructor(
    private readonly words: Int32Array,
    /** For a pipe that cannot be opened: descriptors have run out, or a process changed its user id. */
    private readonly wakeOtherwise?: (rank: number) => void,
  ) {}

  ring(rank: number): void {
    try {
      const fd = this.fds.get(rank) ?? this.open(rank);
      if (fd !== GONE) writeSync(fd, RING);
    } catch (error) {
      // Otherwise the rank has died, or its pipe is full of rings already.
      const { code } = error as NodeJS.ErrnoException;
      const lacksDescriptor = code === "EMFILE" || code === "ENFILE";
      if (lacksDescriptor && !this.wakeOtherwise) setTimeout(() => this.ring(rank), RETRY_MS);
      else if (lacksDescriptor || code === "EACCES" || code === "EPERM") this.wakeOtherwise?.(rank);
    }
    if (this.closed) this.close();
  }

  close(): void {
    this.closed = true;
    for (const fd of this.fds.values()) closeSync(fd);
    this.fds.clear();
  }

  private open(rank: number): number {
    const block = blockOf(rank);
    const inode = Atomics.load(this.words, block + Block.DoorbellInode) >>> 0;
    if (inode === 0) return GONE;
    // Process ids and descriptors get reused, and a ring must never land in some other file.
    const isDoorbell = (path: string): boolean => readlinkSync(path) === `pipe:[${inode}]`;
    const path = `/proc/${this.words[block + Block.Pid]}/fd/${this.words[block + Block.DoorbellFd]}`;
    if (!isDoorbell(path)) return GONE;
    const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    if (!isDoorbell(`/proc/self/fd/${fd}`)) {
      closeSync(fd);
      return GONE;
    }
    this.fds.set(rank, fd);
    return fd;
  }
}

function openPipe(): { readFd: number; closeWriteEnd(): void } {
  const native = ffi();
  const fds = new Int32Array(2);
  if (native?.libc.func("int pipe2(void *, int)")(fds, O_CLOEXEC | constants.O_NONBLOCK) !== 0) {
    const why = native ? getSystemErrorName(-native.koffi.errno()) : `no FFI: ${whyNoFfi()}`;
    throw new RankwiseError("ERR_LIMIT", `cannot make the pipe that wakes this rank (${why})`);
  }
  return { readFd: fds[0], closeWriteEnd: () => native.libc.func("int close(int)")(fds[1]) };
}

export function processDoorbell(
  words: Int32Array,
  rank: number,
  wake: () => void,
  wakeOtherwise?: (rank: number) => void,
): Doorbell {
  // The write end stays open only so that the pipe never reports its end.
  const { readFd, closeWriteEnd } = openPipe();
  const pipe = new Socket({ fd: readFd, readable: true, writable: false }).on("data", wake).unref();
  words[blockOf(rank) + Block.DoorbellFd] = readFd;
  Atomics.store(
    words,
    blockOf(rank) + Block.DoorbellInode,
    Number(fstatSync(readFd, { bigint: true }).ino),
  );
  const ringer = new ProcessRinger(words, wakeOtherwise);
  const read = ffi()?.libc.func("long read(int, void *, size_t)");
  const rings = Buffer.alloc(256);
  const drain = (): void => void read?.(readFd, rings, rings.length);
  return {
    // The pipe is always watched.
    listen() {},
    wait(timeoutMs) {
      waitUntilReadable(readFd, timeoutMs);
      drain();
    },
    fd: readFd,
    drain,
    ring: (peer) => ringer.ring(peer),
    close() {
      ringer.close();
      pipe.destroy();
      closeWriteEnd();
    },
  };
}
