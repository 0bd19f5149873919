/** Checks on the lists that describe a grid. */
import { checkBoolean, checkInteger, invalidArgument, show } from "@rankwise/core/internal";

export const MAX_RANKS = 2 ** 31;

export function checkList(name: string, list: unknown, dimCount?: number): unknown[] {
  if (!Array.isArray(list)) {
    throw invalidArgument(`${name} must be an array with one entry a dimension, not ${show(list)}`);
  }
  if (dimCount !== undefined && list.length !== dimCount) {
    throw invalidArgument(
      `${name} must have one entry a dimension, which makes ${dimCount}, but it has ${list.length}`,
    );
  }
  return Array.from(list); // unlike map, this exposes the holes of a sparse array
}

/** Returns a checked copy. */
export function checkIntegers(
  name: string,
  list: unknown,
  min: number,
  max: number,
  dimCount?: number,
): number[] {
  return checkList(name, list, dimCount).map((entry, dimension) =>
    checkInteger(`${name}[${dimension}]`, entry, min, max),
  );
}

/** Returns a checked copy. */
export function checkBooleans(name: string, list: unknown, dimCount: number): boolean[] {
  return checkList(name, list, dimCount).map((entry, dimension) =>
    checkBoolean(`${name}[${dimension}]`, entry),
  );
}

export function checkDimension(dimension: unknown, dimCount: number): number {
  if (dimCount === 0) {
    throw invalidArgument(`there is no dimension ${show(dimension)}: the grid has no dimensions`);
  }
  return checkInteger("dimension", dimension, 0, dimCount - 1);
}

export function checkOptions(options: unknown, example: string): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalidArgument(`expected an object such as ${example}, not ${show(options)}`);
  }
}
