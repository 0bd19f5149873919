/** Blocks a thread on a descriptor. */
import { bindLazily } from "./libc.js";

const POLLIN = 1;
/** A struct pollfd: the descriptor, then the events asked for and found. */
const entry = Int32Array.of(0, POLLIN);

const poll = bindLazily<(entries: Int32Array, count: number, timeoutMs: number) => number>(
  ({ libc }) => libc.func("int poll(void *, ulong, int)"),
);

/** Returns once `fd` can be read, a signal has come, or the time is up. It needs FFI. */
export function waitUntilReadable(fd: number, timeoutMs: number): void {
  entry[0] = fd;
  poll()?.(entry, 1, Math.ceil(timeoutMs));
}
