/**
 * Keeps Node's signal handlers from the libraries under libmpi. UCX takes SIGSEGV and SIGBUS, by
 * which V8 turns a WebAssembly trap into an exception, and swallows SIGHUP. Others, such as PSM and
 * libfabric, take SIGINT and SIGTERM too. Each has its own switch, and putting the handlers back
 * covers them all.
 */
import { constants } from "node:os";
import type { ffi } from "@rankwise/system/internal";

const KEPT = ["SIGSEGV", "SIGBUS", "SIGHUP", "SIGINT", "SIGTERM"] as const;
/** Room for a struct sigaction, which has 152 bytes on 64-bit Linux. It is only stored. */
const ACTION_WORDS = 32;

type Libc = NonNullable<ReturnType<typeof ffi>>["libc"];

export function keepingSignalHandlers<T>(libc: Libc, work: () => T): T {
  const sigaction = libc.func("int sigaction(int, const void *, void *)");
  const saved = KEPT.map((name) => {
    const action = new BigUint64Array(ACTION_WORDS);
    sigaction(constants.signals[name], null, action);
    return { signal: constants.signals[name], action };
  });
  try {
    return work();
  } finally {
    for (const { signal, action } of saved) sigaction(signal, action, null);
  }
}
