/** The quick attempt at the all-gather and all-to-all of direct-list.ts. */

import type { TypedArray } from "@rankwise/core";
import { byteLengthOf, elementTypeOf } from "@rankwise/core/internal";
import {
  bytesIn,
  type ContextCore,
  carrierOf,
  copyArray,
  copyCarrier,
  isArrayType,
  NO_ROOT,
  PerContext,
  type SeenMessage,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { Call, ValueType } from "@rankwise/protocol/internal";
import { type Shape, viewsIfFitting } from "./flat-list.js";

class QuickList {
  private readonly own = { valueType: 0, byteLength: 0 };
  /** By rank: the others' messages, and `own`. */
  private readonly shapes: Shape[];

  constructor(private readonly core: ContextCore) {
    this.shapes = new Array(core.size).fill(this.own);
  }

  allGather(value: unknown, into: TypedArray | undefined): Promise<unknown> | undefined {
    const { rank, size, collectives } = this.core;
    if (!isPlain(value) || !collectives.quick.begin(Call.AllGather, NO_ROOT, 0)) return;
    for (let step = 1; step < size; step++) if (!this.send((rank + step) % size, value)) return;
    return this.finish(value, into);
  }

  allToAll(parts: unknown, into: TypedArray | undefined): Promise<unknown> | undefined {
    const { rank, size, collectives } = this.core;
    if (!Array.isArray(parts) || parts.length !== size) return;
    for (let to = 0; to < size; to++) if (!isPlain(parts[to])) return;
    if (!collectives.quick.begin(Call.AllToAll, NO_ROOT, 0)) return;
    for (let step = 1; step < size; step++) {
      const to = (rank + step) % size;
      if (!this.send(to, parts[to])) return;
    }
    return this.finish(parts[rank], into);
  }

  private send(to: number, value: unknown): boolean {
    const valueType = valueTypeOf(value);
    return this.core.collectives.quick.send(to, valueType, carrierOf(value, valueType));
  }

  private finish(own: unknown, into: TypedArray | undefined): Promise<unknown> | undefined {
    const { rank, size, collectives } = this.core;
    const partBytes = (bytesIn(into) / size) | 0;
    for (let from = 0; from < size; from++) {
      if (from === rank) continue;
      const message = collectives.quick.look(from, partBytes);
      if (message === undefined || message.valueType === ValueType.Serialized) return;
      this.shapes[from] = message;
    }
    const values = into === undefined ? this.copies(own) : this.fill(into, own as TypedArray);
    return values && collectives.quick.finish(values);
  }

  private copies(own: unknown): unknown[] {
    const valueType = valueTypeOf(own);
    return this.shapes.map((shape) => {
      if (shape !== this.own) return (shape as SeenMessage).value();
      return isArrayType(valueType) ? copyCarrier(valueType, own as TypedArray) : own;
    });
  }

  /** This rank's part goes first: it is the one input left that `into` may overlap. */
  private fill(into: TypedArray, own: TypedArray): TypedArray[] | undefined {
    const { shapes } = this;
    const { rank } = this.core;
    const type = elementTypeOf(own);
    if (type < 0) return;
    this.own.valueType = type;
    this.own.byteLength = byteLengthOf(own, type);
    const views = viewsIfFitting(into, shapes);
    if (views === undefined) return;
    copyArray(views[rank], own);
    for (let from = 0; from < shapes.length; from++) {
      if (from !== rank) (shapes[from] as SeenMessage).readInto(views[from]);
    }
    return views.slice();
  }
}

/** Serializing may throw or run the user's getters, so it must not be done twice. */
function isPlain(value: unknown): boolean {
  return valueTypeOf(value) !== ValueType.Serialized;
}

export const quickList = new PerContext((core) => new QuickList(core));
