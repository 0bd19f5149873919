/** Makes a suite of two sides that take turns at some cells. */
import { type Cell, labelOf } from "../cells/cell.js";
import { MissingPeer } from "../peers/mpi.js";
import type { Row, Table, Verdict } from "../report/results.js";
import { conduct, type Side } from "../turns/conductor.js";
import { type Plan, type Timings, takeTurns } from "../turns/schedule.js";
import type { Settings, Suite } from "./suite.js";

/** Gives the rows of these cells, or none unless all of them were compared. */
export type RowsOf = (cells: readonly Cell[]) => Row[];

export interface Contest extends Pick<Plan, "stretch" | "passes"> {
  title: string;
  cells: readonly Cell[];
  /** Both throw `MissingPeer` where they need one. */
  ours(): Side;
  peer(): Side;
  /** Whether the peer is Rankwise too. */
  isAgainstItself?: boolean;
  verdicts(rowsOf: RowsOf): Verdict[];
}

/** Our side and the peer, as far as they are installed. The notes say how to get what is not. */
export function findSides(...finders: (() => Side)[]): { sides: Side[]; notes: string[] } {
  const sides: Side[] = [];
  try {
    for (const find of finders) sides.push(find());
    return { sides, notes: [] };
  } catch (error) {
    if (error instanceof MissingPeer) return { sides, notes: [error.message] };
    throw error;
  }
}

async function rowsFor(
  sides: Side[],
  cells: Cell[],
  { stretch, passes }: Contest,
  settings: Settings,
) {
  const plan = { ranks: sides[0].ranks, cellMs: settings.cellMs, stretch, passes };
  const rounds: Timings[][][] = [];
  while (rounds.length < settings.rounds) {
    rounds.push(await conduct(sides, (players) => takeTurns(players, cells, plan)));
  }
  return cells.map((cell, c): Row => {
    const warm = (side: number): number[] => rounds.flatMap((round) => round[side][c].warm);
    const row = { label: labelOf(cell), unit: "µs", measured: warm(0) };
    if (sides.length === 1) return row;
    const coldRatios = rounds.map(([ours, theirs]) => ours[c].cold / theirs[c].cold);
    return { ...row, reference: warm(1), coldRatios };
  });
}

export async function measure(contest: Contest, settings: Settings): Promise<Table[]> {
  const { title, isAgainstItself } = contest;
  const cells = contest.cells.filter(settings.only);
  if (cells.length === 0) return [];
  const { sides, notes } = findSides(contest.ours, contest.peer);
  const rows = sides.length > 0 ? await rowsFor(sides, cells, contest, settings) : [];
  const rowsOf: RowsOf = (wanted) =>
    sides.length > 1 && wanted.every(settings.only)
      ? wanted.map((cell) => rows[cells.indexOf(cell)])
      : [];
  const names: Table["sides"] = [sides[0]?.name ?? "Rankwise", sides[1]?.name ?? "peer"];
  const verdicts = contest.verdicts(rowsOf);
  return [{ title, sides: names, isContest: !isAgainstItself, rows, verdicts, notes }];
}

export const suiteOf = (name: string, contest: Contest): Suite => ({
  name,
  summary: contest.title,
  run: (settings) => measure(contest, settings),
});
