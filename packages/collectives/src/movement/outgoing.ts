/** The values that a rank hands to a call, encoded, and kept clear of `into`. */

import type { TypedArray } from "@rankwise/core";
import { invalidArgument, overlaps, show } from "@rankwise/core/internal";
import { encodeValue, type Payload } from "@rankwise/messaging/internal";
import { borrowCopy, giveBack, type Scratch } from "../scratch.js";

export class Outgoing {
  /** One payload for each rank, or one for all. */
  private payloads: Payload[] | undefined = undefined;
  private shared: Payload | undefined = undefined;
  private copies: Scratch | undefined = undefined;

  constructor(readonly into: TypedArray | undefined) {}

  withValue(value: unknown): this {
    this.shared = this.encode(value);
    return this;
  }

  withParts(parts: unknown, size: number): this {
    if (!Array.isArray(parts) || parts.length !== size) {
      const given = Array.isArray(parts) ? parts.length : show(parts);
      throw invalidArgument(`parts must be a list of ${size} values, one a rank, not ${given}`);
    }
    const payloads = new Array<Payload>(size);
    for (let rank = 0; rank < size; rank++) payloads[rank] = this.encode(parts[rank]);
    this.payloads = payloads;
    return this;
  }

  to(rank: number): Payload {
    return this.shared ?? (this.payloads as Payload[])[rank];
  }

  /** Call it once no peer can read the payloads. */
  release(): void {
    if (this.copies !== undefined) giveBack(this.copies);
    this.copies = undefined;
  }

  private encode(value: unknown): Payload {
    const payload = encodeValue(value);
    if (this.into === undefined || !overlaps(this.into, payload.array)) return payload;
    this.copies = borrowCopy(payload.array, this.copies);
    return { valueType: payload.valueType, array: this.copies.array };
  }
}
