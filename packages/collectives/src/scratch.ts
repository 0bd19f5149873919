/** A small pool of arrays, so that a loop of like calls allocates no payload. */

import type { TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS, elementTypeOf, newArrayToFill } from "@rankwise/core/internal";
import { copyArray } from "@rankwise/messaging/internal";

const MAX_ARRAYS = 64;
const MAX_BYTES = 32 * 2 ** 20;

/** The most recently used comes last. */
const spare: Scratch[] = [];
let spareBytes = 0;

/** A borrowed array. Those of one call form a list, which needs no array of its own. */
export class Scratch {
  readonly array: TypedArray;
  readonly byteLength: number;
  earlier: Scratch | undefined = undefined;

  constructor(
    readonly type: number,
    readonly length: number,
  ) {
    this.array = newArrayToFill(type, length);
    this.byteLength = length * (1 << ELEMENT_SHIFTS[type]);
  }
}

/** Adds an array of exactly this length, with any contents, to the list `earlier`. */
export function borrow(type: number, length: number, earlier: Scratch | undefined): Scratch {
  const scratch = takeSpare(type, length) ?? new Scratch(type, length);
  scratch.earlier = earlier;
  return scratch;
}

/** As `borrow`, for an array that holds a copy of `source`. */
export function borrowCopy(source: TypedArray, earlier: Scratch | undefined): Scratch {
  const scratch = borrow(elementTypeOf(source), source.length, earlier);
  copyArray(scratch.array, source);
  return scratch;
}

/** Takes back the list from `latest` down to, but without, `kept`. No peer may still read them. */
export function giveBack(latest: Scratch | undefined, kept?: Scratch): void {
  for (let scratch = latest; scratch !== undefined && scratch !== kept; ) {
    const { earlier, byteLength } = scratch;
    scratch.earlier = undefined;
    if (byteLength <= MAX_BYTES) {
      spare.push(scratch);
      spareBytes += byteLength;
    }
    scratch = earlier;
  }
  while (spare.length > MAX_ARRAYS || spareBytes > MAX_BYTES) {
    spareBytes -= (spare.shift() as Scratch).byteLength;
  }
}

function takeSpare(type: number, length: number): Scratch | undefined {
  for (let i = spare.length - 1; i >= 0; i--) {
    const scratch = spare[i];
    if (scratch.length !== length || scratch.type !== type) continue;
    for (let later = i + 1; later < spare.length; later++) spare[later - 1] = spare[later];
    spare.pop();
    spareBytes -= scratch.byteLength;
    return scratch;
  }
  return undefined;
}
