/** Socket calls that never block and never raise SIGPIPE. A wrong address may corrupt memory. */
import { constants } from "node:os";
import { bindLazily } from "./libc.js";

const MSG_DONTWAIT = 0x40;
const MSG_NOSIGNAL = 0x4000;
const SEND_FLAGS = MSG_DONTWAIT | MSG_NOSIGNAL;
const F_DUPFD_CLOEXEC = 1030;
const POLLIN = 1;

/**
 * Each transfer takes less than 2 GiB, and returns how many bytes moved: 0 if it would have to
 * wait, and -1 once the connection has ended.
 */
export interface SocketCalls {
  receive(fd: number, address: number, byteLength: number): number;
  send(fd: number, address: number, byteLength: number): number;
  /** Sends two pieces of memory, one after the other, with one system call. */
  sendPair(fd: number, first: number, firstBytes: number, next: number, nextBytes: number): number;
  /** Another descriptor for the same socket, which child processes do not inherit, or -1. */
  duplicate(fd: number): number;
}

/** Calls on socket descriptors, or undefined without FFI. */
export const socketCalls: () => SocketCalls | undefined = bindLazily(({ koffi, libc }) => {
  // The structures below have the layout of 64-bit little-endian Linux.
  if (process.arch !== "x64" && process.arch !== "arm64") return undefined;
  const recv = libc.func("int recv(int, uintptr_t, size_t, int)");
  const send = libc.func("int send(int, uintptr_t, size_t, int)");
  const sendmsg = libc.func("int sendmsg(int, uintptr_t, int)");
  const fcntl = libc.func("int fcntl(int, int, int)");
  const { EAGAIN, EINTR } = constants.errno;
  const failure = (): number => {
    const errno = koffi.errno();
    return errno === EAGAIN || errno === EINTR ? 0 : -1;
  };

  // A struct msghdr in words 0 to 13, and its two struct iovec from word 16.
  const message = new Uint32Array(24);
  const messageAt = Number(koffi.address(message));
  const setPiece = (word: number, address: number, length: number): void => {
    message[word] = address;
    message[word + 1] = address / 2 ** 32;
    message[word + 2] = length;
  };
  setPiece(4, messageAt + 64, 2);

  return {
    receive(fd, address, byteLength) {
      const moved = recv(fd, address, byteLength, MSG_DONTWAIT);
      if (moved === 0) return -1;
      return moved > 0 ? moved : failure();
    },
    send(fd, address, byteLength) {
      const moved = send(fd, address, byteLength, SEND_FLAGS);
      return moved >= 0 ? moved : failure();
    },
    sendPair(fd, first, firstBytes, next, nextBytes) {
      setPiece(16, first, firstBytes);
      setPiece(20, next, nextBytes);
      const moved = sendmsg(fd, messageAt, SEND_FLAGS);
      return moved >= 0 ? moved : failure();
    },
    duplicate: (fd) => fcntl(fd, F_DUPFD_CLOEXEC, 3),
  };
});

const poll = bindLazily<(entries: Int32Array, count: number, timeoutMs: number) => number>(
  ({ libc }) => libc.func("int poll(void *, ulong, int)"),
);

/** Asks with one system call which of many descriptors can be read. It needs `socketCalls`. */
export class PollSet {
  /** Two words for each struct pollfd: the descriptor, then the events asked for and found. */
  private readonly entries: Int32Array;

  /** Negative descriptors are never readable. */
  constructor(fds: readonly number[]) {
    this.entries = Int32Array.from(fds.flatMap((fd) => [fd, POLLIN]));
  }

  /** Looks, without waiting. */
  refresh(): void {
    poll()?.(this.entries, this.entries.length >> 1, 0);
  }

  /** Whether the descriptor at `index` had bytes, or had ended, at the last `refresh`. */
  isReadable(index: number): boolean {
    return this.entries[2 * index + 1] >>> 16 !== 0;
  }
}
