/**
 * Times cells: `cells.ts [--alloc] [--blocking] CELL_MS OPERATION:BYTES...`. Prints each one's µs a call.
 * With `--memory`, the process's peak MiB follows.
 */
import type { Communicator } from "@rankwise/runtime";
import { BLOCKING_LOOPS } from "../cells/blocking-loops.js";
import { cellOf } from "../cells/cell.js";
import { timeCells } from "../cells/time-cells.js";
import { peakResidentMiB } from "../memory.js";
import { report } from "./timing.js";

export default async function (comm: Communicator, args: string[]): Promise<void> {
  const [cellMs, ...cells] = args.filter((argument) => !argument.startsWith("--"));
  if (cells.length === 0 || comm.size % 2 !== 0) {
    comm.abort("Run this on an even number of ranks, with arguments such as: 150 ping-pong:8");
  }
  const inArena = (length: number): Float64Array => comm.alloc(Float64Array, length);
  const create = args.includes("--alloc") ? inArena : undefined;
  const loops = args.includes("--blocking") ? BLOCKING_LOOPS : undefined;
  const microseconds = await timeCells(comm, cells.map(cellOf), Number(cellMs), create, loops);
  report(comm, args.includes("--memory") ? [...microseconds, peakResidentMiB()] : microseconds);
}
