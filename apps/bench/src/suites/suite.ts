import type { Cell } from "../cells/cell.js";
import type { Table } from "../report/results.js";

export interface Settings {
  rounds: number;
  /** About how long one cell takes in one round. */
  cellMs: number;
  only: (cell: Cell) => boolean;
  /** Small inputs, to see that everything runs. Targets are not judged. */
  quick: boolean;
}

export interface Suite {
  name: string;
  /** For `--help`. */
  summary: string;
  run(settings: Settings): Table[] | Promise<Table[]>;
}
