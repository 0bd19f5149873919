/** Reads all the rows of a call that needs them at once. */
import { isAsyncIterable, RowCopier } from "@rankwise/channel/internal";
import { invalidArgument, show } from "@rankwise/core/internal";

export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

/** Collections whose rows all exist already. */
const STORED = /^\[object (Array|Set|Map)( Iterator)?\]$/;

/**
 * Gives a promise only for an async iterable, which it leaves early once `call` is over. `onRow`
 * sees each row as the user gave it.
 */
export function collect<Row>(
  name: string,
  rows: Rows<Row> | undefined,
  call: { readonly isOver: boolean },
  onRow?: (row: Row) => void,
): Row[] | Promise<Row[]> {
  // A generator may fill one object or buffer again and again.
  const copier = STORED.test(Object.prototype.toString.call(rows)) ? undefined : new RowCopier();
  const keep = (row: Row): Row => {
    onRow?.(row);
    return copier !== undefined && typeof row === "object" ? copier.copy(row) : row;
  };
  if (isAsyncIterable<Row>(rows)) return collectAsync(rows, call, keep);
  if (typeof rows === "object" && typeof rows?.[Symbol.iterator] === "function") {
    return Array.from(rows, keep);
  }
  throw invalidArgument(`${name} must be a list or another iterable, not ${show(rows)}`);
}

async function collectAsync<Row>(
  rows: AsyncIterable<Row>,
  call: { readonly isOver: boolean },
  keep: (row: Row) => Row,
): Promise<Row[]> {
  const list: Row[] = [];
  for await (const row of rows) {
    if (call.isOver) break;
    list.push(keep(row));
  }
  return list;
}
