/** Gives every rank a table by `share` or `broadcast`. Prints the copies that adds, and the ms. */
import { readFileSync } from "node:fs";
import type { Communicator } from "@rankwise/runtime";

/** This process's memory, less files. A page that several processes map counts as a part of one. */
function residentBytes(): number {
  const text = readFileSync("/proc/self/smaps_rollup", "utf8");
  const lines = [...text.matchAll(/^Pss_(?:Anon|Shmem):\s+(\d+)/gm)];
  return 1024 * lines.reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0);
}

function jobBytes(comm: Communicator): number {
  comm.sync.barrier();
  const byProcess = new Map(comm.sync.allGather([process.pid, residentBytes()] as const));
  return [...byProcess.values()].reduce((a, b) => a + b);
}

export default async function (comm: Communicator, [call, megabytes]: string[]): Promise<void> {
  const length = (Number(megabytes) * 1e6) / 8;
  const source = comm.rank === 0 ? new Float64Array(length) : undefined;
  if (source) for (let i = 0; i < length; i++) source[i] = i;
  const before = jobBytes(comm);
  const startMs = performance.now();
  const table = await (call === "share" ? comm.share(source) : comm.broadcast(source));
  const ms = comm.sync.allReduce(performance.now() - startMs, "max");
  for (let i = 0; i < length; i++) if (table[i] !== i) throw new Error(`wrong data at ${i}`);
  const copies = (jobBytes(comm) - before) / (8 * length);
  // Both arrays are read here, so that neither can be collected before the second reading.
  if (source?.length === table.length) console.log(JSON.stringify([copies, ms]));
  comm.sync.allReduce(table.length, "max");
}
