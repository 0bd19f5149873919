import type { Communicator } from "@rankwise/runtime";

/** How long the slowest rank takes over `work`, from a common start. */
export async function timeMs(comm: Communicator, work: () => Promise<unknown>): Promise<number> {
  await comm.barrier();
  const startMs = performance.now();
  await work();
  return comm.allReduce(performance.now() - startMs, "max");
}

/** Hands figures to the benchmark, which reads them from standard output. */
export function report(comm: Communicator, figures: number[]): void {
  if (comm.rank === 0) console.log(JSON.stringify(figures));
}
