/** Heat diffusion in a plate, with one tile a rank. Every rank runs this job. */
import { setImmediate } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";
import { drawStart, readStart } from "./picture-in.js";
import { fitGrid, Plate } from "./plate.js";
import { startProbes } from "./probes.js";
import { printResults, showProgress } from "./report.js";
import { parseSettings, USAGE, UserError } from "./settings.js";
import { openSnapshots } from "./snapshots.js";

/** Ranks check the largest change and read their probes this often, and otherwise meet only neighbours. */
const STEPS_A_ROUND = 10;
const CHUNK_BYTES = 128 * 1024;

/** Rank 0 alone reads the command line and the picture, so only its host needs the file. */
function prepare(comm: Communicator, args: string[]) {
  try {
    const settings = parseSettings(args);
    if (settings === undefined) return void console.log(USAGE);
    const { shape, brightness } =
      settings.input === undefined ? drawStart(settings.size) : readStart(settings.input);
    return { settings: { ...settings, shape }, brightness };
  } catch (error) {
    return comm.abort(error instanceof UserError ? error.message : error);
  }
}

export default async function heat(comm: Communicator, args: string[]): Promise<void> {
  const start = comm.rank === 0 ? prepare(comm, args) : undefined;
  const settings = await comm.broadcast(start?.settings);
  if (settings === undefined) return;
  const { shape, steps, tolerance, every } = settings;

  const grid = await comm.cartesian({ dims: fitGrid(shape, comm.size) });
  if (grid === null) return; // The picture is too small to give this rank a tile.
  const chunked = { topology: "tree", chunkBytes: CHUNK_BYTES } as const;
  const brightness = await grid.broadcast(start?.brightness, chunked);
  const plate = new Plate(grid, shape, brightness as Uint16Array);
  const probes = await startProbes(grid, plate, settings.probes);
  const snapshots = openSnapshots(grid, plate, settings.out, probes.rounds);

  const startedMs = performance.now();
  let step = 0;
  let change = Infinity;
  while (step < steps && change > tolerance) {
    plate.step();
    step++;
    if (step % STEPS_A_ROUND === 0 || step === steps) {
      change = grid.sync.allReduce(plate.largestChange(), "max");
      await probes.readAndMove(step);
      if (grid.rank === 0) showProgress(step, steps, change);
      // A blocked rank's event loop stands still, and a snapshot that is being written needs it.
      if (every > 0) await setImmediate();
    }
    if (every > 0 && step % every === 0) await snapshots.take(step);
  }
  const steppingMs = performance.now() - startedMs;

  const written = await snapshots.finish(step);
  await probes.close();
  if (grid.rank === 0) {
    const readings = probes.rounds.at(-1)?.readings ?? [];
    printResults({ shape, dims: grid.dims, step, change, steppingMs, readings, written });
  }
}
