/** Warms cells up, sizes their iteration counts by time, and times them. The peers do the same, with one first pass. */
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";
import type { Cell } from "./cell.js";
import { buffersFor, callsPerIteration, LOOPS, type NewArray } from "./loops.js";
import { EACH_ELEMENT, EACH_LINE } from "./payload.js";

/** Shares of a cell's time: a first pass over all cells, a second warm-up, and the timed run. */
const FIRST_PASS = 0.25;
const WARM_UP = 0.15;
const TIMED = 0.5;
/** The first pass lasts at least this many cells' time, since the JIT needs it however few they are. */
const LEAST_FIRST_PASS = 4;

/** Each new kind of call makes V8 compile the shared path again, so it takes several passes to settle. */
const FIRST_PASSES = 4;
const COMPILER_PAUSE = 1;
/** Past this many ranks a core, waiting for the compiler would take minutes. */
const MAX_CROWDING = 4;

/** The same number on every rank, so that all choose the same counts. */
const slowest = (comm: Communicator, ms: number): Promise<number> => comm.allReduce(ms, "max");

function runnerOf(comm: Communicator, cell: Cell, create: NewArray, loops: typeof LOOPS) {
  const buffers = buffersFor(cell, comm.size, create);
  let done = 0;

  async function runMs(iterations: number, stride: number): Promise<number> {
    await slowest(comm, 0);
    const startMs = performance.now();
    await loops[cell.operation](comm, buffers, stride, done, done + iterations);
    done += iterations;
    return slowest(comm, performance.now() - startMs);
  }

  /** Runs growing batches for about `ms`, and gives the best pace, in ms an iteration. */
  async function warmUp(ms: number): Promise<number> {
    let bestPaceMs = Number.POSITIVE_INFINITY;
    for (let iterations = 1, spentMs = 0; spentMs < ms; ) {
      const batchMs = await runMs(iterations, EACH_LINE);
      spentMs += batchMs;
      bestPaceMs = Math.min(bestPaceMs, batchMs / iterations);
      if (batchMs < ms / 8) iterations *= 2;
    }
    return bestPaceMs;
  }

  return { cell, runMs, warmUp };
}

/** Gives each cell's microseconds a call, in about `cellMs` a cell. Rejects on wrong data. */
export async function timeCells(
  comm: Communicator,
  cells: readonly Cell[],
  cellMs: number,
  create: NewArray = (length) => new Float64Array(length),
  loops = LOOPS,
): Promise<number[]> {
  const runners = cells.map((cell) => runnerOf(comm, cell, create, loops));
  for (const { runMs } of runners) await runMs(2, EACH_ELEMENT);
  // Each rank compiles for itself, so ranks that share a core need that much longer.
  const passes =
    FIRST_PASSES * Math.min(Math.ceil(comm.size / availableParallelism()), MAX_CROWDING);
  for (let pass = 0; pass < passes; pass++) {
    for (const { warmUp } of runners) {
      await warmUp(cellMs * Math.max(FIRST_PASS, LEAST_FIRST_PASS / cells.length));
    }
    // The compiler's threads need a core. While they take a rank's, calls are ten times slower.
    await sleep(cellMs * COMPILER_PAUSE);
  }
  const microseconds: number[] = [];
  for (const { cell, runMs, warmUp } of runners) {
    let paceMs = await warmUp(cellMs * WARM_UP);
    // A stall during warm-up makes the count too small to time, and then the run is repeated.
    for (let ms = 0; ms < (cellMs * TIMED) / 2; ) {
      const iterations = Math.max(2, Math.ceil((cellMs * TIMED) / paceMs));
      ms = await runMs(iterations, EACH_LINE);
      paceMs = ms / iterations;
    }
    microseconds.push((1000 * paceMs) / callsPerIteration(cell.operation));
  }
  return microseconds;
}
