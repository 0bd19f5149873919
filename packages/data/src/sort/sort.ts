/**
 * Sample sort, as one collective call. Each rank sorts its rows, cuts them at splitters that all
 * agree on, sends each piece to its rank, and merges what comes. A row travels once.
 */
import type { Key } from "@rankwise/channel";
import type { TypedArray, WaitOptions } from "@rankwise/core";
import {
  checkOptions,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type Algorithm,
  type ContextCore,
  coreOf,
  NO_ROOT,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { collect, type Rows } from "../collect.js";
import { ArrayRun, arrayKindOf } from "./array-run.js";
import { keyOf, ListRun } from "./list-run.js";
import type { Run } from "./run.js";
import { findCuts } from "./splitters.js";

/** What rows are sorted by. */
export interface SortOptions<Row> extends WaitOptions {
  /** Called once for each row. Without it, each row is its own key. */
  key?(row: Row): Key;
}

/** A typed array of the same kind, whatever buffer it views. */
export type Sorted<T extends TypedArray> = ReturnType<T["slice"]>;

class Sort extends Steps<unknown> {
  private run!: Run<unknown>;

  constructor(
    context: ContextCore,
    private readonly rows: Rows<unknown>,
    private readonly key: ((row: unknown) => Key) | undefined,
  ) {
    super(context, Call.Sort, NO_ROOT, 0);
  }

  /** The call has its place in the order before a row is read. */
  override onStart(): void {
    const { rows, key, call } = this;
    const type = elementTypeOf(rows);
    const begin = (run: Run<unknown>): void => {
      this.run = run;
      super.onStart();
    };
    if (type >= 0 && key === undefined) {
      begin(new ArrayRun(rows as TypedArray));
      return;
    }
    const keys: Key[] = [];
    const kind = type < 0 ? "a list" : arrayKindOf(type);
    const sortList = (list: unknown[]): void => {
      if (!call.isOver) begin(new ListRun(kind, list, keys, key !== undefined));
    };
    const list = collect("rows", rows, call, (row) => keys.push(keyOf(row, key)));
    if (Array.isArray(list)) sortList(list);
    else list.then(sortList).catch((error) => call.fail(error));
  }

  awaitedCode(): string | undefined {
    return this.run === undefined ? "your rows" : undefined;
  }

  *steps(): Algorithm<unknown> {
    const part = yield* this.run.exchange(this, yield* findCuts(this, this.run));
    const type = elementTypeOf(this.rows);
    if (type < 0 || !Array.isArray(part)) return part;
    const array = newArrayToFill(type, part.length);
    array.set(part as never[]);
    return array;
  }
}

const isComparator = (key: unknown): boolean => typeof key === "function" && key.length === 2;

/**
 * Collective. Sorts the rows of all ranks, and gives this rank's part: the lowest are on rank 0.
 * Rows with equal keys keep their order, by rank and then by index. Parts are about even.
 * @param rows A typed array gives one of its type, and any other iterable a list. It is not changed.
 * @example
 * const part = await sort(context, people, { key: (person) => [person.city, -person.age] });
 */
export function sort<T extends TypedArray>(
  context: Context,
  rows: T,
  options?: SortOptions<T[number]>,
): Promise<Sorted<T>>;
export function sort<Row>(
  context: Context,
  rows: Rows<Row>,
  options?: SortOptions<Row>,
): Promise<Row[]>;
export async function sort(
  context: Context,
  rows: Rows<unknown>,
  options?: SortOptions<unknown>,
): Promise<unknown> {
  const core = coreOf(context);
  try {
    // A comparator as the key would give NaN for every row, and leave them unsorted.
    if (typeof options === "function" || isComparator(options?.key)) {
      throw invalidArgument(
        "it takes a key of one row, and no comparator: write sort(rows, { key })",
      );
    }
    checkOptions(OPTIONS.sort, options);
    const key = options?.key;
    if (key !== undefined && typeof key !== "function") {
      throw invalidArgument(`key must be a function of a row, not ${show(key)}`);
    }
    const sorting = new Sort(core, rows, key);
    return sorting.follow(sorting.steps(), options);
  } catch (error) {
    return core.collectives.refuse(Call.Sort, error);
  }
}
