/** Which core this thread runs on. */
import { bindLazily } from "./libc.js";

/** A cpu_set_t, for up to 1,024 cores. */
const SET_WORDS = 32;

const scheduler = bindLazily(({ libc }) => ({
  current: libc.func("int sched_getcpu()"),
  getAllowed: libc.func("int sched_getaffinity(int, size_t, void *)"),
  setAllowed: libc.func("int sched_setaffinity(int, size_t, void *)"),
}));

/** Moves this thread to another of its allowed cores, if it can. It stays free to move again. */
export function leaveCore(): void {
  const calls = scheduler();
  const allowed = new Int32Array(SET_WORDS);
  if (calls === undefined || calls.getAllowed(0, allowed.byteLength, allowed) !== 0) return;
  const core: number = calls.current();
  const others = allowed.slice();
  others[core >> 5] &= ~(1 << core);
  if (calls.setAllowed(0, others.byteLength, others) !== 0) return;
  calls.setAllowed(0, allowed.byteLength, allowed);
}
