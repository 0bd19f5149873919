/** A typed array, in the order of `TypedArray.sort`: -0 comes before 0, and NaN last. */
import type { Key } from "@rankwise/channel";
import type { TypedArray } from "@rankwise/core";
import {
  ElementType,
  elementTypeName,
  elementTypeOf,
  newArrayToFill,
} from "@rankwise/core/internal";
import { type Algorithm, copyCarrier, type Steps } from "@rankwise/messaging/internal";
import { compareKeys } from "./compare-keys.js";
import type { Run } from "./run.js";

/** Bigints compare and copy as numbers do, so one type stands for all. */
type Numbers = Float64Array;

export function arrayKindOf(type: number): string {
  const name = elementTypeName(type === ElementType.Buffer ? ElementType.Uint8 : type);
  return `${name.startsWith("I") ? "an" : "a"} ${name}`;
}

function mergeTwo(left: Numbers, right: Numbers, into: Numbers): Numbers {
  let i = 0;
  let j = 0;
  let k = 0;
  while (i < left.length && j < right.length) {
    const a = left[i];
    const b = right[j];
    if (a < b || (!(b < a) && !Number.isNaN(a) && !Object.is(b, -0))) {
      into[k++] = a;
      i++;
    } else if (Number.isNaN(b)) {
      break;
    } else {
      into[k++] = b;
      j++;
    }
  }
  into.set(left.subarray(i), k);
  into.set(right.subarray(j), k + left.length - i);
  return into;
}

export class ArrayRun implements Run<TypedArray> {
  readonly kind: string;
  readonly length: number;
  private readonly type: number;
  private readonly sorted: Numbers;

  constructor(array: TypedArray) {
    this.type = elementTypeOf(array);
    this.kind = arrayKindOf(this.type);
    this.length = array.length;
    this.sorted = (copyCarrier(this.type, array) as Numbers).sort();
  }

  keyAt(index: number): Key {
    return this.sorted[index];
  }

  compare(a: Key, b: Key): number {
    return compareKeys(a, b) || Number(Object.is(b, -0)) - Number(Object.is(a, -0));
  }

  *exchange(steps: Steps<unknown>, cuts: readonly number[]): Algorithm<TypedArray> {
    const { rank, size } = steps;
    const partFor = (to: number): Numbers => this.sorted.subarray(cuts[to], cuts[to + 1]);
    if (size === 1) return this.sorted;
    const receipts = Array.from({ length: size }, (_, from) =>
      from === rank ? undefined : steps.receive(from),
    );
    for (let step = 1; step < size; step++) {
      const to = (rank + step) % size;
      steps.send(to, partFor(to));
    }
    yield;
    return this.merge(receipts.map((receipt) => (receipt?.array as Numbers) ?? partFor(rank)));
  }

  /** Of two runs or more, it gives a new array. */
  private merge(runs: Numbers[]): Numbers {
    if (runs.length === 1) return runs[0];
    const left = this.merge(runs.slice(0, runs.length >> 1));
    const right = this.merge(runs.slice(runs.length >> 1));
    return mergeTwo(left, right, newArrayToFill(this.type, left.length + right.length) as Numbers);
  }
}
