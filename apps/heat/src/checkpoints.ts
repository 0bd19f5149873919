/** What heat stores so that it can go on later, and the checks that a checkpoint is of this run. */
import { createHash } from "node:crypto";
import type { Grid } from "@rankwise/runtime";
import type { ProbesState } from "./probes.js";

/** One rank's share of a run, at the end of a round. */
export interface State {
  step: number;
  change: number;
  cells: Float32Array;
  probes: ProbesState;
  /** At rank 0: the snapshots so far. */
  written: string[];
}

interface Run {
  checkpoint: string;
  shape: number[];
  steps: number;
  probes: number;
}

export async function openCheckpoints(grid: Grid, run: Run, brightness: Uint16Array) {
  const { checkpoint: directory, shape, steps, probes } = run;
  const picture = createHash("sha256").update(brightness).digest("hex");
  // More steps or another tolerance only change where the same run ends.
  const identity = { size: `${shape}`, picture, "number of probes": probes };
  const saved = await grid.restore<State & { identity?: typeof identity }>(directory);

  function refuse(why: string): never {
    return grid.abort(`the checkpoint in ${directory} ${why}; give --checkpoint another folder`);
  }

  if (saved !== undefined) {
    if (saved?.identity === undefined) refuse("is not heat's");
    for (const name of Object.keys(identity) as (keyof typeof identity)[]) {
      if (saved.identity[name] !== identity[name]) refuse(`is of a run with another ${name}`);
    }
    if (saved.step > steps) refuse(`is at step ${saved.step}, which is past --steps ${steps}`);
    if (grid.rank === 0) console.error(`Resuming from step ${saved.step}.`);
  }

  return { saved, save: (state: State) => grid.checkpoint(directory, { ...state, identity }) };
}
