/** Two readings of memory, in MiB. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** The most that this process, with all its threads, has had resident. Garbage counts. */
export const peakResidentMiB = (): number => process.resourceUsage().maxRSS / 2 ** 10;

let collectGarbage: (() => void) | undefined;

/** What this thread can still reach, in objects and buffers. */
export function liveMiB(): number {
  if (!collectGarbage) {
    setFlagsFromString("--expose-gc");
    collectGarbage = runInNewContext("gc") as () => void;
  }
  // Buffers are freed in the background, and the second collection waits for that.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}
