/**
 * Who runs what, and when. A pass gives every side one turn at every cell. The turns at one cell
 * follow each other within milliseconds, so drift in the machine's speed cancels in their ratio.
 */
import type { Cell } from "../cells/cell.js";
import { callsPerIteration } from "../cells/loops.js";
import { EACH_ELEMENT, EACH_LINE } from "../cells/payload.js";
import type { Player } from "./orders.js";

export interface Plan {
  ranks: number;
  /** About how long one side spends on one cell. */
  cellMs: number;
  /** How many times as long as usual turns and cells last. */
  stretch?: number;
  /** In place of what `cellMs` allows, where one call is far longer than a turn. */
  passes?: number;
}

/** One side's microseconds a call at one cell. */
export interface Timings {
  /** In the first pass of a new process. */
  cold: number;
  /** In each pass after the warm-up. */
  warm: number[];
}

const TURN_MS = 5;
const WARM_UP_SHARE = 1 / 3;
/** V8 needs its time to compile however few the cells are, so fewer than this get more passes. */
const LEAST_CELLS = 10;
/** The first turn is a fixed amount of work on 2 ranks, so that cold figures compare across machines. */
const COLD = { iterations: 4000, bytes: 2 ** 24 };

function coldIterations({ operation, bytes }: Cell, ranks: number): number {
  const onTwo = Math.min(operation === "stream" ? 100 : COLD.iterations, COLD.bytes / bytes);
  return Math.max(2, Math.round(onTwo / (ranks - 1)));
}

/** Gives the timings by side and cell. All sides make the same number of calls. */
export async function takeTurns(
  players: readonly Player[],
  cells: readonly Cell[],
  plan: Plan,
): Promise<Timings[][]> {
  const { ranks, cellMs, stretch = 1 } = plan;
  const turnsPerCell = (cellMs / TURN_MS) * Math.max(1, LEAST_CELLS / cells.length);
  const passes = plan.passes ?? Math.max(2, Math.ceil(turnsPerCell));
  const counts = cells.map((cell) => coldIterations(cell, ranks));
  const timings = players.map(() => cells.map((): Timings => ({ cold: 0, warm: [] })));
  const lineUp = [...players.keys()];
  for (let pass = 0; pass < passes; pass++, lineUp.reverse()) {
    for (const [c, { operation, bytes }] of cells.entries()) {
      const order = { work: operation, size: bytes, iterations: counts[c], stride: EACH_LINE };
      let totalMs = 0;
      for (const side of lineUp) {
        const [ms] = await players[side](order);
        const microseconds = (1000 * ms) / (counts[c] * callsPerIteration(operation));
        if (pass === 0) timings[side][c].cold = microseconds;
        else if (pass >= passes * WARM_UP_SHARE) timings[side][c].warm.push(microseconds);
        totalMs += ms;
      }
      // The count moves by steps, so that one stalled turn does not spoil the next.
      const factor = Math.min(2, Math.max(0.5, (stretch * TURN_MS * players.length) / totalMs));
      // It stays even, so that two ranks are the root equally often.
      counts[c] = 2 * Math.max(1, Math.round((counts[c] * factor) / 2));
    }
  }
  for (const { operation, bytes } of cells) {
    const order = { work: operation, size: bytes, iterations: 1, stride: EACH_ELEMENT };
    for (const play of players) await play(order);
  }
  return timings;
}
