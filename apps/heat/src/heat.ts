/** Heat diffusion in a plate, with one tile a rank. Every rank runs this job. */
import { setImmediate } from "node:timers/promises";
import type { Communicator } from "@rankwise/runtime";
import { openCheckpoints } from "./checkpoints.js";
import { drawStart, readStart } from "./picture-in.js";
import { fitGrid, Plate } from "./plate.js";
import { startProbes } from "./probes.js";
import { printResults, printStop, showProgress } from "./report.js";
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
  const { shape, steps, tolerance, every, save, checkpoint } = settings;

  const grid = await comm.cartesian({ dims: fitGrid(shape, comm.size) });
  if (grid === null) return; // The picture is too small to give this rank a tile.
  const chunked = { topology: "tree", chunkBytes: CHUNK_BYTES } as const;
  const brightness = (await grid.broadcast(start?.brightness, chunked)) as Uint16Array;
  const plate = new Plate(grid, shape, brightness);
  const checkpoints = checkpoint
    ? await openCheckpoints(grid, { ...settings, checkpoint }, brightness)
    : undefined;
  const saved = checkpoints?.saved;
  if (saved) plate.copyFrom(saved.cells);
  const probes = await startProbes(grid, plate, settings.probes, saved?.probes);
  const snapshots = openSnapshots(grid, plate, settings.out, probes.state.rounds, saved?.written);

  const startedMs = performance.now();
  let { step, change } = saved ?? { step: 0, change: Infinity };
  let checkpointDue = step + settings.checkpointEvery;
  let isStopping = false;
  const hasWork = (): boolean => step < steps && change > tolerance;
  while (hasWork() && !isStopping) {
    plate.step();
    step++;
    if (step % STEPS_A_ROUND === 0 || step === steps) {
      change = grid.sync.allReduce(plate.largestChange(), "max");
      isStopping = grid.sync.allReduce(grid.stopping, "or");
      await probes.readAndMove(step);
      if (grid.rank === 0) showProgress(step, steps, change);
      // A blocked rank's event loop stands still, and a snapshot that is being written needs it.
      if (every > 0) await setImmediate();
    }
    if (every > 0 && step % every === 0) await snapshots.take(step);
    // Only after a whole round: a short last one moves the probes as a longer run would not.
    if (checkpoints && step % STEPS_A_ROUND === 0 && (isStopping || step >= checkpointDue)) {
      const written = await snapshots.flush();
      await checkpoints.save({
        step,
        change,
        cells: plate.copyTo(),
        probes: probes.state,
        written,
      });
      checkpointDue = step + settings.checkpointEvery;
    }
  }
  const steppingMs = performance.now() - startedMs;

  const isDone = !hasWork();
  if (isDone && save !== undefined) await plate.save(save);
  if (isDone) await snapshots.take(step, true);
  const written = await snapshots.close();
  await probes.close();
  if (grid.rank > 0) return;
  if (!isDone) return printStop(step, checkpoint);
  const readings = probes.state.rounds.at(-1)?.readings ?? [];
  printResults({ shape, dims: grid.dims, step, change, steppingMs, readings, written, save });
}
