/**
 * Thermometers that drift towards hot spots. Each is a member of a section, lives on the rank whose
 * tile it is in, and migrates when it leaves that tile.
 */
import { startRequest } from "@rankwise/grequest";
import type { Grid } from "@rankwise/runtime";
import { gridTile } from "@rankwise/topology";
import type { Plate } from "./plate.js";

/** A probe's state: where it is, and how it last moved. */
interface Place {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export interface Reading {
  x: number;
  y: number;
  celsius: number;
}

export interface Round {
  step: number;
  /** By probe. */
  readings: Reading[];
}

/** All that one rank knows of the probes between rounds. */
export interface ProbesState {
  here: Map<number, Place>;
  /** Filled at rank 0. */
  rounds: Round[];
}

/** Spreads any number of probes evenly, by stepping each coordinate by an irrational share. */
function firstPlace(probe: number, [rows, columns]: number[]): Place {
  const share = (step: number): number => ((probe + 1) * step) % 1;
  return {
    x: share(0.754877666) * (columns - 1),
    y: share(0.569840291) * (rows - 1),
    dx: 0,
    dy: 0,
  };
}

/** A probe is pulled uphill, and glides: at most 1.5% of the plate's side a round. */
function nextPlace({ x, y, dx, dy }: Place, plate: Plate): Place {
  const [rows, columns] = plate.shape;
  const near = (right: number, down: number) =>
    plate.celsiusAt(Math.round(x) + right, Math.round(y) + down);
  const [slopeX, slopeY] = [near(1, 0) - near(-1, 0), near(0, 1) - near(0, -1)];
  // With no slope to follow, it heads for the middle.
  const [upX, upY] = slopeX || slopeY ? [slopeX, slopeY] : [columns / 2 - x, rows / 2 - y];
  const pull = (0.003 * Math.max(rows, columns)) / (Math.sqrt(upX * upX + upY * upY) || 1);
  const move = { dx: 0.8 * dx + pull * upX, dy: 0.8 * dy + pull * upY };
  const within = (value: number, length: number) => Math.min(Math.max(value, 0), length - 1);
  return { x: within(x + move.dx, columns), y: within(y + move.dy, rows), ...move };
}

export async function startProbes(grid: Grid, plate: Plate, count: number, saved?: ProbesState) {
  const tiles = Array.from({ length: grid.size }, (_, rank) => gridTile(grid, rank, plate.shape));
  // Tiles are in row-major order, so the last that starts at or before a place holds it.
  const hostOf = ({ x, y }: Place): number =>
    tiles.findLastIndex(({ offset }) => offset[0] <= Math.round(y) && offset[1] <= Math.round(x));
  const everyProbe = Array.from({ length: count }, (_, id) => firstPlace(id, plate.shape));
  const state = saved ?? {
    here: new Map([...everyProbe.entries()].filter(([, at]) => hostOf(at) === grid.rank)),
    rounds: [],
  };
  const { here, rounds } = state;
  const arrived: [number, Place][] = [];
  const section = await grid.section<never, Reading[], Place>({
    members: [...here.keys()],
    onArrive: (probe, place) => void arrived.push([probe, place]),
  });
  let round = 0;

  async function readAndMove(step: number): Promise<void> {
    if (count === 0) return;
    plate.fillHalo();
    const leavingFor = new Int32Array(grid.size);
    for (const [probe, place] of [...here]) {
      const { x, y } = place;
      const celsius = plate.celsiusAt(Math.round(x), Math.round(y));
      await section.contribute(probe, { x, y, celsius }, "list");
      const next = nextPlace(place, plate);
      const to = hostOf(next);
      here.set(probe, next);
      if (to === grid.rank) continue;
      here.delete(probe);
      leavingFor[to]++;
      await section.migrate(probe, { to, state: next });
    }

    // No rank steps on without its newcomers, or a probe's readings would depend on the tiling.
    const due = (await grid.allReduce(leavingFor, "sum"))[grid.rank];
    await startRequest({
      poll: (_, request) => arrived.length >= due && request.complete(),
    }).wait();
    for (const [probe, place] of arrived.splice(0)) here.set(probe, place);
    if (grid.rank === 0) rounds.push({ step, readings: await section.result(round++) });
  }

  return { state, readAndMove, close: () => section.close() };
}
