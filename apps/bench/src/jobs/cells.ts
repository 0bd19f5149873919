/**
 * Our side of the cells: `cells.ts [--alloc] [--blocking | --busy]` takes the conductor's orders.
 * With `CELL_MS OPERATION:BYTES...` it runs alone, and prints each cell's µs a call. With `--memory`,
 * the process's peak MiB follows.
 */
import type { Communicator } from "@rankwise/runtime";
import { BLOCKING_LOOPS } from "../cells/blocking-loops.js";
import { allReduceWithTimeout, becomeBusy } from "../cells/busy.js";
import { cellOf } from "../cells/cell.js";
import { LOOPS } from "../cells/loops.js";
import { cellPlayer } from "../cells/player.js";
import { peakResidentMiB } from "../memory.js";
import { median } from "../statistics.js";
import { CONDUCTOR, obey } from "../turns/orders.js";
import { takeTurns } from "../turns/schedule.js";
import { report } from "./timing.js";

function loopsFor(args: string[]): typeof LOOPS {
  if (args.includes("--busy")) return { ...LOOPS, "all-reduce": allReduceWithTimeout };
  return args.includes("--blocking") ? BLOCKING_LOOPS : LOOPS;
}

export default async function (comm: Communicator, args: string[]): Promise<void> {
  const [cellMs, ...cells] = args.filter((argument) => !argument.startsWith("--"));
  if ((cells.length === 0 && !process.env[CONDUCTOR]) || comm.size % 2 !== 0) {
    comm.abort("Run this on an even number of ranks, with arguments such as: 150 ping-pong:8");
  }
  const inArena = (length: number): Float64Array => comm.alloc(Float64Array, length);
  const play = cellPlayer(comm, args.includes("--alloc") ? inArena : undefined, loopsFor(args));
  const becomeIdle = args.includes("--busy") ? becomeBusy(comm) : undefined;
  if (cells.length === 0) await obey(comm, play);
  else {
    const plan = { ranks: comm.size, cellMs: Number(cellMs) };
    const [timings] = await takeTurns([play], cells.map(cellOf), plan);
    const microseconds = timings.map(({ warm }) => median(warm));
    report(comm, args.includes("--memory") ? [...microseconds, peakResidentMiB()] : microseconds);
  }
  await becomeIdle?.();
}
