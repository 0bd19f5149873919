/**
 * The failures of a rank's channels, shuffles, broadcasters and sections. No call need be pending when
 * one of those fails, so the runtime reads this record at the job's end, and lets no error vanish.
 */
import { types } from "node:util";
import { show } from "@rankwise/core/internal";
import type { ContextCore, Registry } from "../context/context-core.js";

export interface ObjectFailure {
  /** The same on every rank that hears of this failure. */
  readonly id: string;
  /** Such as `channel({ edge: 3 })`. */
  readonly subject: string;
  readonly error: unknown;
  /** It arose on this rank. */
  readonly isOwn: boolean;
  /** A call on this rank has thrown it, or rejected with it. */
  isSeen: boolean;
}

// Copies of this package get loaded together, and must share the record.
const FAILURES = Symbol.for("rankwise.objectFailures.1");
const MAX_FAILURES = 1000;
/** A long message is cut on its way to other ranks. */
const ID_CHARACTERS = 80;

/** Oldest first. The record lies on the world, so it outlives a closed communicator but no restart. */
export function failuresOf(registry: Registry): ObjectFailure[] {
  const world = registry.world as { [FAILURES]?: ObjectFailure[] };
  world[FAILURES] ??= [];
  return world[FAILURES];
}

/** `key` tells the object from the communicator's others, and is the same on all its ranks. */
export function recordFailure(
  context: ContextCore,
  key: string,
  { subject, error, isOwn, isSeen }: Omit<ObjectFailure, "id">,
): ObjectFailure {
  const text = types.isNativeError(error) ? String(error.message) : show(error);
  const id = `${context.name} ${key} ${text.slice(0, ID_CHARACTERS)}`;
  const failure = { id, subject, error, isOwn, isSeen };
  const failures = failuresOf(context.registry);
  if (failures.push(failure) > MAX_FAILURES) {
    const spare = failures.findIndex((other) => other.isSeen || !other.isOwn);
    failures.splice(Math.max(spare, 0), 1);
  }
  return failure;
}
