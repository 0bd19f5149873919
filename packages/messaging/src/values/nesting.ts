/**
 * Looks through a value for what V8's serializer gets wrong in silence: errors, which lose their
 * fields; WebAssembly modules, which it leaves out; Arrow tables; and deep nesting. V8 decodes by recursion, so a
 * worker, with its larger stack, can encode what a main thread cannot decode.
 */
import { childrenOf, isError } from "@rankwise/core/internal";
import { MAX_NESTING } from "../limits.js";
import { isArrow } from "./arrow.js";

/** Listing a longer array's properties costs more than serializing it, so only its elements count. */
const MAX_LISTED_LENGTH = 64;
/** What the leanest container, a set of one, takes once serialized. */
const MIN_LEVEL_BYTES = 3;
const NONE: readonly object[] = [];

function needsCare(value: object): boolean {
  if (isError(value) || isArrow(value)) return true;
  return Object.prototype.toString.call(value) === "[object WebAssembly.Module]";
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
 * gave up: then the value is deep, or has cycles, shared parts, holes or something that needs care.
 */
function walk(value: object, levels: number, stepsLeft: number, listsUpTo: number): number {
  if (levels === 0) return -1;
  let steps = stepsLeft;
  let children: ArrayLike<unknown>;
  if (Array.isArray(value)) {
    children = value.length > listsUpTo ? value : Object.values(value);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) {
      const child = (value as Record<string, unknown>)[key];
      if (typeof child === "object" && child !== null) {
        steps = walk(child, levels - 1, steps, listsUpTo);
      }
      if (--steps < 0) break;
    }
    return steps;
  } else if (ArrayBuffer.isView(value) || value instanceof Date) {
    return steps;
  } else if (needsCare(value)) {
    return -1;
  } else {
    children = childrenOf(value);
  }
  steps -= children.length;
  for (let i = 0; i < children.length && steps >= 0; i++) {
    // With `children[i]`, V8 would turn the user's arrays of doubles into arrays of boxed numbers.
    const child = Array.prototype.at.call(children, i);
    if (typeof child === "object" && child !== null)
      steps = walk(child, levels - 1, steps, listsUpTo);
  }
  return steps;
}

/** The errors, WebAssembly modules and Arrow tables in a value, or undefined if it nests too deeply. */
export function examine(value: unknown, serializedBytes: number): readonly object[] | undefined {
  if (typeof value !== "object" || value === null) return NONE;
  // Listing doubles the cost of a short value, which cannot be deep.
  const listsUpTo = serializedBytes < MAX_NESTING * MIN_LEVEL_BYTES ? 0 : MAX_LISTED_LENGTH;
  if (walk(value, MAX_NESTING, serializedBytes, listsUpTo) >= 0) return NONE;
  const seen = new Set<object>();
  return exceeds(value, MAX_NESTING, seen) ? undefined : [...seen].filter(needsCare);
}
