/** The calls on rows, as a communicator offers them. */
import type { TypedArray } from "@rankwise/core";
import type { Rows } from "./collect.js";
import type { LinesOptions, Paths } from "./lines/lines.js";
import type { MapOptions } from "./map/map.js";
import type { Sorted, SortOptions } from "./sort/sort.js";

export interface RowMethods {
  /**
   * Yields this rank's share of the lines of some files, in batches and without their endings.
   * Rank 0 has the first lines, and each line reaches exactly one rank.
   * @param paths The same files on every rank.
   * @example
   * for await (const batch of comm.lines("access.log")) count += batch.length;
   */
  lines(paths: Paths, options?: LinesOptions): AsyncIterableIterator<string[]>;

  /**
   * Collective. Sorts the rows of all ranks, and gives this rank's part: the lowest are on rank 0.
   * Rows with equal keys keep their order, by rank and then by index. Parts are about even.
   * @param rows A typed array gives one of its type, and any other iterable a list. It is not changed.
   * @example
   * const part = await comm.sort(people, { key: (person) => [person.city, -person.age] });
   */
  sort<T extends TypedArray>(rows: T, options?: SortOptions<T[number]>): Promise<Sorted<T>>;
  sort<Row>(rows: Rows<Row>, options?: SortOptions<Row>): Promise<Row[]>;

  /**
   * Collective. Runs `work` once for each of the root's items, on whichever rank is free, the root
   * included. The root gets the results in the order of the items, and other ranks `undefined`.
   * @param items Only the root's count. Other ranks may pass `undefined`.
   * @param work Gets a copy of an item, and its index. A rank awaits each result before its next item.
   * @example
   * const sizes = await comm.map(paths, (path) => gzipSync(readFileSync(path)).length);
   */
  map<Item, Result>(
    items: Rows<Item> | undefined,
    work: (item: Item, index: number) => Result,
    options?: MapOptions,
  ): Promise<Awaited<Result>[] | undefined>;
}
