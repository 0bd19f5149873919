/** What one rank holds of one round: its own share, and the fragments that its children have sent. */

import type { TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS, newArrayToFill, Queue } from "@rankwise/core/internal";
import { copyArray } from "@rankwise/messaging/internal";
import { concatenate, merge } from "./partials.js";
import { isElementWise, type Sample } from "./shape.js";

interface ChildShare {
  readonly members: number;
  /** Those that are not combined yet. They arrive in order. */
  readonly fragments: Queue<unknown>;
}

export class Round {
  readonly fragmentCount: number;
  fragmentsDone = 0;
  localCount = 0;
  readonly children = new Map<number, ChildShare>();

  private readonly fragmentLength: number;
  /** The local share; and where there is one, combined fragments replace its elements. */
  private whole: unknown = undefined;
  /** Contributions that came before one with a lower place, so that floats add up in one order. */
  private readonly early = new Map<number, unknown>();
  private nextPlace = 0;

  constructor(
    readonly number: number,
    readonly shape: Sample,
    fragmentBytes: number,
  ) {
    const elementBytes = isElementWise(shape) ? 1 << ELEMENT_SHIFTS[shape.valueType] : 1;
    this.fragmentLength = Math.max(1, Math.floor(fragmentBytes / elementBytes));
    this.fragmentCount = Math.max(1, Math.ceil(shape.length / this.fragmentLength));
  }

  get memberCount(): number {
    let count = this.localCount;
    for (const { members } of this.children.values()) count += members;
    return count;
  }

  /** Adds to the local share: in order of `place`, or at once if that is -1. */
  addLocal(partial: unknown, members: number, place: number): void {
    this.localCount += members;
    if (place > this.nextPlace) {
      this.early.set(place, partial);
      return;
    }
    this.fold(partial);
    if (place < 0) return;
    while (this.early.has(++this.nextPlace)) {
      this.fold(this.early.get(this.nextPlace));
      this.early.delete(this.nextPlace);
    }
  }

  addFragment(child: number, members: number, fragment: unknown): void {
    const share = this.children.get(child) ?? { members, fragments: new Queue() };
    share.fragments.push(fragment);
    this.children.set(child, share);
  }

  hasFragmentFrom(child: number): boolean {
    return (this.children.get(child)?.fragments.length ?? 0) > 0;
  }

  /** Combines the next fragment: the local share first, then those of `children`, in their order. */
  combineNext(children: readonly number[]): unknown {
    const { shape } = this;
    this.foldEarly();
    const start = this.fragmentsDone++ * this.fragmentLength;
    let combined = this.localCount > 0 ? this.fragmentAt(start) : undefined;
    for (const child of children) {
      const fragment = this.children.get(child)?.fragments.shift();
      combined = combined === undefined ? fragment : merge(shape, combined, fragment);
    }
    return combined;
  }

  /** At the root: stores what `combineNext` gave. After the last, the return value is whole. */
  keep(fragment: unknown): unknown {
    if (this.fragmentCount === 1) return fragment;
    if (this.localCount > 0) return this.whole;
    this.whole ??= newArrayToFill(this.shape.valueType, this.shape.length);
    const start = (this.fragmentsDone - 1) * this.fragmentLength;
    copyArray(this.fragmentAt(start) as TypedArray, fragment as TypedArray);
    return this.whole;
  }

  /** At a seal, when each child has sent all its fragments or none: makes all of it the local share. */
  collapse(): unknown {
    this.foldEarly();
    for (const { members, fragments } of this.children.values()) {
      const pieces = fragments.clear();
      const isCut = pieces.length > 1;
      const share = isCut ? concatenate(this.shape.valueType, pieces as TypedArray[]) : pieces[0];
      this.addLocal(share, members, -1);
    }
    this.children.clear();
    return this.whole;
  }

  private fragmentAt(start: number): unknown {
    if (this.fragmentCount === 1) return this.whole;
    return (this.whole as TypedArray).subarray(start, start + this.fragmentLength);
  }

  private fold(partial: unknown): void {
    this.whole = this.whole === undefined ? partial : merge(this.shape, this.whole, partial);
  }

  private foldEarly(): void {
    for (const partial of this.early.values()) this.fold(partial);
    this.early.clear();
  }
}
