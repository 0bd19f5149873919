/** The calls on rows, as a communicator offers them. */
import type { LinesOptions, Paths } from "./lines/lines.js";

export interface RowMethods {
  /**
   * Yields this rank's share of the lines of some files, in batches and without their endings.
   * Rank 0 has the first lines, and each line reaches exactly one rank.
   * @param paths The same files on every rank.
   * @example
   * for await (const batch of comm.lines("access.log")) count += batch.length;
   */
  lines(paths: Paths, options?: LinesOptions): AsyncIterableIterator<string[]>;
}
