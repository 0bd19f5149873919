/** Maps tasks that compute for 1 ms: `map-tasks.ts COUNT`. Prints the ms, and the mean ms in tasks. */
import type { Communicator } from "@rankwise/runtime";
import { report, timeMs } from "./timing.js";

const TASK_MS = 1;

export default async function (comm: Communicator, [count]: string[]): Promise<void> {
  const items = Array.from({ length: Number(count) }, (_, i) => i);
  function task(item: number): number {
    const endMs = performance.now() + TASK_MS;
    while (performance.now() < endMs);
    return 2 * item;
  }
  const ms = await timeMs(comm, async () => {
    const results = await comm.map(items, task);
    if (results && items.some((i) => results[i] !== 2 * i)) comm.abort("wrong data from map");
  });
  report(comm, [ms, (items.length * TASK_MS) / comm.size]);
}
