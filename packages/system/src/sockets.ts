/** Socket calls that never block and never raise SIGPIPE. A wrong address may corrupt memory. */
import { constants } from "node:os";
import { bindLazily } from "./libc.js";

const MSG_DONTWAIT = 0x40;
const MSG_NOSIGNAL = 0x4000;
const SEND_FLAGS = MSG_DONTWAIT | MSG_NOSIGNAL;
const F_DUPFD_CLOEXEC = 1030;
const AF_UNIX = 1;
const SOCK_STREAM_CLOEXEC = 1 | 0o2000000;
const POLLIN = 1;
const POLLOUT = 4;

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
  /** Two local sockets that are connected to each other, or undefined if there is no room. */
  pair(): [number, number] | undefined;
}

/** Calls on socket descriptors, or undefined without FFI. */
export const socketCalls: () => SocketCalls | undefined = bindLazily(({ koffi, libc }) => {
  // The structures below have the layout of 64-bit little-endian Linux.
  if (process.arch !== "x64" && process.arch !== "arm64") return undefined;
  const recv = libc.func("int recv(int, uintptr_t, size_t, int)");
  const send = libc.func("int send(int, uintptr_t, size_t, int)");
  const sendmsg = libc.func("int sendmsg(int, uintptr_t, int)");
  const fcntl = libc.func("int fcntl(int, int, int)");
  const socketpair = libc.func("int socketpair(int, int, int, void *)");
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
    pair() {
      const fds = new Int32Array(2);
      return socketpair(AF_UNIX, SOCK_STREAM_CLOEXEC, 0, fds) === 0 ? [fds[0], fds[1]] : undefined;
    },
  };
});

const poll = bindLazily<(entries: Int32Array, count: number, timeoutMs: number) => number>(
  ({ libc }) => libc.func("int poll(void *, ulong, int)"),
);

/** What to wait for on a descriptor. Its end, or an error, always counts too. */
export const Interest = { Input: POLLIN, Room: POLLOUT, Either: POLLIN | POLLOUT } as const;

/** Asks with one system call which of many descriptors are ready. It needs `socketCalls`. */
export class PollSet {
  /** Two words for each struct pollfd: the descriptor, then the events asked for and found. */
  private entries = new Int32Array(32);
  size = 0;

  clear(): void {
    this.size = 0;
  }

  /** Returns its index. A negative descriptor is never ready. */
  add(fd: number, interest: number): number {
    if (2 * this.size === this.entries.length) {
      const { entries } = this;
      this.entries = new Int32Array(2 * entries.length);
      this.entries.set(entries);
    }
    this.entries[2 * this.size] = fd;
    this.entries[2 * this.size + 1] = interest;
    return this.size++;
  }

  /** Blocks until a descriptor is ready, a signal comes, or the time is up. With 0 it only looks. */
  wait(timeoutMs: number): void {
    poll()?.(this.entries, this.size, Math.min(Math.ceil(timeoutMs), 2 ** 31 - 1));
  }

  /** Whether the descriptor at `index` was ready at the last `wait`. */
  isReady(index: number): boolean {
    return this.entries[2 * index + 1] >>> 16 !== 0;
  }
}
