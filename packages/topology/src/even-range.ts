import { checkInteger } from "@rankwise/core/internal";

/**
 * Cuts `count` items into `parts` consecutive ranges, and returns the one at `index`; `end` is
 * exclusive. The first `count % parts` ranges are one item longer. Exact for every safe integer.
 */
export function evenRange(
  count: number,
  parts: number,
  index: number,
): { start: number; end: number } {
  checkInteger("count", count, 0, Number.MAX_SAFE_INTEGER);
  checkInteger("parts", parts, 1, Number.MAX_SAFE_INTEGER);
  const before = checkInteger("index", index, 0, parts - 1);
  const longer = count % parts;
  const length = (count - longer) / parts;
  const start = before * length + Math.min(before, longer);
  return { start, end: start + length + (before < longer ? 1 : 0) };
}
