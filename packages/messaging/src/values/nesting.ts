/**
 * Measures how deeply a value nests. V8 decodes by recursion, so a worker, with its larger stack,
 * can encode what a main thread cannot decode.
 */
import { types } from "node:util";
import { MAX_NESTING } from "../limits.js";

/** What the leanest container, a set of one, takes once serialized. */
const MIN_LEVEL_BYTES = 3;
/** Listing a longer array's properties costs more than serializing it, so only its elements count. */
const MAX_LISTED_LENGTH = 64;

function childrenOf(value: object): ArrayLike<unknown> {
  if (ArrayBuffer.isView(value)) return [];
  if (types.isMap(value)) return [...value.keys(), ...value.values()];
  if (types.isSet(value)) return [...value];
  return types.isNativeError(value) ? [value.cause] : Object.values(value);
}

/** As the serializer does, it enters each object once. */
function exceeds(value: unknown, levels: number, seen: Set<object>): boolean {
  if (typeof value !== "object" || value === null || seen.has(value)) return false;
  if (levels === 0) return true;
  seen.add(value);
  const children = childrenOf(value);
  for (let i = 0; i < children.length; i++) if (exceeds(children[i], levels - 1, seen)) return true;
  return false;
}

/**
 * Remembers no object, which makes it cheap. Returns the steps that are left, or less than 0 if it
 * ran out of steps or levels: then the value is deep, or has cycles, shared parts or holes.
 */
function walk(value: object, levels: number, stepsLeft: number): number {
  if (levels === 0) return -1;
  let steps = stepsLeft;
  if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) {
      const child = (value as Record<string, unknown>)[key];
      if (typeof child === "object" && child !== null) steps = walk(child, levels - 1, steps);
      if (--steps < 0) break;
    }
    return steps;
  }
  const isLong = Array.isArray(value) && value.length > MAX_LISTED_LENGTH;
  const children = isLong ? value : childrenOf(value);
  steps -= children.length;
  for (let i = 0; i < children.length && steps >= 0; i++) {
    const child = children[i];
    if (typeof child === "object" && child !== null) steps = walk(child, levels - 1, steps);
  }
  return steps;
}

export function nestsTooDeeply(value: unknown, serializedBytes: number): boolean {
  if (serializedBytes < MAX_NESTING * MIN_LEVEL_BYTES || typeof value !== "object") return false;
  return (
    walk(value as object, MAX_NESTING, serializedBytes) < 0 &&
    exceeds(value, MAX_NESTING, new Set())
  );
}
