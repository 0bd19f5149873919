/** The values that a rank hands to a call, encoded. An object serves one call after another. */
import type { TypedArray } from "@rankwise/core";
import {
  arrayWasDetached,
  byteLengthOf,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  overlaps,
  show,
} from "@rankwise/core/internal";
import {
  carrierOf,
  carrierTypeOf,
  lasting,
  NO_PAYLOAD,
  type Payload,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { boundsFrom, evenBounds } from "../reduction/pieces.js";
import type { Rejectable } from "../results.js";
import { borrowCopy, giveBack, type Scratch } from "../scratch.js";
import { type Finish, flatResult, storeElements } from "./flat-results.js";

export class Part implements Payload {
  valueType = NO_PAYLOAD.valueType;
  array = NO_PAYLOAD.array;
  byteLength = 0;
  private length = 0;

  load(value: unknown): void {
    const valueType = valueTypeOf(value);
    this.valueType = valueType;
    this.array = lasting(valueType, carrierOf(value, valueType));
    this.length = this.array.length;
    this.byteLength = byteLengthOf(this.array, carrierTypeOf(valueType));
  }

  /** Throws if the user has detached the array since the call was made. */
  intact(): this {
    if (this.array.length !== this.length) throw arrayWasDetached();
    return this;
  }
}

export class Parts {
  into: TypedArray | undefined = undefined;
  /** One for each rank, or one for all, or none. */
  count = 0;
  /** `into` is an empty stand-in, to be replaced once the length of the result is known. */
  isIntoPending = false;
  /** Turns the list of values into the result, where that is not the list itself. */
  private finish: Finish | undefined = undefined;
  private readonly parts: Part[] = [new Part()];
  private copies: Scratch | undefined = undefined;

  loadNothing(into: TypedArray | undefined): this {
    this.aim(into, undefined);
    this.count = 0;
    return this;
  }

  loadOne(value: unknown, into: TypedArray | undefined): this {
    const isElement = typeof value === "number" || typeof value === "bigint";
    if (isElement && into !== undefined) this.aim(undefined, storeElements(into));
    else this.aim(into, undefined);
    this.count = 1;
    this.parts[0].load(value);
    return this;
  }

  loadEach(values: unknown, size: number, into: TypedArray | undefined): this {
    if (!Array.isArray(values) || values.length !== size) throw notParts(values, size);
    const { parts } = this;
    while (parts.length < size) parts.push(new Part());
    this.aim(into, undefined);
    this.count = size;
    for (let rank = 0; rank < size; rank++) parts[rank].load(values[rank]);
    return this;
  }

  /** A piece of `array` for each rank. Without `counts`, they are even shares. */
  loadPieces(
    array: TypedArray,
    counts: ArrayLike<number> | undefined,
    size: number,
    into: TypedArray | undefined,
  ): this {
    const { length } = array;
    const bounds =
      counts === undefined ? evenBounds(length, size) : boundsFrom(counts, length, size);
    const pieces = bounds.slice(1).map((end, rank) => array.subarray(bounds[rank], end));
    return this.loadEach(pieces, size, into);
  }

  /** Makes the result one array of this type, with its counts. */
  keepFlat(type: number): void {
    const { into } = this;
    this.aim(into ?? newArrayToFill(type, 0), (views) =>
      flatResult(this.into as TypedArray, views as TypedArray[]),
    );
    this.isIntoPending = into === undefined;
  }

  resultOf(call: Rejectable, values: unknown[]): unknown {
    return this.finish === undefined ? values : this.finish(values, call);
  }

  to(rank: number): Part {
    return this.parts[this.count === 1 ? 0 : rank];
  }

  /** Throws if the user has detached an array since the call was made. */
  checkIntact(): void {
    for (let i = 0; i < this.count; i++) this.parts[i].intact();
  }

  /** Copies aside what overlaps `into`, since peers may read it while `into` is being filled. */
  keepClear(): this {
    for (let i = 0; i < this.count; i++) this.keepPartClear(this.parts[i]);
    return this;
  }

  keepPartClear(part: Part): void {
    if (this.into === undefined || !overlaps(this.into, part.array)) return;
    this.copies = borrowCopy(part.array, this.copies);
    part.array = this.copies.array;
  }

  /** Call it once no peer can read the arrays. */
  release(): void {
    for (let i = 0; i < this.count; i++) this.parts[i].array = NO_PAYLOAD.array;
    if (this.copies !== undefined) giveBack(this.copies);
    this.copies = this.into = this.finish = undefined;
  }

  private aim(into: TypedArray | undefined, finish: Finish | undefined): void {
    this.into = into;
    this.finish = finish;
    this.isIntoPending = false;
  }
}

function notParts(values: unknown, size: number): Error {
  const given = Array.isArray(values) ? values.length : show(values);
  const hint = elementTypeOf(values) < 0 ? "" : ": to cut one flat array up, give counts";
  return invalidArgument(`parts must be a list of ${size} values, one a rank, not ${given}${hint}`);
}
