/** Reads all the rows of a call that needs them at once. */
import { isAsyncIterable } from "@rankwise/channel/internal";
import { invalidArgument, show } from "@rankwise/core/internal";

export type Rows<Row> = Iterable<Row> | AsyncIterable<Row>;

/** Gives a promise only for an async iterable, which it leaves early once `call` is over. */
export function collect<Row>(
  name: string,
  rows: Rows<Row> | undefined,
  call: { readonly isOver: boolean },
): Row[] | Promise<Row[]> {
  if (isAsyncIterable<Row>(rows)) return collectAsync(rows, call);
  if (typeof rows === "object" && typeof rows?.[Symbol.iterator] === "function") {
    return Array.from(rows);
  }
  throw invalidArgument(`${name} must be a list or another iterable, not ${show(rows)}`);
}

async function collectAsync<Row>(
  rows: AsyncIterable<Row>,
  call: { readonly isOver: boolean },
): Promise<Row[]> {
  const list: Row[] = [];
  for await (const row of rows) {
    if (call.isOver) break;
    list.push(row);
  }
  return list;
}
