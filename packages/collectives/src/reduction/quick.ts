/** The quick attempt at the all-reduce of direct.ts. It combines operands where they arrived. */

import type { TypedArray } from "@rankwise/core";
import { byteLengthOf, newArrayToFill, overlaps } from "@rankwise/core/internal";
import {
  checkScalar,
  combineScalars,
  type Kernel,
  kernelFor,
  type Operator,
  type Scalar,
} from "@rankwise/kernels/internal";
import {
  type ContextCore,
  carrierOf,
  fillsExactly,
  fingerprintOf,
  NO_ROOT,
  PerContext,
  type SeenMessage,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { Call, ValueType } from "@rankwise/protocol/internal";
import { borrow, giveBack, type Scratch } from "../scratch.js";
import { agreedType } from "./array-reduction.js";
import { middleOf } from "./order.js";
import { reducerOf } from "./reduction.js";

class QuickAllReduce {
  /** By rank. */
  private readonly messages: SeenMessage[];
  /** The last operator and element type, with what follows from them. */
  private op: Operator | undefined = undefined;
  private type = -1;
  private kernel!: Kernel;
  private fingerprint = 0;
  private scratch: Scratch | undefined = undefined;

  constructor(private readonly core: ContextCore) {
    this.messages = new Array(core.size);
  }

  ofArray(
    own: TypedArray,
    type: number,
    op: Operator,
    into: TypedArray | undefined,
  ): Promise<unknown> | undefined {
    const { length } = own;
    const byteLength = byteLengthOf(own, type);
    if (into !== undefined && !fillsExactly(into, type, byteLength)) return;
    if (op !== this.op || type !== this.type) this.prepare(op, type);
    if (!this.sendToAll(this.fingerprint, length, type, own)) return;
    // This comes after the sends, since it then costs nothing: the others' are still on their way.
    if (into !== undefined && into !== own && length > 1 && overlaps(into, own)) return;
    if (!this.lookAtAll(type, byteLength)) return;
    const result = into ?? newArrayToFill(type, length);
    this.combineArrays(result, own, 0, this.core.size);
    if (this.scratch !== undefined) giveBack(this.scratch);
    this.scratch = undefined;
    return this.core.collectives.quick.finish(result);
  }

  ofScalar(own: unknown, op: Operator): Promise<unknown> | undefined {
    checkScalar(op, own);
    const valueType = valueTypeOf(own);
    if (valueType === ValueType.Serialized) return;
    const carrier = carrierOf(own, valueType);
    const fingerprint = fingerprintOf(Call.AllReduce, reducerOf(op), valueType);
    if (!this.sendToAll(fingerprint, 0, valueType, carrier)) return;
    if (!this.lookAtAll(valueType, valueType === ValueType.Boolean ? 1 : 8)) return;
    return this.core.collectives.quick.finish(this.combineScalars(op, own, 0, this.core.size));
  }

  private prepare(op: Operator, type: number): void {
    this.kernel = kernelFor(op, type);
    this.fingerprint = fingerprintOf(Call.AllReduce, reducerOf(op), agreedType(type));
    this.op = op;
    this.type = type;
  }

  private sendToAll(fingerprint: number, count: number, type: number, own: TypedArray): boolean {
    const { quick } = this.core.collectives;
    const { rank, size } = this.core;
    if (!quick.begin(fingerprint, NO_ROOT, count)) return false;
    for (let step = 1; step < size; step++) {
      if (!quick.send((rank + step) % size, type, own)) return false;
    }
    return true;
  }

  private lookAtAll(valueType: number, byteLength: number): boolean {
    const { rank, size, collectives } = this.core;
    for (let from = 0; from < size; from++) {
      if (from === rank) continue;
      const message = collectives.quick.look(from, byteLength);
      if (message?.valueType !== valueType || message.byteLength !== byteLength) return false;
      this.messages[from] = message;
    }
    return true;
  }

  /** Fills `out` with the value of the node from `start` up to `end`, which is no leaf. */
  private combineArrays(out: TypedArray, own: TypedArray, start: number, end: number): void {
    const middle = middleOf(this.core.size, start, end);
    const left = this.arrayOf(own, start, middle);
    const right = this.arrayOf(own, middle, end);
    const { kernel } = this;
    kernel(out, 0, left, this.startOf(start, middle), right, this.startOf(middle, end), own.length);
  }

  private arrayOf(own: TypedArray, start: number, end: number): TypedArray {
    if (end - start === 1) {
      return start === this.core.rank ? own : this.messages[start].elements;
    }
    this.scratch = borrow(this.type, own.length, this.scratch);
    const { array } = this.scratch;
    this.combineArrays(array, own, start, end);
    return array;
  }

  /** Where a node's value starts in its `arrayOf`. */
  private startOf(start: number, end: number): number {
    const hasArrived = end - start === 1 && start !== this.core.rank;
    return hasArrived ? this.messages[start].start : 0;
  }

  private combineScalars(op: Operator, own: Scalar, start: number, end: number): Scalar {
    const { rank, size } = this.core;
    if (end - start === 1) return start === rank ? own : (this.messages[start].value() as Scalar);
    const middle = middleOf(size, start, end);
    const left = this.combineScalars(op, own, start, middle);
    return combineScalars(op, left, this.combineScalars(op, own, middle, end));
  }
}

export const quickAllReduce = new PerContext((core) => new QuickAllReduce(core));
