/**
 * What structured cloning drops of an error: its fields, its own name, and any class but six. A
 * record holds that beside a reference to the error. Cloned along with a value, the records point to
 * the copies of its errors, however deep those lie, and complete them in place.
 */
import { types } from "node:util";
import { deserialize, serialize } from "node:v8";
import { RankwiseError } from "./error.js";
import { show } from "./messages.js";

export interface ErrorTraits {
  /** The nearest class that every rank has. */
  base?: string;
  name: string;
  message: string;
  stack?: string;
  fields: Record<string, unknown>;
  /** Own properties that are not enumerable, such as the `errors` of an `AggregateError`. */
  hidden?: Record<string, unknown>;
}

export interface ErrorRecord extends ErrorTraits {
  error: object;
}

const CLASSES = [
  RankwiseError,
  AggregateError,
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
];
const NOT_FIELDS = new Set(["message", "stack", "cause"]);
export const MAX_CAUSE_DEPTH = 8;

/** A bundler may rename the class, but not this. */
const nameOf = (type: (typeof CLASSES)[number]): string => type.prototype.name;

export function isError(value: unknown): value is Error {
  return value instanceof Error || types.isNativeError(value);
}

/** The values that cloning `value` goes on to. */
export function childrenOf(value: object): ArrayLike<unknown> {
  if (ArrayBuffer.isView(value)) return [];
  if (types.isMap(value)) return [...value.keys(), ...value.values()];
  if (types.isSet(value)) return [...value];
  return types.isNativeError(value) ? [value.cause] : Object.values(value);
}

/** The value itself if it can be cloned, and otherwise a picture of it. */
export function clonable(value: unknown): unknown {
  try {
    // V8 writes nothing for a WebAssembly.Module, which shows only on reading.
    deserialize(serialize([value]));
    return value;
  } catch {
    return show(value);
  }
}

/** As `clonable`, but an error stays one: the part of its cause that cannot be cloned is pictured. */
function clonableError(value: unknown, depth = 0): unknown {
  const plain = clonable(value);
  if (plain === value || !isError(value) || depth === MAX_CAUSE_DEPTH) return plain;
  const copy = new Error(
    "",
    "cause" in value ? { cause: clonableError(value.cause, depth + 1) } : {},
  );
  // Its fields get no such care, since they may lead back to it.
  applyTraits(copy, traitsOf(value, clonable));
  return copy;
}

/** A list of errors, such as an `AggregateError` has, does not lose all members for the sake of one. */
function clonableField(value: unknown): unknown {
  if (!Array.isArray(value) || !value.some(isError)) return clonableError(value);
  return clonable(value) === value ? value : value.map((member) => clonableError(member));
}

function propertyOf(error: object, key: string, convert = clonableField): unknown {
  try {
    return convert((error as Record<string, unknown>)[key]);
  } catch {
    return undefined;
  }
}

export function traitsOf(error: Error, convert = clonableField): ErrorTraits {
  const pick = (keys: string[]): Record<string, unknown> =>
    Object.fromEntries(
      keys
        .filter((key) => !NOT_FIELDS.has(key))
        .map((key) => [key, propertyOf(error, key, convert)]),
    );
  // A DOMException has its code on its prototype.
  const fields = pick([...Object.keys(error), ...("code" in error ? ["code"] : [])]);
  const others = Object.getOwnPropertyNames(error).filter((key) => !Object.hasOwn(fields, key));
  const name = String(error.name);
  // An error of another realm is known only by its name.
  const base = CLASSES.find((type) => error instanceof type || nameOf(type) === name);
  return {
    base: base && nameOf(base),
    name,
    message: String(error.message),
    stack: typeof error.stack === "string" ? error.stack : undefined,
    fields,
    hidden: pick(others),
  };
}

export function applyTraits(error: object, traits: ErrorTraits): void {
  const { base, name, message, stack, fields, hidden } = traits;
  const { prototype } = CLASSES.find((type) => nameOf(type) === base) ?? Error;
  Object.setPrototypeOf(error, prototype);
  const define = (properties: object, enumerable: boolean): void => {
    for (const [key, value] of Object.entries(properties)) {
      Object.defineProperty(error, key, { value, enumerable, writable: true, configurable: true });
    }
  };
  define({ message, stack, ...(name !== prototype.name && { name }), ...hidden }, false);
  define(fields, true);
}

/** A record for each error in these values, or in the fields of those errors. */
export function recordErrors(values: Iterable<unknown>): ErrorRecord[] {
  const records: ErrorRecord[] = [];
  const reached = new Set(values);
  for (const value of reached) {
    if (typeof value !== "object" || value === null) continue;
    const children = childrenOf(value);
    for (let i = 0; i < children.length; i++) {
      if (typeof children[i] === "object") reached.add(children[i]);
    }
    if (!isError(value)) continue;
    const traits = traitsOf(value);
    // Only a native error's cause is cloned with it.
    if (!types.isNativeError(value as unknown) && "cause" in value) {
      traits.hidden = { ...traits.hidden, cause: propertyOf(value, "cause") };
    }
    records.push({ error: value, ...traits });
    reached.add(traits.fields).add(traits.hidden);
  }
  return records;
}

export function restoreErrors(records: readonly ErrorRecord[]): void {
  for (const record of records) applyTraits(record.error, record);
}
