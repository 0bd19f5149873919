import type { TypedArrayConstructor } from "@rankwise/core";
import { ARRAY_CONSTRUCTORS, checkInteger, invalidArgument, show } from "@rankwise/core/internal";

export function checkRank(rank: unknown): number {
  return checkInteger("rank", rank, 0, 2 ** 32 - 1);
}

export function checkCount(name: string, count: unknown): number {
  return checkInteger(name, count, 0, Number.MAX_SAFE_INTEGER);
}

export function checkArrayType(Type: TypedArrayConstructor): void {
  if (ARRAY_CONSTRUCTORS.includes(Type)) return;
  // Another realm, such as a test runner's sandbox, has constructors of its own.
  if (typeof Type === "function" && ARRAY_CONSTRUCTORS.some(({ name }) => name === Type.name))
    return;
  throw invalidArgument(
    `the type must be a typed-array constructor such as Float64Array, not ${show(Type)}`,
  );
}
