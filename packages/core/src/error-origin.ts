/**
 * Remembers where a thrown value came from. One fault makes calls reject on many ranks, and the job's
 * report must name the rank that had it, whichever rank reports first. Anything can be thrown, and
 * it is the user's, so the record is kept beside it.
 */

/** A rank in the job, or the supervisor as it interrupts the ranks. */
export type Origin = number | "supervisor";

interface Origins {
  readonly ofObjects: WeakMap<object, Origin>;
  lastPrimitive?: { value: unknown; origin: Origin };
}

// Copies of this package get loaded together, and must share the record.
const ORIGINS = Symbol.for("rankwise.errorOrigins.1");

function origins(): Origins {
  const scope = globalThis as { [ORIGINS]?: Origins };
  scope[ORIGINS] ??= { ofObjects: new WeakMap() };
  return scope[ORIGINS];
}

const isObject = (value: unknown): value is object => Object(value) === value;

export function withOrigin<T>(thrown: T, origin: Origin | undefined): T {
  if (origin === undefined) return thrown;
  if (isObject(thrown)) origins().ofObjects.set(thrown, origin);
  else origins().lastPrimitive = { value: thrown, origin };
  return thrown;
}

/** Undefined for what was thrown here. */
export function originOf(thrown: unknown): Origin | undefined {
  const { ofObjects, lastPrimitive } = origins();
  if (isObject(thrown)) return ofObjects.get(thrown);
  return Object.is(thrown, lastPrimitive?.value) ? lastPrimitive?.origin : undefined;
}
