/** Reductions of values that are not cut up: scalars, and anything under a function. */

import type { TypedArray } from "@rankwise/core";
import { arrayWasDetached, overlaps } from "@rankwise/core/internal";
import { combineScalars, type Operator, type Scalar } from "@rankwise/kernels/internal";
import {
  type ContextCore,
  copyCarrier,
  encodeValue,
  fingerprintOf,
  isArrayType,
  type Payload,
  type Receipt,
  valueTypeOf,
} from "@rankwise/messaging/internal";
import { Reducer, ValueType } from "@rankwise/protocol/internal";
import { fitOrReject, privateValue, resultFrom } from "../results.js";
import type { Merge } from "../types.js";
import { fingerprintFor, Reduction } from "./reduction.js";

/** A bigint past 64 bits travels serialized, and is a bigint all the same. */
function kindOf(value: Scalar): number {
  return typeof value === "bigint" ? ValueType.Bigint : valueTypeOf(value);
}

function copyOf({ valueType, array }: Payload): Payload {
  return { valueType, array: copyCarrier(valueType, array) };
}

export class ScalarReduction extends Reduction<Scalar> {
  constructor(
    core: ContextCore,
    call: number,
    root: number,
    readonly own: Scalar,
    private readonly op: Operator,
    into: TypedArray | undefined,
  ) {
    super(core, fingerprintFor(call, op, kindOf(own)), root, 0);
    fitOrReject(this, into, kindOf(own), 0);
  }

  sendOperand(to: number, operand: Scalar): void {
    this.send(to, operand);
  }

  receiveOperand(from: number): Receipt {
    return this.receive(from);
  }

  operandIn(receipt: Receipt): Scalar {
    return receipt.value() as Scalar;
  }

  combine(left: Scalar, right: Scalar): Scalar {
    return combineScalars(this.op, left, right);
  }

  resultOf(operand: Scalar): Scalar {
    return operand;
  }
}

/**
 * Operands are kept encoded. So the function gets the same private copies whether its arguments
 * were computed here or on another rank.
 */
export class FunctionReduction extends Reduction<Payload> {
  readonly own: Payload;
  private readonly ownLength: number;

  constructor(
    core: ContextCore,
    fingerprint: number,
    root: number,
    count: number,
    value: unknown,
    private readonly merge: Merge<unknown>,
    private readonly into: TypedArray | undefined,
  ) {
    super(core, fingerprint | fingerprintOf(0, Reducer.Function), root, count);
    const own = encodeValue(value);
    // The result may be written while a peer still reads this.
    this.own = into !== undefined && overlaps(into, own.array) ? copyOf(own) : own;
    this.ownLength = own.array.length;
  }

  sendOperand(to: number, operand: Payload): void {
    this.sendPayload(to, operand);
  }

  receiveOperand(from: number): Receipt {
    return this.receive(from);
  }

  operandIn(receipt: Receipt): Payload {
    return receipt;
  }

  combine(left: Payload, right: Payload): Payload {
    const leftValue = privateValue(left);
    const value = this.callMerge(leftValue, privateValue(right));
    const merged = encodeValue(value);
    // The function may keep an array of its own making, and use it again.
    return isArrayType(merged.valueType) && value !== leftValue ? copyOf(merged) : merged;
  }

  resultOf(operand: Payload): unknown {
    return resultFrom(this, operand, this.into);
  }

  override checkArrays(): void {
    if (this.own.array.length !== this.ownLength) throw arrayWasDetached();
  }

  /** No frame may be read inside the function, even where it runs at the call, on early operands. */
  private callMerge(left: unknown, right: unknown): unknown {
    const { merge } = this;
    const { endpoint } = this.context;
    const { isAdvancing } = endpoint;
    endpoint.isAdvancing = true;
    try {
      return merge(left, right);
    } finally {
      endpoint.isAdvancing = isAdvancing;
    }
  }
}
