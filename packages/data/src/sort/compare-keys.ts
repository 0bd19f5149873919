/** The order of keys: null, booleans, numbers and bigints, NaN, dates, strings, and then lists. */
import { types } from "node:util";
import type { Key } from "@rankwise/channel";
import { checkKeyDepth, notAKey } from "@rankwise/channel/internal";

const Kind = { Null: 0, Boolean: 1, Number: 2, NaN: 3, Date: 4, String: 5, List: 6 } as const;

/** Throws for what is no key. The copy stays the same whatever happens to the row. */
export function copyKey(key: unknown, depth = 0): Key {
  const type = typeof key;
  if (type === "number" || type === "string" || type === "bigint" || type === "boolean") {
    return key as Key;
  }
  if (key === null) return key;
  if (types.isDate(key)) return new Date(key.getTime());
  if (!Array.isArray(key)) throw notAKey(key);
  checkKeyDepth(depth);
  const copy = new Array<Key>(key.length);
  for (let i = 0; i < key.length; i++) copy[i] = copyKey(key[i], depth + 1);
  return copy;
}

function kindOf(key: Key): number {
  if (typeof key === "string") return Kind.String;
  if (typeof key === "boolean") return Kind.Boolean;
  if (typeof key !== "object") return Number.isNaN(key) ? Kind.NaN : Kind.Number;
  if (key === null) return Kind.Null;
  return Array.isArray(key) ? Kind.List : Kind.Date;
}

/** Negative if `a` comes first. Strings go by UTF-16 code units, and lists element by element. */
export function compareKeys(a: Key, b: Key): number {
  if (typeof a === "number" && typeof b === "number") {
    return a < b ? -1 : a > b ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
  }
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : a === b ? 0 : 1;
  const kind = kindOf(a);
  if (kind !== kindOf(b)) return kind - kindOf(b);
  if (kind === Kind.List) return compareLists(a as Key[], b as Key[]);
  if (kind === Kind.Date) return compareKeys((a as Date).getTime(), (b as Date).getTime());
  return (a as number) < (b as number) ? -1 : (a as number) > (b as number) ? 1 : 0;
}

function compareLists(a: Key[], b: Key[]): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const order = compareKeys(a[i], b[i]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}
